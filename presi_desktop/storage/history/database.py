"""Transactions that never raise, whatever becomes of the file or the disk."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from presi_desktop.rules.errors import N_, Problem

from . import files, recovery, schema
from .checkpoints import Checkpoints

# Seconds to wait for another window: half a frame for a move, a moment for what a player asked
# for, and longer as the game opens and closes.
BRIEFLY = 0.008
A_MOMENT = 0.2
PATIENTLY = 1.0
# A lock that is held for less than this is ordinary, and not worth a notice.
_STUCK = 3.0
# Putting matches back is tried again after so many times as long as it took to fail.
_REST = 30
_T = TypeVar("_T")


class _RepairingError(Exception):
    """The repair's thread has the database."""


class Database:
    def __init__(self, path: Path, in_background: bool = False) -> None:
        """With `in_background`, a long repair runs in a thread, and transactions fail meanwhile."""
        self._in_background = in_background
        self._repair: Future[None] | None = None
        self.path = path
        self.news: list[Problem] = []
        self.unsaved: Exception | None = None
        self.generation = 0  # goes up when another database takes over
        self.met_repair = False  # A transaction has failed because a repair was going on.
        self.in_memory = False  # The file can't be used, and what is written ends with the game.
        self._db: Connection | None = None
        self._writable = False
        self._closed = False
        self._identity: files.Identity = None
        self._log_identity: files.Identity = None
        self._stranded: recovery.Tables | None = None  # from a file that has gone, for the next
        self._refused: tuple[float, sqlite3.Error] | None = None  # why they wait, and until when
        self._busy_since: float | None = None
        self._checkpoints = Checkpoints(path)
        deadline = time.monotonic() + PATIENTLY
        self._transact(schema.known_version, PATIENTLY, writing=False, opening=True)
        # SQLite doesn't wait for its turn to put a new file in WAL mode.
        while self._busy_since and not self._writable and time.monotonic() < deadline:
            time.sleep(BRIEFLY)
            self._transact(schema.known_version, BRIEFLY, writing=False, opening=True)

    def read(self, work: Callable[[Connection], _T], wait: float = A_MOMENT) -> _T | None:
        """Run `work` on a consistent snapshot and return its result; None if that fails."""
        return self._transact(work, wait, writing=False)

    def write(self, work: Callable[[Connection], _T], wait: float = A_MOMENT) -> _T | None:
        """Commit all of `work` and return its result, or commit none and return None."""
        return self._transact(work, wait, writing=True)

    @property
    def is_repairing(self) -> bool:
        return self._repair is not None and not self._repair.done()

    def _wait_for_repair(self, seconds: float | None = None) -> None:
        if self._repair:
            with suppress(TimeoutError):
                self._repair.exception(seconds)

    @contextmanager
    def waiting_for_repairs(self) -> Iterator[None]:
        """Within the block, no transaction gives up because of a repair."""
        self._wait_for_repair()
        before, self._in_background = self._in_background, False
        try:
            yield
        finally:
            self._in_background = before

    def close(self) -> None:
        self._wait_for_repair()
        self._disconnect()
        self._closed = True

    def _transact(
        self, work: Callable[[Connection], _T], wait: float, writing: bool, opening: bool = False
    ) -> _T | None:
        if self._closed:
            return None
        for _ in range(2):  # once more if the first try ends in a new database
            try:
                self._end_repair()
                db = self._connection(wait, writing or opening)
                if writing:
                    self._checkpoints.before_write()
                db.execute(f"PRAGMA busy_timeout = {round(wait * 1000)}")
                with db:
                    db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                    schema.known_version(db)  # a newer Presi may have been opened beside this one
                    result = work(db)
            except _RepairingError:
                self.met_repair = True
                break
            except files.FAULTS as error:
                if not self._recover(error, writing or opening):
                    break
            else:
                if writing:
                    self.unsaved = self._busy_since = None
                if writing and self._log_identity:
                    self._checkpoints.after_commit()
                return result
        return None

    def _begin_repair(self, work: Callable[[], None]) -> None:
        """Do work that reads or writes the whole history. `_end_repair` must follow."""
        if not self._in_background:
            work()
            return
        thread = ThreadPoolExecutor(1, "repair")
        self._repair = thread.submit(work)
        thread.shutdown(wait=False)
        self._wait_for_repair(A_MOMENT)

    def _end_repair(self) -> None:
        """Raises the repair's fault if it had one, and _RepairingError while it goes on."""
        if self.is_repairing:
            raise _RepairingError
        repair, self._repair = self._repair, None
        if repair:
            repair.result()

    def _connection(self, wait: float, writable: bool) -> Connection:
        try:
            self._follow_file()
        except OSError:  # The folder is out of reach, but a file that is open can still be read.
            if writable or self._db is None:
                raise
            return self._db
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
        self._identity = files.identity(self.path)
        self._db = files.migrated(files.connect_to_read(self.path, wait))
        return self._db

    def _follow_file(self) -> None:
        """Notice a file that has been emptied, deleted, replaced by a copy or set aside."""
        if self._identity is None:
            return
        if files.identity(self.path) == self._identity:
            files.refuse_emptied(self.path)
            return
        self._begin_repair(self._leave_file)
        self._end_repair()

    def _leave_file(self) -> None:
        if self._db and self._stranded is None:
            self._stranded = recovery.read_tables(self._db)
        files.remove_log(self.path, self._log_identity)
        self._forget_file()

    def _open(self, wait: float) -> Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        created = files.create_if_missing(self.path)
        self._identity = files.identity(self.path)
        files.refuse_emptied(self.path)
        files.refuse_newer(self.path, wait)
        self._db = db = files.connect(self.path, wait=wait)
        schema.is_current(db)  # before anything is written to what may not be ours
        # The write-ahead log shares memory between windows, which a network can't do.
        db.execute(f"PRAGMA journal_mode = {'DELETE' if files.is_on_network(self.path) else 'WAL'}")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA wal_autocheckpoint = 0")
        fresh_log = files.log_is_empty(self.path)
        schema.migrate(db)
        if fresh_log:
            schema.touch(db)
        self._log_identity = files.log_identity(self.path)
        if self._stranded is not None:
            self._begin_repair(partial(self._put_back, db, self._stranded, created))
            self._end_repair()
        self._writable = True
        return db

    def _put_back(self, db: Connection, tables: recovery.Tables, created: bool) -> None:
        if self._in_background and self._refused and time.monotonic() < self._refused[0]:
            raise self._refused[1].with_traceback(None)
        began = time.monotonic()
        try:
            recovered = _add_missing(db, tables)
        except sqlite3.Error as error:
            if not (files.is_busy(error) or files.is_damage(error)):
                self._refused = began + _REST * (time.monotonic() - began), error
            raise
        self._stranded, self._writable = None, True
        if (count := recovered.whole + recovered.partial) or created:
            text = N_(
                "The match history was deleted or replaced while Presi was open. "
                "Matches put back: {count}."
            )
            self.news.append(Problem(text, count=count))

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
            self._begin_repair(self._set_aside)
            return True
        if not writing:
            return False
        if files.is_busy(error):
            self._busy_since = self._busy_since or time.monotonic()
            if time.monotonic() - self._busy_since < _STUCK:
                return False
        elif files.is_read_only(error):
            self._writable = False  # Only a new connection would notice that this has changed.
        self.unsaved = files.explained(error)
        return False

    def _set_aside(self) -> None:
        self._checkpoints.finish()
        try:
            if files.identity(self.path) == self._identity:  # or another window has seen to it
                self.news.append(self._rebuild())
        except files.FAULTS:
            text = N_(
                "{file} is damaged, and could not be set aside. "
                "Matches are not kept after you quit."
            )
            self._go_on_in_memory(Problem(text, file=str(self.path)))
        else:
            self._forget_file()

    def _rebuild(self) -> Problem:
        """Replace a damaged database once its replacement is complete. Returns a notice."""
        if self._db is None and self.path.stat().st_size:
            self._db = files.connect_to_read(self.path, A_MOMENT)
        recovered = recovery.Recovered(0, 0, 0)
        with files.new_database(self.path) as draft:
            if self._db:
                tables = recovery.read_damaged(self._db, self.path)
                with closing(files.connect(draft)) as new:
                    recovered = _add_missing(new, tables)
            kept = files.replace_damaged(self.path, draft, self._disconnect)
        text = N_("The match history was damaged. {recovered} The old file is kept as {kept}.")
        return Problem(text, recovered=_describe(recovered), kept=str(kept))

    def _go_on_in_memory(self, why: Problem) -> None:
        self._forget_file()
        self.news.append(why)
        self._db = files.connect(None)
        schema.migrate(self._db)
        self._writable = self.in_memory = True

    def _forget_file(self) -> None:
        self._disconnect()
        self._identity = None
        self.generation += 1

    def _disconnect(self) -> None:
        self._checkpoints.finish()
        if self._db:
            with suppress(sqlite3.Error):
                self._db.close()
        self._db, self._writable, self._log_identity = None, False, None


def _add_missing(db: Connection, tables: recovery.Tables) -> recovery.Recovered:
    with db:
        db.execute("BEGIN IMMEDIATE")
        return recovery.add_missing(db, tables)


def _describe(recovered: recovery.Recovered) -> Problem:
    if recovered.partial:
        text = N_(
            "Matches recovered whole: {whole} of {found}. With names or later rounds missing: "
            "{partial}."
        )
    elif recovered.whole:
        text = N_("Matches recovered: {whole} of {found}.")
    else:
        text = N_("No match could be read from it.")
    return Problem(text, **asdict(recovered))
