"""The database as files: connecting to them, telling their faults apart, setting them aside."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from ..settings import storage
from . import schema

FAULTS = (sqlite3.Error, OSError, schema.NewerError, schema.ForeignError)


def database_path() -> Path:
    return storage.data_folder() / "history.sqlite3"


def connect(path: Path | None, options: str = "mode=rw", wait: float = 0) -> Connection:
    """With no path, to a new database in memory."""
    target = ":memory:" if path is None else f"{path.absolute().as_uri()}?{options}"
    db = sqlite3.connect(target, timeout=wait, isolation_level=None, uri=True)
    db.text_factory = lambda raw: raw.decode(errors="replace")
    db.execute("PRAGMA foreign_keys = ON")
    return db


def connect_to_read(path: Path, wait: float) -> Connection:
    """A connection that changes no byte of the database or its log. It is good for one look."""
    if log_is_empty(path):
        return connect(path, "immutable=1", wait)
    db = connect(path, "mode=ro", wait)
    try:
        db.execute("PRAGMA user_version")
    except sqlite3.Error:
        db.close()  # On a full disk, the log's index must be built in memory.
        return connect(path, "mode=ro&readonly_shm=1", wait)
    return db


def refuse_newer(path: Path, wait: float) -> None:
    """Raises NewerError. A connection that may write would fold in the log as it closed."""
    with suppress(sqlite3.Error), closing(connect_to_read(path, wait)) as db:
        schema.known_version(db)


def log_is_empty(path: Path) -> bool:
    try:
        return _beside(path, "-wal").stat().st_size == 0
    except FileNotFoundError:
        return True


def identity(path: Path) -> tuple[int, int] | None:
    """What tells this file from another that later takes its name."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def set_aside(path: Path) -> Path:
    """Rename the database with its log, so that SQLite still finds them together."""
    kept = storage.set_aside(path)
    for suffix in ("-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            _beside(path, suffix).rename(_beside(kept, suffix))
    return kept


def is_damage(error: Exception) -> bool:
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return (
        isinstance(error, schema.ForeignError)
        or _code(error) in damage
        or "unsupported file format" in str(error)  # a bad header, which has no code of its own
    )


def is_busy(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def is_read_only(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_READONLY


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)
