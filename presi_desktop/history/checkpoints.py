"""Checkpoints of the write-ahead log. They wait for the disk, so they run in a thread."""

import time
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

from . import files, schema

# A move logs about four pages, so this keeps the log near SQLite's own limit of 1,000.
_COMMITS = 250
# Bounds what a power cut can take from slow play.
_SECONDS = 10.0


class Checkpoints:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread: Thread | None = None
        self._commits = 0
        self._last = time.monotonic()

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
            _, logged, folded = db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            if logged == folded:
                schema.touch(db)
