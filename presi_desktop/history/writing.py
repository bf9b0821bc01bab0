"""Writing a match to the tables: only what differs from the last time."""

import json
import os
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from sqlite3 import Connection

from ..bots import BASELINES, LEVELS
from ..rules import Record, Title
from ..rules.record import RoundRecord
from ..rules.scoring import Standing
from . import profiles
from .matches import Version

_WEAKEST_FIRST = BASELINES + LEVELS


def unique_id() -> str:
    return os.urandom(12).hex()


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A match at one moment."""

    record: Record
    standing: Standing
    tally: tuple[int, ...] = ()
    assisted: bool = False


@dataclass(frozen=True, slots=True)
class Heading:
    """What is known of a match from its start, beside its record."""

    started: float
    rules_name: str
    practice: bool
    uid: str = field(default_factory=unique_id)  # the same in any copy of the database


def insert(db: Connection, heading: Heading, snapshot: Snapshot) -> int:
    """Store a whole match, and return its id."""
    record = snapshot.record
    options = json.dumps(record.rules.as_dict())
    roles = [seat.role for seat in record.seats]
    db.execute("INSERT OR IGNORE INTO rules (options) VALUES (?)", (options,))
    cursor = db.execute(
        "INSERT INTO matches"
        " (uid, started, updated, rules_id, rules_name, seed, players, humans, bot_level, practice)"
        " VALUES (?, ?, 0, (SELECT id FROM rules WHERE options = ?), ?, ?, ?, ?, ?, ?)",
        (
            heading.uid,
            heading.started,
            options,
            _storable(heading.rules_name),
            str(record.seed),  # It may not fit in 64 bits.
            len(record.seats),
            sum(seat.is_human for seat in record.seats),
            next((level for level in reversed(_WEAKEST_FIRST) if level in roles), ""),
            heading.practice,
        ),
    )
    match_id = cursor.lastrowid or 0
    # Practice counts for nobody, and may be in a bot's seat.
    people = profiles.of_seats(db, record.seats, may_create=not heading.practice)
    for index, seat in enumerate(record.seats):
        db.execute(
            "INSERT INTO seats (match_id, seat, name, role, profile_id) VALUES (?, ?, ?, ?, ?)",
            (match_id, index, _storable(seat.name), _storable(seat.role), people[index]),
        )
    update(db, match_id, None, snapshot)
    return match_id


def update(db: Connection, match_id: int, old: Snapshot | None, new: Snapshot) -> None:
    """Bring a match from `old` to `new`, which may be shorter or have gone another way.

    With no `old`, whatever is stored is replaced.
    """
    before, rounds = old.record.rounds if old else (), new.record.rounds
    same = min(len(before), len(rounds))
    while before[:same] != rounds[:same]:
        same -= 1
    if old is None or len(rounds) < len(before):
        db.execute("DELETE FROM rounds WHERE match_id = ? AND number > ?", (match_id, len(rounds)))
    for number, played in enumerate(rounds[same:], same + 1):
        db.execute(
            "INSERT INTO rounds VALUES (?, ?, ?, ?) ON CONFLICT (match_id, number)"
            " DO UPDATE SET deal = excluded.deal, moves = excluded.moves",
            (match_id, number, json.dumps(played.deal), json.dumps(played.moves)),
        )
    standing = new.standing
    added = _moves_in(rounds[same:]) - _moves_in(before[same:])
    db.execute(
        "UPDATE matches SET sequence = (SELECT max(sequence) + 1 FROM matches), updated = ?,"
        " rounds = ?, moves = moves * ? + ?, finished = ?, winner = ?, assisted = ?, tally = ?"
        " WHERE id = ?",
        (
            time.time(),
            len(standing.results),
            old is not None,
            added,
            standing.winner is not None,
            standing.winner,
            new.assisted,
            json.dumps(new.tally),
            match_id,
        ),
    )
    if old is None or old.standing.results != standing.results:
        summarise(db, match_id, standing)


def summarise(db: Connection, match_id: int, standing: Standing) -> None:
    """Bring each seat's figures up to date."""
    seated = db.execute(
        "SELECT profile_id, role FROM seats WHERE match_id = ? ORDER BY seat", (match_id,)
    ).fetchall()
    known_as = [profile or (role if role in LEVELS else None) for profile, role in seated]
    for seat, (profile, _) in enumerate(seated):
        summary = _summary(standing, seat)
        summary["rivals"] = _rivals(standing, seat, known_as) if profile else ""
        columns = ", ".join(f"{column} = ?" for column in summary)
        db.execute(
            f"UPDATE seats SET {columns} WHERE match_id = ? AND seat = ?",
            (*summary.values(), match_id, seat),
        )


def sign(db: Connection, version: Version) -> Version:
    """Record which window wrote a match last."""
    sql = "UPDATE matches SET revision = :revision, writer = :writer WHERE id = :id"
    db.execute(sql, version._asdict())
    return version


def delete(db: Connection, match_id: int) -> bool:
    """Delete a match. Its uid is kept, so that no other window or copy restores it."""
    db.execute("INSERT OR IGNORE INTO deleted SELECT uid FROM matches WHERE id = ?", (match_id,))
    db.execute("DELETE FROM matches WHERE id = ?", (match_id,))
    return True


def _moves_in(rounds: Sequence[RoundRecord]) -> int:
    return sum(len(played.moves) for played in rounds)


def _summary(standing: Standing, seat: int) -> dict[str, int | str]:
    """A seat's figures, kept ready so that statistics need not read the rounds."""
    places = [result.places.index(seat) for result in standing.results]
    held = [result.titles[place] for result, place in zip(standing.results, places, strict=True)]
    after_scumbag = [then for first, then in pairwise(held) if first is Title.SCUMBAG]
    times = Counter(held)
    return {
        "score": standing.scores[seat],
        "rank": standing.ranking().index(seat),
        "rounds": len(places),
        "place_sum": sum(places),
        "places": "".join(map(str, places)),
        "climb_chances": len(after_scumbag),
        "climbs": after_scumbag.count(Title.PRESIDENT),
        **{title.value: times[title] for title in Title},
    }


def _rivals(standing: Standing, seat: int, known_as: Sequence[int | str | None]) -> str:
    """A space and `who:ahead:rounds` for each other profile and bot level at the table."""
    rounds = Counter[int | str | None]()
    ahead = rounds.copy()
    for result in standing.results:
        place = result.places.index(seat)
        rounds.update(known_as[other] for other in result.places if other != seat)
        ahead.update(known_as[other] for other in result.places[place + 1 :])
    return "".join(f" {who}:{ahead[who]}:{count}" for who, count in rounds.items() if who)


def _storable(text: str) -> str:
    """Text without lone surrogates, which arguments and JSON can hold but SQLite can't."""
    return text.encode(errors="replace").decode()
