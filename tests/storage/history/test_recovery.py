"""All that can be read in a damaged database is carried into the new one."""

import sqlite3
import threading
from contextlib import closing
from random import Random

import pytest

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.rules import Match, RecordError, Rules, Seat
from presi_desktop.storage import stats
from presi_desktop.storage.history import History, files, recovery
from tests.storage.history.disks import renames_open_files
from tests.storage.history.filling import fill
from tests.storage.history.playing import play, started
from tests.storage.history.test_faults import PAGE, load_sample

MATCHES = 24


@pytest.fixture(scope="module")
def healthy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("healthy")
    fill(folder, MATCHES, different=3)
    return (folder / "history.sqlite3").read_bytes()


def put(data):
    files.database_path().parent.mkdir(exist_ok=True)
    files.database_path().write_bytes(data)


def zero_page(number):
    data = files.database_path().read_bytes()
    put(data[: (number - 1) * PAGE] + bytes(PAGE) + data[number * PAGE :])


def first_pages(where):
    with closing(sqlite3.connect(files.database_path())) as db:
        return [page for (page,) in db.execute(f"SELECT rootpage FROM sqlite_master WHERE {where}")]


def everything(history):
    """Damage is found only by reading the page that has it."""
    history.query("PRAGMA integrity_check")
    history.query("SELECT count(*) FROM rounds NOT INDEXED")
    entries = history.entries(-1)
    careers = [stats.past_matches(history, profile.id) for profile in history.profiles()]
    figures = [stats.figures(career, stats.Filter()) for career in careers]
    return entries, [history.record(entry.id) for entry in entries], figures


@pytest.mark.parametrize("where", ["type = 'index'", "name = 'profiles'"])
def test_lost_indexes_or_profiles_cost_no_match(window, healthy, where):
    put(healthy)
    sound = window()
    before = everything(sound)
    sound.close()
    for page in first_pages(where):
        zero_page(page)
    history = window()
    assert everything(history) == before
    assert f"recovered: {MATCHES} of {MATCHES}." in str(*history.news)


def test_lost_rules_are_those_of_the_preset_that_the_match_names(window):
    history, match = window(), Match(Rules.preset("daifugo"))
    play(match, history.begin(match, "daifugo"), 30)
    started(history)
    history.close()
    zero_page(*first_pages("name = 'rules'"))
    history = window()
    assert everything(history)[1] == [match.record()]
    assert "recovered: 1 of 2." in str(*history.news)


def test_a_file_of_the_first_version_is_recovered_too(window):
    load_sample(1)
    zero_page(*first_pages("name = 'matches_by_time'"))
    history = window()
    assert [entry.moves for entry in everything(history)[0]] == [5, 56]
    assert "recovered: 2 of 2." in str(*history.news)


def test_a_lost_page_of_rounds_costs_only_its_own_matches(window, healthy):
    put(healthy)
    zero_page(len(healthy) // PAGE // 2)
    history = window()
    entries, records, _figures = everything(history)
    whole = sum(e.rounds <= len(record.rounds) for e, record in zip(entries, records, strict=True))
    assert MATCHES - 2 <= whole < MATCHES
    assert f": {whole} of {MATCHES}" in str(*history.news)
    assert all(Match.from_record(record).standing.results for record in records)


def test_a_file_cut_short_keeps_its_first_matches(window, healthy):
    put(healthy[: len(healthy) * 3 // 4])
    assert len(everything(window())[0]) >= MATCHES // 2


def test_as_much_is_recovered_where_sqlite_will_not_overlook_damage(window, healthy, monkeypatch):
    """That is what its defensive mode comes to."""
    cut = healthy[: len(healthy) * 3 // 4]
    put(cut)
    usual = window()
    expected = everything(usual)
    usual.close()
    put(cut)
    monkeypatch.setattr(files, "overlook_damage", lambda db: None)
    assert everything(window()) == expected
    assert not list(files.database_path().parent.glob(".presi-*"))


@pytest.mark.parametrize("fault", ["cut", pytest.param("deleted", marks=renames_open_files)])
def test_play_goes_on_during_a_long_repair_and_is_saved_after_it(
    window, healthy, monkeypatch, fault
):
    def slowly(*arguments):
        assert may_end.wait(30)
        return add_missing(*arguments)

    may_end, add_missing = threading.Event(), recovery.add_missing
    monkeypatch.setattr(recovery, "add_missing", slowly)
    put(healthy[: -PAGE if fault == "cut" else None])
    with closing(History(repair_in_background=True)) as history:
        if fault == "deleted":
            files.database_path().unlink()
        match, saver = started(history)
        assert history.is_repairing and saver.id is None and not history.unsaved
        with pytest.raises(RecordError, match="being repaired"):
            history.load(1)
        may_end.set()
        assert history.unsaved_matches() == []
        assert len(history.news) == 1
    assert window().record(saver.id) == match.record()
    assert window().count() >= MATCHES


@pytest.mark.parametrize("seed", range(12))
def test_no_damage_stops_the_game_from_saving(window, healthy, seed):
    rng, data = Random(seed), bytearray(healthy)
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(data) // PAGE) * PAGE
        data[start : start + PAGE] = rng.choice([bytes(PAGE), rng.randbytes(PAGE)])
    put(data)
    history = window()
    everything(history)
    match, saver = started(history)
    assert window().record(saver.id) == match.record()
    assert history.query("PRAGMA integrity_check") == [("ok",)]


def test_lost_seats_are_guessed_from_the_match_and_their_scores_worked_out(window):
    sound = window()
    match = Match(Rules(), 3, 1, [Seat("Ana", "human"), Seat("A", "hard"), Seat("B", "hard")])
    saver = sound.begin(match, "el_presi")
    while len(match.standing.results) < 2:
        match.deal()
        play_round(match, [make_bot("greedy")] * 3)
    saver.save(match, [0] * 3, assisted=False)
    sound.close()
    zero_page(*first_pages("name = 'seats'"))
    (entry,) = everything(window())[0]
    assert [seat.role for seat in entry.seats] == ["human", "hard", "hard"]
    assert list(entry.scores) == match.scores


def test_profiles_keep_their_ids(window):
    sound = window()
    gone, kept = sound.create_profile("Ana"), sound.create_profile("Bo")
    sound.delete_profile(gone.id)
    sound.close()
    zero_page(*first_pages("name = 'matches_in_order'"))
    history = window()
    everything(history)
    assert history.news and history.profiles() == [kept]
