"""The database as files: connecting, creating, replacing, and telling their faults apart."""

import errno
import os
import shutil
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from urllib.parse import quote

from .. import files
from . import schema

# What tells a file from another that later takes its name. None if there is no such file.
Identity = tuple[int, int] | None
_LOGS = ("-wal", "-journal")
_LOG_INDEX = "-shm"
_MOST_LOST = 2**30  # bytes that are believed to be missing from the end of a file


class EmptiedError(Exception):
    """The file is empty. Something else emptied it, since Presi creates it complete."""


FAULTS = (sqlite3.Error, OSError, schema.NewerError, schema.ForeignError, EmptiedError)


def database_path() -> Path:
    return files.data_folder() / "history.sqlite3"


def connect(path: Path | None, options: str = "mode=rw", wait: float = 0) -> Connection:
    """Open the database at `path` or, with no path, a new one in memory."""
    target = ":memory:" if path is None else f"{_uri(path)}?{options}"
    # A repair borrows the connection for its thread, while nothing else uses it.
    db = sqlite3.connect(
        target, timeout=wait, isolation_level=None, uri=True, check_same_thread=False
    )
    db.text_factory = lambda raw: raw.decode(errors="replace")
    db.execute("PRAGMA foreign_keys = ON")
    return db


def connect_to_read(path: Path, wait: float) -> Connection:
    """A connection for one query, which changes neither the database nor its log."""
    if log_is_empty(path) and not is_on_network(path):
        return connect(path, "mode=ro&immutable=1", wait)
    db = connect(path, "mode=ro", wait)
    try:
        db.execute("PRAGMA user_version")
    except sqlite3.Error:
        db.close()  # On a full disk, the log's index must be built in memory.
        return connect(path, "mode=ro&readonly_shm=1", wait)
    return db


def migrated(db: Connection) -> Connection:
    """`db` if its schema is current. Otherwise it is closed, and a copy in memory is migrated."""
    try:
        if schema.is_current(db):
            return db
        copy = connect(None)
        db.backup(copy)
    except BaseException:
        db.close()
        raise
    db.close()
    schema.migrate(copy)
    return copy


def refuse_newer(path: Path, wait: float) -> None:
    """Raise NewerError for a later version's database, without writing to it.

    A connection that may write would checkpoint the log as it closed.
    """
    with suppress(sqlite3.Error), closing(connect_to_read(path, wait)) as db:
        schema.known_version(db)


def refuse_emptied(path: Path) -> None:
    if not path.stat().st_size:
        raise EmptiedError


def is_on_network(path: Path) -> bool:
    """Whether the path is on a network share. Only Windows can tell."""
    names = (str(path.absolute()), os.path.realpath(path))
    return sys.platform == "win32" and any(name.startswith("\\\\") for name in names)


def log_is_empty(path: Path) -> bool:
    try:
        return _beside(path, "-wal").stat().st_size == 0
    except FileNotFoundError:
        return True


