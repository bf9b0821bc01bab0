"""Reading stored matches."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from sqlite3 import Connection
from typing import Any, NamedTuple

from presi_desktop.rules import Record, RecordError, Seat
from presi_desktop.rules.attendance import with_people
from presi_desktop.rules.errors import N_
from presi_desktop.rules.record import FORMAT
from presi_desktop.rules.table_changes import MOST_PEOPLE

from .notes import NO_NOTES, Notes
from .origins import hides_number
from .profiles import translated


@dataclass(frozen=True, slots=True)
class Entry:
    """A match as a list shows it. Times are in seconds since 1970.

    The seats, scores and winner are those of the table as it is now.
    """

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
    shared: bool = False  # Several people have been at the table at once.
    places: tuple[int, ...] = ()  # by seat, from 0 for the leader, with ties broken
    sharers: tuple[tuple[int, Seat], ...] = ()  # who had a seat before its holder, with the seat
    left: tuple[Seat, ...] = ()  # the people who have no seat now
    origin: str = ""  # see `origins`

    @property
    def winners(self) -> list[Seat]:
        """Everybody who shared the winning seat, its last holder last."""
        sharers = [who for seat, who in self.sharers if seat == self.winner]
        return [] if self.winner is None else [*dict.fromkeys([*sharers, self.seats[self.winner]])]

    @property
    def seed_is_secret(self) -> bool:
        return hides_number(self.origin, self.shared, self.finished)


class Version(NamedTuple):
    """Which save of a match a database holds. The revision goes up with each save and resume."""

    id: int
    revision: int
    writer: str


@dataclass(frozen=True, slots=True)
class Stored:
    """All that is kept of a match. Reading its record is slow, and needs no database."""

    entry: Entry
    read_record: Callable[[], Record]  # raises RecordError
    tally: tuple[int, ...]
    uid: str
    version: Version | None
    party: str = ""
    notes: Notes = NO_NOTES


class Listing(Enum):
    """Which matches to list, as a condition in SQL."""

    ALL = "1"
    UNFINISHED = "finished = 0"
    SOLO_TO_CONTINUE = "finished = 0 AND humans > 0 AND NOT shared"
    SHARED_TO_CONTINUE = "finished = 0 AND humans > 0 AND shared"

    def includes(self, entry: Entry) -> bool:
        solo = not entry.shared and any(who.is_human for who in entry.seats)
        wanted = {Listing.SOLO_TO_CONTINUE: solo, Listing.SHARED_TO_CONTINUE: entry.shared}.get(
            self, True
        )
        return self is Listing.ALL or (wanted and not entry.finished)


_SELECT = (
    "SELECT id, started, updated, rules_name, seed, rounds, moves, finished, winner, assisted,"
    " practice, shared, origin FROM matches"
)


def entries(
    db: Connection, which: Listing, limit: int, offset: int = 0, without: Sequence[str] = ()
) -> list[Entry]:
    """Matches, the last played first, leaving out the uids `without`. A limit of -1 is none."""
    sql = f"{_SELECT} {_where(which, without)} ORDER BY sequence DESC, id DESC LIMIT ? OFFSET ?"
    return [_entry(db, row) for row in db.execute(sql, (*without, limit, offset)).fetchall()]


def count(db: Connection, which: Listing, without: Sequence[str] = ()) -> int:
    sql = f"SELECT count(*) FROM matches {_where(which, without)}"
    return int(db.execute(sql, without).fetchone()[0])


def version(db: Connection, uid: str) -> Version | None:
    row = db.execute("SELECT id, revision, writer FROM matches WHERE uid = ?", (uid,)).fetchone()
    return Version(*row) if row else None


def was_deleted(db: Connection, uid: str) -> bool:
    return db.execute("SELECT 1 FROM deleted WHERE uid = ?", (uid,)).fetchone() is not None


def load(db: Connection, match_id: int) -> Stored | None:
    row = db.execute(f"{_SELECT} WHERE id = ?", (match_id,)).fetchone()
    if row is None:
        return None
    entry = _entry(db, row)
    options, tally, uid, players, party, notes = db.execute(
        "SELECT options, tally, uid, players, party, notes FROM matches"
        " LEFT JOIN rules ON rules.id = rules_id WHERE matches.id = ?",
        (match_id,),
    ).fetchone()
    rounds = db.execute(
        "SELECT deal, moves, changes FROM rounds WHERE match_id = ? ORDER BY number", (match_id,)
    ).fetchall()
    people = _people(db, match_id)
    first = [each.who for each in people if each.row in range(players)]
    # After a lost row, the names that are in the rounds are the best that there is.
    known = [each.who for row, each in enumerate(people) if row == each.row]

    def read_record() -> Record:
        document = {
            "format": FORMAT,
            "rules": parsed(options),
            "seats": [{"name": seat.name, "role": seat.role} for seat in first],
            "seed": entry.seed,
            "rounds": [
                {"deal": parsed(deal), "moves": _lines(moves), "changes": parsed(changes)}
                for deal, moves, changes in rounds
            ],
        }
        return with_people(Record.from_document(document), known)

    tally, notes = checked_tally(parsed(tally)), Notes.from_document(parsed(notes))
    return Stored(entry, read_record, tally, uid, version(db, uid), party, notes)


class _Person(NamedTuple):
    row: int
    who: Seat  # under their profile's name
    position: int | None
    score: int
    rank: int
    shared_position: int | None


def _people(db: Connection, match_id: int) -> list[_Person]:
    rows = db.execute(
        "SELECT seat, coalesce(profiles.name, seats.name), role, position, score, rank,"
        " shared_position FROM seats LEFT JOIN profiles ON profiles.id = profile_id"
        " WHERE match_id = ? ORDER BY seat",
        (match_id,),
    )
    return [
        _Person(row, Seat(translated(str(name)), str(role)), *figures)
        for row, name, role, *figures in rows
    ]


def _where(which: Listing, without: Sequence[str]) -> str:
    left_out = f" AND uid NOT IN ({', '.join('?' * len(without))})" if without else ""
    return f"WHERE {which.value}{left_out}"


def missing() -> RecordError:
    return RecordError(N_("That match is no longer in the history."))


def _entry(db: Connection, row: tuple[Any, ...]) -> Entry:
    match_id, started, updated, name, seed, rounds, moves, finished, winner, *flags, origin = row
    people = _people(db, match_id)
    seated = (each for each in people if each.position is not None)
    seats = sorted(seated, key=lambda each: each.position or 0)
    number = parsed(seed)
    return Entry(
        id=match_id,
        started=started,
        updated=updated,
        rules_name=name,
        seed=number if type(number) is int else 0,
        seats=tuple(each.who for each in seats),
        scores=tuple(each.score for each in seats),
        rounds=rounds,
        moves=moves,
        finished=bool(finished),
        winner=winner if winner in range(len(seats)) else None,
        assisted=bool(flags[0]),
        practice=bool(flags[1]),
        shared=bool(flags[2]),
        places=tuple(each.rank for each in seats),
        sharers=tuple((seat, p.who) for p in people if (seat := p.shared_position) is not None),
        left=tuple(each.who for each in people if each.position is None and each.who.is_human),
        origin=str(origin),
    )


def parsed(text: object) -> object:
    try:
        return json.loads(text) if isinstance(text, str) else None
    except (ValueError, RecursionError):
        return None


def _lines(text: object) -> object:
    """A round's moves. Unreadable ones become one bad move, so earlier rounds still load."""
    lines = parsed(text)
    return lines if isinstance(lines, list) else [str(text)]


def checked_tally(tally: object) -> tuple[int, ...]:
    if isinstance(tally, list) and all(type(n) is int and 0 <= n < 2**31 for n in tally):
        return tuple(tally[:MOST_PEOPLE])
    return ()
