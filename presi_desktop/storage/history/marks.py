"""Marks: the stars, achievements and results that a profile keeps, even if a match is deleted."""

import json
from sqlite3 import Connection
from typing import NamedTuple

# The kinds that the history itself has to know.
DAILY = "daily"  # by date: JSON with the `places` of the first try's finished rounds
DAILY_LEFT = "daily_left"  # by date: a first try that was deleted unfinished
RUN = "run"  # by the run's key, with its whole state
RUN_TABLE = "run_table"  # by origin: JSON with the `orders` of a run's table so far
_ROUND_LISTS = {DAILY: "places", RUN_TABLE: "orders"}
ROUND = "round"  # by a digest of the deal: the levels "ahead|behind", or nothing if it isn't rated


class Mark(NamedTuple):
    kind: str
    key: str
    time: float  # in seconds since 1970
    value: str = ""


def add_mark(db: Connection, profile_id: int, mark: Mark) -> bool:
    """Returns whether it is new.

    Of two with one key, the one that got further stays, then the earlier, or else this one.
    """
    if db.execute(
        "INSERT OR IGNORE INTO marks VALUES (?, ?, ?, ?, ?)", (profile_id, *mark)
    ).rowcount:
        return True
    which = "WHERE profile_id = :profile AND kind = :kind AND key = :key"
    given = mark._asdict() | {"profile": profile_id}
    old = Mark(*db.execute(f"SELECT kind, key, time, value FROM marks {which}", given).fetchone())
    if (_rounds_of(mark), -mark.time) >= (_rounds_of(old), -old.time):
        db.execute(f"UPDATE marks SET time = :time, value = :value {which}", given)
    return False


def set_mark(db: Connection, profile_id: int, *marks: Mark) -> None:
    """Replace any mark with that key. A profile that has gone gets none."""
    sql = "INSERT OR REPLACE INTO marks SELECT id, ?, ?, ?, ? FROM profiles WHERE id = ?"
    db.executemany(sql, [(*mark, profile_id) for mark in marks])


def _rounds_of(mark: Mark) -> int:
    try:
        return (
            len(json.loads(mark.value)[_ROUND_LISTS[mark.kind]]) if mark.kind in _ROUND_LISTS else 0
        )
    except (ValueError, TypeError, KeyError):
        return -1