def identity(path: Path) -> Identity:
    """A value that changes when the file is replaced. Raises OSError without its folder."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_dev, status.st_ino


def log_identity(path: Path) -> Identity:
    return identity(_beside(path, "-wal"))


def remove_log(path: Path, stale: Identity) -> None:
    """Delete a stale log, which SQLite would apply to the next file of that name."""
    if stale is not None and log_identity(path) == stale:
        for suffix in ("-wal", _LOG_INDEX):
            _beside(path, suffix).unlink(missing_ok=True)


def create_if_missing(path: Path) -> bool:
    """Create the database if there is none. Returns whether it did."""
    log = log_identity(path)
    if identity(path) is not None:
        return False
    remove_log(path, log)
    with new_database(path) as draft, suppress(FileExistsError):  # Another window was quicker.
        try:
            os.link(draft, path)
        except OSError:  # Memory sticks have no links.
            if not path.exists():
                draft.rename(path)
    return True


@contextmanager
def new_database(beside: Path) -> Iterator[Path]:
    """A file with the tables and no rows, under a temporary name."""
    with files.draft_beside(beside) as draft:
        draft.touch()  # for the system's own word on why a folder takes no files
        with closing(connect(draft)) as db:
            db.execute("PRAGMA journal_mode = MEMORY")
            schema.migrate(db)
        yield draft


def overlook_damage(db: Connection) -> None:
    """Have SQLite open a file that is cut short, or whose list of tables is damaged.

    In defensive mode, as on macOS, it refuses, and Python 3.11 can't turn that mode off.
    """
    with suppress(sqlite3.Error):
        if sys.version_info >= (3, 12):
            db.setconfig(sqlite3.SQLITE_DBCONFIG_DEFENSIVE, False)
        db.execute("PRAGMA writable_schema = ON")


@contextmanager
def lengthened_copy(path: Path) -> Iterator[Connection]:
    """A copy of the database and its log, with zeros for any pages that its end has lost."""
    with files.draft_beside(path) as folder:
        folder.mkdir()
        try:
            copy = shutil.copyfile(path, folder / path.name)
            with suppress(FileNotFoundError):
                shutil.copyfile(_beside(path, "-wal"), _beside(copy, "-wal"))
            with copy.open("r+b") as file:
                header, size = file.read(32), copy.stat().st_size
                page_size, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
                file.truncate(max(size, min(page_size * pages, size + _MOST_LOST)))
                file.seek(28)
                file.write(bytes(4))  # With no count of pages here, the file's length is believed.
            with closing(connect(copy)) as db:
                yield db
        finally:
            shutil.rmtree(folder, ignore_errors=True)


def replace_damaged(path: Path, draft: Path, disconnect: Callable[[], None]) -> Path:
    """Set the database aside with its log, and put `draft` in its place. Returns where it went."""
    try:
        # Still connected, since closing would fold the log into the damaged file.
        kept = files.set_aside(path)
    except PermissionError:
        return _replace_open_file(path, draft, disconnect)
    for suffix in (*_LOGS, _LOG_INDEX):
        with suppress(FileNotFoundError):
            _beside(path, suffix).rename(_beside(kept, suffix))
    draft.rename(path)
    return kept


def _replace_open_file(path: Path, draft: Path, disconnect: Callable[[], None]) -> Path:
    """Copy the damaged file and overwrite it, since Windows can't rename an open file."""
    kept = files.name_for_damaged(path)
    shutil.copyfile(path, kept)
    for suffix in _LOGS:
        with suppress(FileNotFoundError):
            shutil.copyfile(_beside(path, suffix), _beside(kept, suffix))
    disconnect()
    try:
        for suffix in (_LOG_INDEX, *_LOGS):
            _beside(path, suffix).unlink(missing_ok=True)
        draft.replace(path)
    except PermissionError:  # Another window has it open, so only SQLite can write over it.
        with closing(connect(draft)) as new, closing(connect(path, wait=1)) as old:
            overlook_damage(old)
            new.backup(old, progress=_give_up_if_busy)
    return kept


def _give_up_if_busy(status: int, _remaining: int, _total: int) -> None:
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise sqlite3.OperationalError("database is locked")


def is_damage(error: Exception) -> bool:
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return (
        isinstance(error, schema.ForeignError | EmptiedError)
        or _code(error) in damage
        or "unsupported file format" in str(error)  # a bad header, which has no code of its own
    )


def is_busy(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def is_read_only(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_READONLY


def explained(error: Exception) -> Exception:
    """Turn SQLite's common errors into OS errors, whose causes can be translated."""
    number = _ERROR_NUMBERS.get(_code(error))
    return error if number is None else OSError(number, os.strerror(number))


_ERROR_NUMBERS = {
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_IOERR: errno.EIO,
    sqlite3.SQLITE_READONLY: errno.EACCES,
    sqlite3.SQLITE_CANTOPEN: errno.EACCES,
    sqlite3.SQLITE_BUSY: errno.EBUSY,
    sqlite3.SQLITE_LOCKED: errno.EBUSY,
}


def _uri(path: Path) -> str:
    """Unlike `Path.as_uri`, it keeps a share's server in the path, where SQLite wants it."""
    whole = path.absolute().as_posix()
    return "file://" + quote(os.fsencode(whole if whole.startswith("/") else f"/{whole}"), "/:")


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)
