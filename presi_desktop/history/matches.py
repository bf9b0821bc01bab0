"""Reading stored matches."""

import json
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

from ..rules import Record, RecordError, Seat
from ..rules.errors import N_


@dataclass(frozen=True, slots=True)
class Entry:
    """A match as a list shows it. Times are in seconds since 1970."""

    id: int
    started: float
    updated: float
    rules_name: str
    seed: int
    seats: tuple[Seat, ...]
    scores: tuple[int, ...]
    rounds: int  # finished ones
    moves: int
    finished: bool
    winner: int | None
    assisted: bool
    practice: bool


@dataclass(frozen=True, slots=True)
class Stored:
    """All that is kept of a match. Its moves are checked when a `Match` replays them."""

    entry: Entry
    record: Record
    tally: tuple[int, ...]
    revision: int


ALL, UNFINISHED, TO_CONTINUE = "1", "finished = 0", "finished = 0 AND humans > 0"
_SELECT = (
    "SELECT id, started, updated, rules_name, seed, rounds, moves, finished, winner, assisted,"
    " practice FROM matches"
)


def entries(db: Connection, which: str, limit: int, offset: int = 0) -> list[Entry]:
    """The last played first. A negative limit is none."""
    sql = f"{_SELECT} WHERE {which} ORDER BY updated DESC, id DESC LIMIT ? OFFSET ?"
    return [_entry(db, row) for row in db.execute(sql, (limit, offset)).fetchall()]


def count(db: Connection, which: str) -> int:
    return int(db.execute(f"SELECT count(*) FROM matches WHERE {which}").fetchone()[0])


def revision(db: Connection, match_id: int | None) -> int:
    """It goes up with every save and every resume. -1 if there is no such match."""
    row = db.execute("SELECT revision FROM matches WHERE id = ?", (match_id,)).fetchone()
    return row[0] if row else -1


def load(db: Connection, match_id: int) -> Stored | None:
    """Raises RecordError."""
    row = db.execute(f"{_SELECT} WHERE id = ?", (match_id,)).fetchone()
    if row is None:
        return None
    entry = _entry(db, row)
    options, tally = db.execute(
        "SELECT options, tally FROM matches LEFT JOIN rules ON rules.id = rules_id"
        " WHERE matches.id = ?",
        (match_id,),
    ).fetchone()
    rounds = db.execute(
        "SELECT deal, moves FROM rounds WHERE match_id = ? ORDER BY number", (match_id,)
    )
    document = {
        "format": 1,
        "rules": _parsed(options),
        "seats": [{"name": seat.name, "role": seat.role} for seat in entry.seats],
        "seed": entry.seed,
        "rounds": [{"deal": _parsed(deal), "moves": _lines(moves)} for deal, moves in rounds],
    }
    record = Record.from_json(json.dumps(document))
    return Stored(entry, record, _tally(tally, len(entry.seats)), revision(db, match_id))


def missing() -> RecordError:
    return RecordError(N_("That match is no longer in the history."))


def _entry(db: Connection, row: tuple[Any, ...]) -> Entry:
    match_id, started, updated, name, seed, rounds, moves, finished, winner, *marks = row
    seats = db.execute(
        "SELECT coalesce(profiles.name, seats.name), role, score FROM seats"
        " LEFT JOIN profiles ON profiles.id = profile_id WHERE match_id = ? ORDER BY seat",
        (match_id,),
    ).fetchall()
    number = _parsed(seed)
    return Entry(
        id=match_id,
        started=started,
        updated=updated,
        rules_name=name,
        seed=number if type(number) is int else 0,
        seats=tuple(Seat(str(who), str(role)) for who, role, _ in seats),
        scores=tuple(score for _, _, score in seats),
        rounds=rounds,
        moves=moves,
        finished=bool(finished),
        winner=winner if winner in range(len(seats)) else None,
        assisted=bool(marks[0]),
        practice=bool(marks[1]),
    )


def _parsed(text: object) -> object:
    try:
        return json.loads(text) if isinstance(text, str) else None
    except (ValueError, RecursionError):
        return None


def _lines(text: object) -> object:
    """Unreadable moves become one bad move, so that the rounds before them are offered."""
    lines = _parsed(text)
    return lines if isinstance(lines, list) else [str(text)]


def _tally(text: object, players: int) -> tuple[int, ...]:
    tally = _parsed(text)
    if isinstance(tally, list) and [type(count) for count in tally] == [int] * players:
        return tuple(tally)
    return ()
