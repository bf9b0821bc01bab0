"""The game reads every file that it writes, and survives every file that it accepts."""

import json
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from presi_desktop.bots import LEVELS
from presi_desktop.cli import main
from presi_desktop.rules import (
    HUMAN,
    OPTIONS,
    PRESETS,
    IllegalMove,
    Match,
    RecordError,
    Rules,
    Seat,
)
from presi_desktop.rules.table_changes import MOST_CHANGES, MOST_PEOPLE, SeatReplaced
from presi_desktop.storage.files import write_atomically
from presi_desktop.storage.history import History, unsaved
from presi_desktop.storage.history.notes import Notes
from presi_desktop.storage.settings.json_files import looks_like_match
from presi_desktop.storage.settings.last_table import Friends, LastTable
from presi_desktop.storage.settings.preferences import PREFERENCES, Preferences
from presi_desktop.storage.settings.rule_files import VERSION, RuleFile, read_rule_file
from presi_desktop.storage.settings.rule_sets import RuleSet, RuleSets
from presi_desktop.storage.settings.settings_file import SettingsFile
from presi_desktop.storage.settings.settings_format import (
    MOST_FORFEITS,
    Forfeits,
    Settings,
    Tutorial,
    Window,
)
from presi_desktop.table.match_files import export_text, load_match_file, read_match_file
from presi_desktop.table.replay import finished_part, frames_of
from presi_desktop.table.reseating import Place, reseating
from tests.random_play import changing_steps, random_rules
from tests.storage.history.playing import resume, started

NAMES = ("moves", "seats", '"rules": {', '"moves": [', "Zoë \\", "大富豪 🃏", "NaN", "{x}, TRUE")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "file.json"


@pytest.fixture
def history():
    with closing(History()) as opened:
        yield opened


def random_seats(rng, count):
    names = (*NAMES, "", "🃏" * 200)
    return tuple(Seat(rng.choice(names), rng.choice((HUMAN, *LEVELS))) for _ in range(count))


def opened(file, document=None):
    if document is not None:
        file.write_text(json.dumps(document))
    return load_match_file(file, lambda share: None)


def rescued(history):
    _match, saver = started(history)
    return json.loads(unsaved.file_text(saver.as_stored(-1))), saver


@pytest.mark.parametrize("seed", range(12))
def test_a_match_is_read_back_from_any_moment(seed, file, history, tmp_path):
    rng = Random(seed)
    rules, players = random_rules(rng, max_players=6)
    match = Match(rules, players, seed, random_seats(rng, players))
    saver = history.begin(match, rng.choice(NAMES), party="sips")
    with closing(History(tmp_path / "other.sqlite3")) as other:

        def check():
            saver.save(match, [1, 2], notes=Notes((("jokers", 1),)))
            write_atomically(file, unsaved.file_text(saver.as_stored(-1)))
            back = opened(file).unsaved
            assert back.heading == saver.heading and looks_like_match(file)
            unseeded = replace(back.snapshot.record, seed=seed)
            assert replace(back.snapshot, record=unseeded) == saver.snapshot
            other.restore(back)
            assert resume(other, other.entries(1)[0].id).match.standing == match.standing
            other.delete(other.entries(1)[0].id)
            if match.standing.results:
                write_atomically(file, export_text(match))
                read = read_match_file(file)
                assert read.record().rounds == finished_part(match).record().rounds
                assert frames_of(read, read.rounds_dealt)

        check()
        for _ in changing_steps(rng, match):
            if rng.random() < (0.02 if match.view(None).log and match.turn is not None else 0.4):
                check()
        check()


@pytest.mark.parametrize("seed", range(10))
def test_a_rule_set_is_read_back_as_saved_and_as_exported(seed, file, home):
    rng = Random(seed)
    kept = RuleSet(NAMES[seed % len(NAMES)], rng.choice(list(PRESETS)), random_rules(rng)[0])
    RuleSets().keep(kept)
    write_atomically(file, kept.file_text())
    assert RuleSets().get(kept.name) == kept
    for path in (file, *(home / "rule-sets").iterdir()):
        assert read_rule_file(path) == RuleFile(kept.rules, kept.preset, kept.name)


