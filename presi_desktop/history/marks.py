"""Marks: the stars, achievements and results that a profile keeps, even if a match is deleted."""

from sqlite3 import Connection
from typing import NamedTuple


class Mark(NamedTuple):
    kind: str
    key: str
    time: float  # in seconds since 1970
    value: str = ""


def add_mark(db: Connection, profile_id: int, mark: Mark) -> bool:
    """Returns whether it is new. Of two with one key, the earlier stays, or else this one."""
    if db.execute(
        "INSERT OR IGNORE INTO marks VALUES (?, ?, ?, ?, ?)", (profile_id, *mark)
    ).rowcount:
        return True
    db.execute(
        "UPDATE marks SET time = :time, value = :value"
        " WHERE profile_id = :profile AND kind = :kind AND key = :key AND time >= :time",
        mark._asdict() | {"profile": profile_id},
    )
    return False
