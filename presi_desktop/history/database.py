"""Transactions that never raise, whatever becomes of the file or the disk."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from ..rules.errors import N_, Problem
from . import files, schema
from .checkpoints import Checkpoints

# Seconds to wait for another window: half a frame for a move, longer for what a player asked for.
BRIEFLY = 0.008
PATIENTLY = 1.0
# A lock that is held for less than this is ordinary, and not worth a notice.
_STUCK = 3.0
_T = TypeVar("_T")


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.news: list[Problem] = []
        self.unsaved: Exception | None = None
        self.generation = 0  # goes up when another database takes over, and ids mean nothing
        self._db: Connection | None = None
        self._writable = False
        self._in_memory = False
        self._closed = False
        self._identity: tuple[int, int] | None = None
        self._busy_since: float | None = None
        self._checkpoints = Checkpoints(path)
        deadline = time.monotonic() + PATIENTLY
        self._transact(schema.known_version, PATIENTLY, writing=False, opening=True)
        # SQLite doesn't wait for its turn to put a new file in WAL mode.
        while self._busy_since and not self._writable and time.monotonic() < deadline:
            time.sleep(BRIEFLY)
            self._transact(schema.known_version, BRIEFLY, writing=False, opening=True)

    def read(self, work: Callable[[Connection], _T]) -> _T | None:
        """What `work` makes of one moment of the database; None if it can't be read."""
        return self._transact(work, BRIEFLY, writing=False)

    def write(self, work: Callable[[Connection], _T], wait: float = PATIENTLY) -> _T | None:
        """Commit all of `work` and return its result, or commit none and return None."""
        return self._transact(work, wait, writing=True)

    def close(self) -> None:
        self._disconnect()
        self._closed = True

    def _transact(
        self, work: Callable[[Connection], _T], wait: float, writing: bool, opening: bool = False
    ) -> _T | None:
        if self._closed:
            return None
        for _ in range(2):  # once more if the first try ends in a new database
            try:
                db = self._connection(wait, writing or opening)
                db.execute(f"PRAGMA busy_timeout = {round(wait * 1000)}")
                with db:
                    db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                    schema.known_version(db)  # a newer Presi may have been opened beside this one
                    result = work(db)
            except files.FAULTS as error:
                if not self._recover(error, writing or opening):
                    break
            else:
                if writing and not self._in_memory:
                    self.unsaved = self._busy_since = None
                    self._checkpoints.after_commit()
                return result
        return None

    def _connection(self, wait: float, writable: bool) -> Connection:
        if self._identity and files.identity(self.path) != self._identity:
            self._let_go()  # Another window has set the file aside.
        if self._db and self._writable:
            return self._db
        self._disconnect()
        try:
            return self._open(wait)
        except (sqlite3.Error, OSError) as error:
            if files.is_damage(error):
                raise
            self._disconnect()
            if writable:
                raise
        # Reading may work where writing doesn't.
        self._db = files.connect_to_read(self.path, wait)
        self._identity = files.identity(self.path)
        return self._db

    def _open(self, wait: float) -> Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        files.refuse_newer(self.path, wait)
        self._db = db = files.connect(self.path, "mode=rwc", wait)
        self._identity = files.identity(self.path)
        schema.is_current(db)  # before anything is written to what may not be ours
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA wal_autocheckpoint = 0")
        fresh_log = files.log_is_empty(self.path)
        schema.migrate(db)
        if fresh_log:
            schema.touch(db)
        self._writable = True
        return db

    def _recover(self, error: Exception, writing: bool) -> bool:
        """Deal with a fault. Returns whether there is now another database to try."""
        if isinstance(error, schema.NewerError):
            text = N_(
                "The match history is from a newer version of Presi, and was left as it is. "
                "Until you update, matches are not kept after you quit."
            )
            self._go_on_in_memory(Problem(text))
            return True
        if files.is_damage(error):
            self._set_aside()
            return True
        if not writing:
            return False
        if files.is_busy(error):
            self._busy_since = self._busy_since or time.monotonic()
            if time.monotonic() - self._busy_since < _STUCK:
                return False
        elif files.is_read_only(error):
            self._writable = False  # Only a new connection would notice that this has changed.
        self.unsaved = error
        return False

    def _set_aside(self) -> None:
        self._checkpoints.finish()
        try:
            if files.identity(self.path) == self._identity:
                try:
                    # Still connected, since closing would fold the log into the damaged file.
                    kept = files.set_aside(self.path)
                except PermissionError:  # Windows renames no open file.
                    self._disconnect()
                    kept = files.set_aside(self.path)
                text = N_(
                    "The match history was damaged. It is kept as {kept}, and a new one begun."
                )
                self.news.append(Problem(text, kept=str(kept)))
        except OSError:
            text = N_(
                "{file} is damaged, and could not be set aside. "
                "Matches are not kept after you quit."
            )
            self._go_on_in_memory(Problem(text, file=str(self.path)))
        else:
            self._let_go()

    def _go_on_in_memory(self, why: Problem) -> None:
        self._let_go()
        self.news.append(why)
        self._db = files.connect(None)
        schema.migrate(self._db)
        self._writable = self._in_memory = True

    def _let_go(self) -> None:
        self._disconnect()
        self._identity = None
        self.generation += 1

    def _disconnect(self) -> None:
        self._checkpoints.finish()
        if self._db:
            with suppress(sqlite3.Error):
                self._db.close()
        self._db, self._writable = None, False