@pytest.mark.parametrize("seed", range(10))
def test_settings_are_read_back(seed):
    rng = Random(seed)
    forfeits = rng.choice([(), NAMES, ("🃏" * 48,) * MOST_FORFEITS])
    settings = Settings(
        Preferences(**{name: rng.choice(each.values) for name, each in PREFERENCES.items()}),
        LastTable(rng.choice(NAMES), random_seats(rng, rng.randint(3, 10))),
        Window(rng.randint(1, 16384), rng.randint(1, 16384), seed % 2 == 0, seed % 3 == 0),
        Tutorial(True, ("following", "wild")),
        Friends(random_seats(rng, rng.choice([0, 3, 10])), "sips", seed % 2 == 0),
        Forfeits(forfeits, rng.randrange(MOST_FORFEITS)),
    )
    SettingsFile().save(settings)
    again = SettingsFile()
    assert (again.loaded, again.news) == (settings, [])


def test_the_options_change_only_with_the_version_of_a_rule_set():
    """An earlier Presi would set a rule set with a new option aside as damaged."""
    sample = Path(__file__).parent / f"storage/settings/samples/rule-set-{VERSION}.json"
    assert json.loads(sample.read_text("utf-8")).keys() == {"version", "name", "preset", *OPTIONS}


def test_the_command_line_tells_the_kinds_of_file_apart(file, history, capsys):
    for text, command, said in (
        (started(history)[0].to_json(), ["rules", "--rules"], "This is a match, not a rule file"),
        (RuleSet.of_preset("classic").file_text(), ["replay"], "a rule file, not a match"),
        ('{"rounds": 5}', ["rules", "--rules"], "no option 'rounds'"),
        ('{"version": 99, "hats": 2}', ["rules", "--rules"], "newer version"),
    ):
        file.write_text(text)
        assert main([*command, str(file)]) == 2
        assert said in capsys.readouterr().err


@pytest.mark.parametrize("seat", [{"name": "Bo"}, {"name": "Bo", "role": "wizard"}])
def test_a_seat_that_nobody_can_play_is_named_and_never_reaches_the_table(file, history, seat):
    document, saver = rescued(history)
    document["seats"][1] = seat
    with pytest.raises(RecordError, match=r"seat 2.*human, easy") as refused:
        opened(file, document)
    assert refused.value.partial.record() == read_match_file(file).record()
    stored = history.begin(refused.value.partial, "as an earlier version put it back")
    with pytest.raises(RecordError, match="seat 2"):
        resume(history, stored.id)
    assert resume(history, saver.id)


def test_a_seat_that_was_empty_between_two_changes_is_no_fault(file, history):
    match, saver = started(history, "Ana", "Bo")
    first, second, *bots = match.seats
    swapped = [Place(who, seat) for seat, who in enumerate((second, first, *bots))]
    changes = list(reseating(match.seats, swapped))
    assert SeatReplaced(0, Seat()) in changes
    for change in changes:
        match.change(change)
    saver.save(match)
    assert opened(file, json.loads(unsaved.file_text(saver.as_stored(-1)))).unsaved


@pytest.mark.parametrize(("name", "value"), [("uid", ""), ("started", "noon"), ("practice", None)])
def test_a_rescue_file_with_a_bad_detail_says_which(file, history, name, value):
    document, _saver = rescued(history)
    document["unsaved"][name] = value
    with pytest.raises(RecordError, match=f"unsaved: {name}"):
        opened(file, document)


def test_those_who_only_passed_through_get_a_profile_when_they_come_back(file, history):
    document, saver = rescued(history)
    history.delete(saver.id)
    document["rounds"][0]["changes"] = [
        {"after": 0, "replace_seat": 0, "name": f"Guest {n}", "role": HUMAN} for n in range(1000)
    ]
    assert history.restore(opened(file, document).unsaved)
    assert [profile.name for profile in history.profiles()] == ["Ana", "Guest 999"]
    resumed = resume(history, history.entries(1)[0].id)
    resumed.match.replace_seat(1, Seat("Guest 5", HUMAN))
    resumed.saver.save(resumed.match)
    assert [profile.name for profile in history.profiles()] == ["Ana", "Guest 5", "Guest 999"]


@pytest.mark.parametrize(
    ("change", "most"),
    [({"replace_seat": 0, "name": "Al"}, MOST_PEOPLE - 3), ({"last_round": True}, MOST_CHANGES)],
)
def test_play_and_records_have_the_same_limits(change, most):
    match = Match(Rules(), 3)
    match.deal()
    document = match.record().to_document()
    document["rounds"][0]["changes"] = [{"after": 0, **change}] * most
    full = Match.from_json(json.dumps(document))
    with pytest.raises(IllegalMove, match="t most"):
        full.replace_seat(1, Seat("One more", HUMAN))
    document["rounds"][0]["changes"].append({"after": 0, **change})
    with pytest.raises(RecordError, match="t most"):
        Match.from_json(json.dumps(document))
