import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from presi_desktop.cli import main
from presi_desktop.rules import Match, RecordError
from presi_desktop.storage.history import database, files, schema
from tests.storage.history.disks import FULL, READ_ONLY, full_disk, posix_only, read_only_disk
from tests.storage.history.playing import play, resume, started

PAGE = 4096


def edit(script):
    files.database_path().parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(files.database_path())) as db:
        db.executescript(script)


def stored_match(window):
    history = window()
    match, _ = started(history)
    history.close()
    return match


DAMAGE = {
    "not a database": lambda data: b"a letter to Ana\n" * 500,
    "cut short": lambda data: data[: PAGE * 3 + 100],
    "bad header": lambda data: data[:44] + b"\x00\x00\x00\x63" + data[48:],
    "bad list of tables": lambda data: data[:100] + b"\xff" * (PAGE - 100) + data[PAGE:],
    "emptied": lambda data: b"",
    "bad tables": lambda data: data[:PAGE] + b"\xff" * PAGE * 6 + data[PAGE * 7 :],
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_database_is_set_aside(window, home, kind):
    stored_match(window)
    path = files.database_path()
    damaged = DAMAGE[kind](path.read_bytes())
    path.write_bytes(damaged)
    assert main(["history"]) == 2
    assert list(home.iterdir()) == [path]
    history = window()
    match, saver = started(history)
    (notice,) = history.news
    assert "history.sqlite3.damaged-1" in str(notice)
    assert window().record(saver.id) == match.record()
    history.close()
    assert (home / "history.sqlite3.damaged-1").read_bytes() == damaged


@pytest.mark.parametrize(
    ("script", "left"), [("DROP TABLE rounds", 0), ("PRAGMA user_version = 0", 1)]
)
def test_other_tables_are_damage(window, home, script, left):
    stored_match(window)
    edit(script)
    history = window()
    assert (len(history.news), history.count()) == (1, left)
    assert (home / "history.sqlite3.damaged-1").exists()


def test_damage_found_in_play_costs_neither_window_its_match(window, home):
    stored_match(window)
    path = files.database_path()
    edit("VACUUM; CREATE TABLE spare (x)")  # With no free page, it takes the last.
    path.write_bytes(path.read_bytes()[:-PAGE] + b"\xff" * PAGE)
    one, two = window(), window()
    tables = [started(one), started(two, "Ben")]
    assert one.query("SELECT * FROM spare") == []
    for match, saver in tables:
        assert saver.check()
        play(match, saver, 3)
        assert window().record(saver.id) == match.record()
    assert (len(one.news), two.news) == (1, [])
    assert (home / "history.sqlite3.damaged-1-wal").stat().st_size > 0
    assert not (home / "history.sqlite3.damaged-2").exists()


@pytest.mark.parametrize("in_log", [False, True])
def test_a_newer_database_is_left_untouched(window, home, in_log, capsys):
    stored_match(window)
    path, log = files.database_path(), home / "history.sqlite3-wal"
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
        as_if_killed = {file: file.read_bytes() for file in (path, log)}
    before = as_if_killed if in_log else {path: path.read_bytes()}
    for file, data in before.items():
        file.write_bytes(data)
    history = window()
    match, saver = started(history)
    assert resume(history, saver.id).match.record() == match.record()
    assert ["newer version" in str(notice) for notice in history.news] == [True]
    history.close()
    assert main(["history"]) == 2
    assert "newer version" in capsys.readouterr().err
    assert {f: f.read_bytes() for f in home.iterdir() if not f.name.endswith("-shm")} == before


def test_a_database_that_turns_newer_in_play_is_left(window):
    history = window()
    match, saver = started(history)
    edit("PRAGMA user_version = 99")
    play(match, saver, 5)
    assert (len(history.news), history.record(saver.id)) == (1, match.record())
    with closing(sqlite3.connect(files.database_path())) as db:
        assert db.execute("SELECT moves FROM matches").fetchall() == [(9,)]


@posix_only
def test_a_disk_that_fills_stops_nothing_and_saving_catches_up(window):
    history = window()
    match, saver = started(history)
    with full_disk():
        play(match, saver)
        second, second_saver = started(history, "Ben")
        assert saver.check()
    assert history.unsaved
    history.catch_up()
    assert window().record(saver.id) == match.record()
    history.close()
    assert window().record(second_saver.id) == second.record()
    assert (history.news, history.unsaved) == ([], None)


@pytest.mark.usefixtures("open_folder")
@pytest.mark.parametrize("disk", [FULL, READ_ONLY])
@pytest.mark.parametrize("first_run", [False, True])
def test_opening_on_a_disk_that_takes_nothing(window, disk, first_run):
    earlier = None if first_run else stored_match(window)
    with disk():
        history = window()
        if earlier:
            resumed = resume(history, history.to_continue()[0].id)
            match, saver = play(resumed.match, resumed.saver, 5), resumed.saver
        else:
            match, saver = started(history)
        assert saver.check()
        assert history.unsaved
    play(match, saver, 1)
    assert (history.news, history.unsaved, history.count()) == ([], None, 1)
    assert window().record(saver.id) == match.record()


@posix_only
def test_a_full_disk_after_a_kill_still_shows_the_match(window, home):
    history = window()
    match, saver = started(history)
    as_if_killed = {file: file.read_bytes() for file in home.iterdir()}
    history.close()
    for file, data in as_if_killed.items():
        file.write_bytes(data)
    with full_disk():
        assert window().record(saver.id) == match.record()


def test_a_locked_database_is_reported_only_if_it_stays_so(window, monkeypatch):
    history = window()
    match, saver = started(history)
    with closing(sqlite3.connect(files.database_path())) as db:
        db.execute("BEGIN IMMEDIATE")
        play(match, saver, 2)
        assert history.unsaved is None
        monkeypatch.setattr(database, "_STUCK", 0)
        play(match, saver, 1)
        assert history.unsaved
    assert saver.check()
    assert window().record(saver.id) == match.record()


@pytest.mark.parametrize(
    ("moves", "sound"), [("json_set(moves, '$[4]', '0 play 99')", 4), ("'[\"0 pa'", 0)]
)
def test_a_bad_stored_move_is_named_and_the_part_before_offered(window, moves, sound):
    match = stored_match(window)
    edit(f"UPDATE rounds SET moves = {moves}")
    with pytest.raises(RecordError, match=f"Round 1, move {sound + 1}") as caught:
        resume(window(), 1)
    assert caught.value.partial.record() == match.record().until(1, sound)


def load_sample(version):
    edit(Path(__file__).with_name(f"schema-{version}.sql").read_text(encoding="utf-8"))


@pytest.mark.parametrize("version", range(1, len(schema.STEPS) + 1))
def test_the_sample_of_each_version_opens(window, version):
    load_sample(version)
    history = window()
    unfinished, finished = history.entries(9)
    assert Match.from_record(history.record(finished.id)).scores == list(finished.scores)
    resumed = resume(history, unfinished.id)
    play(resumed.match, resumed.saver)
    assert (history.news, history.count(unfinished_only=True)) == ([], 0)
    assert [profile.name for profile in history.profiles()] == ["Ana", "Ben"]


@posix_only
@pytest.mark.usefixtures("open_folder")
def test_an_old_database_is_read_on_a_disk_that_cannot_migrate_it(window):
    load_sample(1)
    with read_only_disk():
        history = window()
        resumed = resume(history, history.to_continue()[0].id)
        play(resumed.match, resumed.saver, 3)
    assert history.record(2) == resumed.match.record()
    assert (window().count(), history.unsaved) == (2, None)


def test_migration_takes_all_the_steps_or_none(window, monkeypatch, capsys):
    load_sample(1)
    steps = [*schema.STEPS, ("ALTER TABLE profiles ADD colour DEFAULT 'red'",)]
    monkeypatch.setattr(schema, "STEPS", [*steps, ("UPDATE nothing SET x = 1",)])
    failed = window()
    assert failed.unsaved
    failed.close()
    with closing(sqlite3.connect(files.database_path())) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)
        assert db.execute("SELECT * FROM profiles").fetchone() == (1, "Ana", "ana")
    monkeypatch.setattr(schema, "STEPS", steps)
    assert main(["history"]) == 0
    assert capsys.readouterr().out.count("Ana") >= 2
    history = window()
    assert history.query("SELECT colour FROM profiles") == [("red",)] * 2
    assert history.query("PRAGMA user_version") == [(len(steps),)]
