from dataclasses import replace

import pytest

from presi_desktop.bots.roster import seating
from presi_desktop.rules import Rules
from presi_desktop.storage.settings.last_table import Friends
from presi_desktop.storage.settings.rule_sets import RuleSet
from presi_desktop.storage.settings.settings_file import settings_path
from presi_desktop.storage.settings.store import SettingsStore

OURS = RuleSet("Ours", "el_presi", Rules(bigger_sets=True))


@pytest.fixture
def reports():
    return []


@pytest.fixture
def store(reports):
    return SettingsStore(reports.append)


def next_run():
    return SettingsStore(pytest.fail)


def test_everything_remembered_is_there_in_the_next_run(store, reports):
    seats = tuple(seating(["human", "easy", "hard"]))
    store.prefer(volume=5)
    store.keep_rules(OURS)
    store.choose_rules("Ours")
    store.remember_seats(seats)
    store.remember_friends(Friends(seats, "sips", True))
    store.remember_forfeits(["sing", "hop"], 1)
    store.remember_lesson("sets")
    store.remember_lesson("sets")
    store.save()
    later = next_run()
    assert (later.preferences.volume, later.rule_set, later.last_table.seats) == (5, OURS, seats)
    assert later.friends == Friends(seats, "sips", True)
    assert (later.forfeits.forfeits, later.forfeits.forfeits_called) == (("sing", "hop"), 1)
    assert later.tutorial.tutorial_offered and later.tutorial.lessons_done == ("sets",)
    assert not reports


def test_a_drag_is_written_once_it_has_stopped(store):
    for volume in range(10):
        store.prefer(volume=volume)
        store.update(0.4)
    assert not settings_path().exists()
    store.update(0.2)
    assert next_run().preferences.volume == 9


def test_a_preference_for_now_is_announced_and_never_saved():
    changes = []
    store = SettingsStore(pytest.fail, lambda names: changes.extend(names))
    store.prefer_for_now(speed="fast")
    store.prefer(volume=5)
    store.save()
    assert changes == ["speed", "volume"] and store.preferences.speed == "fast"
    assert next_run().preferences == replace(store.preferences, speed="normal")


@pytest.mark.parametrize("ending", ["", "from a later version"])
def test_a_match_s_party_mode_gives_way_to_the_setting(store, ending):
    store.prefer(party="sips")
    store.party_for_now("forfeits")
    assert store.preferences.party == "forfeits"
    store.party_for_now(ending)
    assert store.preferences.party == "sips"


def test_deleted_rules_give_way_to_the_default(store):
    store.keep_rules(OURS)
    store.choose_rules("Ours")
    store.delete_rules("Ours")
    assert store.rule_set == RuleSet.of_preset("el_presi")


def test_a_refusal_is_reported_once_and_retried_until_it_works(store, reports):
    folder = settings_path().parent
    folder.parent.mkdir(parents=True, exist_ok=True)
    folder.write_text("a file in the folder's place")
    store.keep_rules(OURS)
    assert len(reports) == 1 and "can't save your settings" in str(reports[0])
    store.choose_rules("Ours")
    for _ in range(10):
        store.update(1)
    assert store.rule_set == OURS
    folder.unlink()
    store.update(3)
    assert next_run().rule_set == OURS and len(reports) == 1


def test_each_damaged_file_is_reported_once(reports):
    sets = settings_path().parent / "rule-sets"
    sets.mkdir(parents=True)
    settings_path().write_text('{"volume": 5, ')
    (sets / "first.json").write_text("{")
    store = SettingsStore(reports.append)
    store.save()
    (sets / "second.json").write_text("{")
    store.reload_rules()
    store.save()
    for name, report in zip(("settings.json", "first", "second"), reports, strict=True):
        assert name in str(report)
    assert next_run().preferences.volume == 5
