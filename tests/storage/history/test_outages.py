"""A disk that refuses, or a folder that changes under the game, costs no move and repeats none."""

import errno
import json
import os
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from presi_desktop.rules import Match
from presi_desktop.storage import stats
from presi_desktop.storage.history import files, store, unsaved
from presi_desktop.storage.history.writing import Snapshot
from tests.storage.history.disks import FULL, locked_database, renames_open_files
from tests.storage.history.playing import play, resume, started

outages = pytest.mark.parametrize("outage", [FULL, locked_database])


@outages
def test_continue_has_the_moves_that_could_not_be_saved(window, outage):
    history = window()
    match, saver = started(history)
    with outage():
        play(match, saver, 21)
        entry = history.to_continue()[0]
        assert (entry.moves, history.count()) == (match.record().move_count, 1)
        resumed = resume(history, entry.id)
        assert resumed.match.record() == history.record(entry.id) == match.record()
        play(resumed.match, resumed.saver, 5)
    assert resumed.saver.check()
    assert window().record(entry.id) == resumed.match.record()
    assert (history.count(), history.news, history.unsaved_matches()) == (1, [], [])


@outages
def test_a_match_begun_in_an_outage_is_listed_continued_and_stored_once(window, outage):
    history = window()
    started(history)
    with outage():
        match, _ = started(history, "Ben")
        entry = history.to_continue()[0]
        pages = [history.entries(1, offset) for offset in range(3)]
        assert [[each.seats[0].name for each in page] for page in pages] == [["Ben"], ["Ana"], []]
        assert resume(history, entry.id).match.record() == match.record()
    assert resume(history, entry.id).match.record() == match.record()
    assert [each.seats[0].name for each in window().entries(9)] == ["Ben", "Ana"]


def test_a_match_deleted_before_it_was_ever_stored_stays_deleted(window):
    history = window()
    with locked_database():
        started(history)
        history.delete(history.to_continue()[0].id)
    history.close()
    assert window().count() == 0


def test_the_end_of_an_outage_is_noticed_with_nothing_to_write(window, monkeypatch):
    monkeypatch.setattr(store, "_RETRY_SECONDS", 0)
    history = window()
    with locked_database():
        history.create_profile("Ana")
        history.catch_up()
        assert history.unsaved.errno == errno.EBUSY
    history.catch_up()
    assert history.unsaved is None


def test_moves_that_another_window_never_saw_are_kept_as_practice(window):
    history, other = window(), window()
    match, saver = started(history)
    with locked_database():
        play(match, saver, 21)
    resume(other, saver.id)
    assert not saver.check()
    practice, real = history.entries(9)
    assert (practice.practice, real.practice, len(history.news)) == (True, False, 1)
    assert history.record(practice.id) == match.record()


@pytest.mark.parametrize("begun_in_outage", [False, True])
def test_an_export_of_unsaved_play_puts_it_back_once(window, begun_in_outage):
    history = window()
    table = None if begun_in_outage else started(history)
    with locked_database():
        match, saver = table or started(history)
        saver.save(play(match, saver, 7), [1, 0, 2, 0], assisted=True)
        text = unsaved.file_text(*history.unsaved_matches())
        saver.abandon()
    later, exported = window(), unsaved.found_in(json.loads(text), Match.from_json(text))
    assert [later.restore(exported) for _ in range(2)] == [True, False]
    (entry,) = later.entries(9)
    resumed = resume(later, entry.id)
    assert resumed.match.record().rounds == match.record().rounds
    assert "seed" not in text
    assert (resumed.match.seed == match.seed) is not begun_in_outage
    assert (resumed.saver.snapshot.tally, resumed.saver.snapshot.assisted) == ((1, 0, 2, 0), True)


@pytest.mark.parametrize("later_moves", [1, 3])
def test_an_export_that_went_another_way_is_kept_beside_the_stored_match(window, later_moves):
    history = window()
    match, saver = started(history)
    other_way = match.copy()
    for _ in range(2):
        other_way.apply(other_way.turn, other_way.legal_moves(other_way.turn)[0])
    for _ in range(later_moves):
        match.apply(match.turn, match.legal_moves(match.turn)[-1])
    saver.save(match, [], assisted=False)
    exported = unsaved.Unsaved(saver.heading, Snapshot(other_way.record(), other_way.standing))
    assert [history.restore(exported) for _ in range(2)] == [True, False]
    kept = {entry.practice: history.record(entry.id) for entry in history.entries(9)}
    assert kept == {False: match.record(), True: other_way.record()}


