"""On a SQLite with the WAL-reset bug, no commit may meet a checkpoint."""

import sqlite3
from contextlib import closing

import pytest

from presi_desktop.storage.history import checkpoints, files
from presi_desktop.storage.history.checkpoints import Checkpoints, has_wal_reset_bug


def test_the_versions_with_the_bug():
    assert all(map(has_wal_reset_bug, [(3, 40, 1), (3, 44, 5), (3, 45, 1), (3, 50, 6), (3, 51, 2)]))
    assert not any(map(has_wal_reset_bug, [(3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 54, 1)]))


@pytest.mark.parametrize(("version", "locked"), [((3, 40, 1), True), ((3, 51, 3), False)])
def test_writers_are_kept_out_of_a_checkpoint_only_where_need_be(
    window, monkeypatch, version, locked
):
    window().create_profile("Ana")
    path, connect, found = files.database_path(), files.connect, []

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(connect(path)) as other:
                try:
                    other.execute("BEGIN IMMEDIATE")
                    found.append(False)
                except sqlite3.OperationalError:
                    found.append(True)

    def watched(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_trace_callback(try_to_write)
        return db

    monkeypatch.setattr(sqlite3, "sqlite_version_info", version)
    monkeypatch.setattr(checkpoints, "_COMMITS", 1)
    monkeypatch.setattr(files, "connect", watched)
    (running := Checkpoints(path)).after_commit()
    running.finish()
    assert found == [locked]
    with closing(connect(path, "mode=ro&immutable=1")) as without_the_log:
        assert without_the_log.execute("SELECT name FROM profiles").fetchall() == [("Ana",)]
