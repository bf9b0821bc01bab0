"""Checkpoints of the write-ahead log. They wait for the disk, so they run in a thread."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Thread

from . import files, schema

# A move logs about four pages, so this keeps the log near SQLite's own limit of 1,000.
_COMMITS = 250
# Bounds what a power cut can take from slow play.
_SECONDS = 10.0
# A write that meets this window's own checkpoint waits so long for it, and is otherwise put off.
_GIVE_WAY = 0.05


def has_wal_reset_bug(version: tuple[int, ...]) -> bool:
    """Whether a commit made just as a checkpoint starts can, rarely, corrupt the file."""
    backported = (3, 44, 6) <= version < (3, 45) or (3, 50, 7) <= version < (3, 51)
    return version < (3, 51, 3) and not backported


class Checkpoints:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread: Thread | None = None
        self._commits = 0
        self._last = time.monotonic()
        self._excludes_writers = has_wal_reset_bug(sqlite3.sqlite_version_info)

    def before_write(self) -> None:
        if self._excludes_writers and self._thread:
            self._thread.join(_GIVE_WAY)

    def after_commit(self) -> None:
        """Start a checkpoint if one is due. Right after a move, it is least likely to delay one."""
        self._commits += 1
        due = self._commits >= _COMMITS or time.monotonic() - self._last >= _SECONDS
        if due and not (self._thread and self._thread.is_alive()):
            self._commits, self._last = 0, time.monotonic()
            self._thread = Thread(target=self._run, name="checkpoint")
            self._thread.start()

    def finish(self) -> None:
        if self._thread:
            self._thread.join()

    def _run(self) -> None:
        # A fault that matters will meet the next save too, and be dealt with there.
        with suppress(*files.FAULTS), closing(files.connect(self._path)) as db:
            db.execute("PRAGMA synchronous = NORMAL")
            with self._safe_from_commits():
                _, logged, folded = db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            if logged == folded:
                schema.touch(db)

    @contextmanager
    def _safe_from_commits(self) -> Iterator[None]:
        """Hold the write lock if need be. A FULL checkpoint would go ahead without it when busy."""
        if self._excludes_writers:
            with closing(files.connect(self._path, wait=_GIVE_WAY)) as lock:
                lock.execute("BEGIN IMMEDIATE")
                yield
        else:
            yield