def test_play_beside_a_newer_database_counts_as_unsaved(window):
    window().close()
    with closing(sqlite3.connect(files.database_path())) as db:
        db.execute("PRAGMA user_version = 99")
    history = window()
    match, _ = started(history)
    assert [each.read_record() for each in history.unsaved_matches()] == [match.record()]


def out_of_reach(home, away, move):
    home.rename(away)
    home.touch()  # so that no folder can be made in its place
    move()
    home.unlink()
    away.rename(home)


def away_and_made_again(home, away, move):
    home.rename(away)
    move()
    shutil.rmtree(home)
    away.rename(home)


def replaced_by_a_copy(home, away, move):
    shutil.copytree(home, away)
    shutil.rmtree(home)
    away.rename(home)


def replaced_by_an_older_copy(home, away, move):
    shutil.copytree(home, away)
    move()
    shutil.rmtree(home)
    away.rename(home)


def only_the_file_replaced(home, away, move):
    shutil.copy(files.database_path(), away)
    move()
    away.replace(files.database_path())


def deleted(home, away, move):
    shutil.rmtree(home)


def only_the_file_deleted(home, away, move):
    files.database_path().unlink()


def truncated(home, away, move):
    os.truncate(files.database_path(), 0)


LOSSES = [deleted, only_the_file_deleted, truncated]
SWAPS = [out_of_reach, away_and_made_again, replaced_by_a_copy, replaced_by_an_older_copy]


@renames_open_files
@pytest.mark.parametrize("mishap", [*SWAPS, only_the_file_replaced, *LOSSES])
def test_whatever_becomes_of_the_folder_each_match_is_stored_once(window, home, tmp_path, mishap):
    history = window()
    finished, _ = started(history, steps=1000)
    match, saver = started(history)
    mishap(home, tmp_path / "away", lambda: play(match, saver, 1))
    play(match, saver)
    assert saver.check()
    history.close()
    later = window()
    records = [later.record(entry.id) for entry in later.entries(9)]
    assert records == [match.record(), finished.record()]
    (ana,) = later.profiles()
    assert stats.figures(stats.past_matches(later, ana.id), stats.Filter()).matches.of == 2
    assert later.news == []
    if mishap in LOSSES:
        assert ": 2" in str(*history.news)
    elif mishap in (out_of_reach, replaced_by_a_copy):
        assert history.news == []


@renames_open_files
def test_a_match_deleted_on_another_computer_is_not_put_back(window, home, tmp_path):
    history = window()
    _, saver = started(history, steps=1000)
    shutil.copytree(home, tmp_path / "laptop")
    with closing(store.History(tmp_path / "laptop" / "history.sqlite3")) as laptop:
        laptop.delete(saver.id)
    shutil.rmtree(home)
    (tmp_path / "laptop").rename(home)
    assert (history.count(), history.news) == (0, [])


def test_tables_emptied_by_another_program_get_a_notice(window):
    history = window()
    match, saver = started(history)
    with closing(files.connect(files.database_path())) as db:
        db.execute("DELETE FROM matches")
    play(match, saver, 2)
    assert "emptied" in str(*history.news)
    assert history.record(saver.id) == match.record()


def test_the_order_of_play_survives_a_clock_that_goes_back(window, monkeypatch):
    history, now = window(), time.time()
    for hours, name in ((900, "Ana"), (0, "Ben"), (-900, "Cy")):
        monkeypatch.setattr(time, "time", lambda hours=hours: now + 3600 * hours)
        started(history, name)
    assert [entry.seats[0].name for entry in history.entries(9)] == ["Cy", "Ben", "Ana"]
    assert history.to_continue()[0].seats[0].name == "Cy"


@pytest.mark.skipif("PRESI_TEST_SHARE" not in os.environ, reason="no network share was named")
def test_a_network_share_saves_and_two_windows_see_it(window, monkeypatch, tmp_path):
    monkeypatch.setenv("PRESI_HOME", rf"{os.environ['PRESI_TEST_SHARE']}\{tmp_path.name} é #1")
    history = window()
    match, saver = started(history)
    assert (history.news, history.unsaved) == ([], None)
    assert history.query("PRAGMA journal_mode") == [("delete",)]
    assert window().record(saver.id) == match.record()
    assert [entry.id for entry in store.stored_entries()] == [saver.id]
