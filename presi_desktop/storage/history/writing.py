"""Writing a match to the tables: only what differs from the last time."""

import json
import os
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from sqlite3 import Connection

from presi_desktop.bots import BASELINES, LEVELS
from presi_desktop.rules import Record, Seat, Title
from presi_desktop.rules.attendance import Attendance
from presi_desktop.rules.leaderboard import lines
from presi_desktop.rules.record import RoundRecord, changes_document
from presi_desktop.rules.scoring import Result, Standing
from presi_desktop.rules.table_changes import TimedChange

from . import profiles, tries
from .matches import Version
from .notes import NO_NOTES, Notes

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
    notes: Notes = NO_NOTES


@dataclass(frozen=True, slots=True)
class Heading:
    """What is known of a match from its start, beside its record."""

    started: float
    rules_name: str
    practice: bool
    uid: str = field(default_factory=unique_id)  # the same in any copy of the database
    party: str = ""  # the party mode that was chosen for this match, if one was
    origin: str = ""  # see `origins`


def insert(db: Connection, heading: Heading, snapshot: Snapshot) -> int:
    """Store a whole match, and return its id."""
    record = snapshot.record
    options = json.dumps(record.rules.as_dict())
    db.execute("INSERT OR IGNORE INTO rules (options) VALUES (?)", (options,))
    cursor = db.execute(
        "INSERT INTO matches"
        " (uid, started, updated, rules_id, rules_name, seed, players, humans, bot_level, practice,"
        " party, origin)"
        " VALUES (?, ?, 0, (SELECT id FROM rules WHERE options = ?), ?, ?, ?, 0, '', ?, ?, ?)",
        (
            heading.uid,
            heading.started,
            options,
            _storable(heading.rules_name),
            str(record.seed),  # It may not fit in 64 bits.
            len(record.seats),
            heading.practice,
            heading.party,
            _storable(heading.origin),
        ),
    )
    match_id = cursor.lastrowid or 0
    # Practice counts for nobody, and may be in a bot's seat.
    first = Attendance.of(record).people[: len(record.seats)]
    people = profiles.of_seats(db, first, may_create=not heading.practice)
    for index, seat in enumerate(first):
        _insert_seat(db, match_id, index, seat, people[index])
    tries.note_start(db, people[0], heading.origin, record.seed, heading.started)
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
    if old is None or len(new.standing.results) < len(old.standing.results):
        sql = "DELETE FROM reviews WHERE match_id = ? AND number > ?"
        db.execute(sql, (match_id, len(new.standing.results)))
        db.execute("UPDATE matches SET scanned = 0 WHERE id = ?", (match_id,))
    elif old.standing.winner is not None and old.standing != new.standing:
        # It has gone on, and the end that was scanned must not pass for its next round.
        sql = "UPDATE matches SET scanned = min(scanned, rounds) WHERE id = ?"
        db.execute(sql, (match_id,))
    for number, played in enumerate(rounds[same:], same + 1):
        db.execute(
            "INSERT INTO rounds VALUES (?, ?, ?, ?, ?) ON CONFLICT (match_id, number) DO UPDATE"
            " SET deal = excluded.deal, moves = excluded.moves, changes = excluded.changes",
            (
                match_id,
                number,
                *map(json.dumps, (played.deal, played.moves, changes_document(played))),
            ),
        )
    standing = new.standing
    added = _moves_in(rounds[same:]) - _moves_in(before[same:])
    db.execute(
        "UPDATE matches SET sequence = (SELECT max(sequence) + 1 FROM matches), updated = ?,"
        " rounds = ?, moves = moves * ? + ?, finished = ?, winner = ?, assisted = ?, tally = ?,"
        " notes = ? WHERE id = ?",
        (
            time.time(),
            len(standing.results),
            old is not None,
            added,
            standing.winner is not None,
            standing.winner,
            new.assisted,
            json.dumps(new.tally),
            json.dumps(new.notes.to_document()),
            match_id,
        ),
    )
    if old and old.record.seed != new.record.seed:
        db.execute("UPDATE matches SET seed = ? WHERE id = ?", (str(new.record.seed), match_id))
    if not new.assisted and (old is None or old.standing.results != standing.results):
        db.execute("UPDATE matches SET unassisted_rounds = rounds WHERE id = ?", (match_id,))
    helped = old and old.notes.helped != new.notes.helped
    changed = _changes_in(before[same:]) != _changes_in(rounds[same:])
    if old is None or old.standing.results != standing.results or changed or helped:
        summarise(db, match_id, new)


def summarise(db: Connection, match_id: int, snapshot: Snapshot) -> None:
    """Bring the list of everybody who has sat down up to date, with their figures."""
    attendance, standing = Attendance.of(snapshot.record), snapshot.standing
    profile_ids = _seat_everybody(db, match_id, attendance)
    roles = [who.role for who in attendance.people]
    known_as = [
        profile or (role if role in _WEAKEST_FIRST else None)
        for profile, role in zip(profile_ids, roles, strict=True)
    ]
    # For each finished round, the people in the order in which they finished.
    orders = [
        [credited[seat] for seat in result.places]
        for result, credited in zip(standing.results, attendance.rounds, strict=False)
    ]
    line_of = {person: line for line in lines(standing) for person in line.people}
    ranking = standing.ranking()
    for person, profile in enumerate(profile_ids):
        summary = _summary(standing.results, orders, person)
        summary["rivals"] = _rivals(orders, person, known_as) if profile else ""
        line, is_seated = line_of.get(person), person in attendance.seated
        summary |= {"position": None, "shared_position": None, "score": 0, "rank": 0}
        summary["helped"] = snapshot.notes.has_helped(person) if snapshot.notes.helped else None
        if line:
            summary["score"] = line.points if line.people[-1] == person else 0
            summary["position" if is_seated else "shared_position"] = line.seat
            summary["rank"] = 0 if line.seat is None else ranking.index(line.seat)
        columns = ", ".join(f"{column} = ?" for column in summary)
        db.execute(
            f"UPDATE seats SET {columns} WHERE match_id = ? AND seat = ?",
            (*summary.values(), match_id, person),
        )
    level = next((level for level in reversed(_WEAKEST_FIRST) if level in roles), "")
    db.execute(
        "UPDATE matches SET humans = ?1, shared = ?1 > 1, bot_level = ?2 WHERE id = ?3",
        (attendance.most_humans, level, match_id),
    )


def sign(db: Connection, version: Version) -> Version:
    """Record which window wrote a match last."""
    sql = "UPDATE matches SET revision = :revision, writer = :writer WHERE id = :id"
    db.execute(sql, version._asdict())
    return version


def delete(db: Connection, match_id: int) -> bool:
    """Delete a match. Its uid is kept, so that no other window or copy restores it."""
    tries.note_deletion(db, match_id)
    db.execute("INSERT OR IGNORE INTO deleted SELECT uid FROM matches WHERE id = ?", (match_id,))
    db.execute("DELETE FROM matches WHERE id = ?", (match_id,))
    return True


def _moves_in(rounds: Sequence[RoundRecord]) -> int:
    return sum(len(played.moves) for played in rounds)


def _changes_in(rounds: Sequence[RoundRecord]) -> list[TimedChange]:
    return [timed for played in rounds for timed in played.changes]


def _insert_seat(db: Connection, match_id: int, row: int, who: Seat, profile: int | None) -> None:
    db.execute(
        "INSERT INTO seats (match_id, seat, name, role, profile_id) VALUES (?, ?, ?, ?, ?)",
        (match_id, row, _storable(who.name), _storable(who.role), profile),
    )


def _seat_everybody(db: Connection, match_id: int, attendance: Attendance) -> list[int | None]:
    """Give each of the people a row of `seats`. Returns their profiles."""
    people = attendance.people
    sql = "DELETE FROM seats WHERE match_id = ? AND seat NOT BETWEEN 0 AND ?"
    db.execute(sql, (match_id, len(people) - 1))
    # Somebody who came and went between two saves, with no round of their own, needs no profile.
    players = set(attendance.seated).union(*attendance.rounds)
    known = dict(db.execute("SELECT seat, profile_id FROM seats WHERE match_id = ?", (match_id,)))
    (practice,) = db.execute("SELECT practice FROM matches WHERE id = ?", (match_id,)).fetchone()
    sql = (
        "SELECT seat FROM seats WHERE match_id = :id AND profile_id IS NULL AND position IS NULL"
        " AND rounds = 0 AND seat >= (SELECT players FROM matches WHERE id = :id)"
    )
    passed_through = {row for (row,) in db.execute(sql, {"id": match_id})}
    for row, who in enumerate(people):
        if row not in known:
            known[row] = profiles.of_latecomer(db, who, not practice and row in players)
            _insert_seat(db, match_id, row, who, known[row])
        elif row in passed_through and row in attendance.seated:
            known[row] = profiles.of_latecomer(db, who, not practice)
            sql = "UPDATE seats SET profile_id = ? WHERE match_id = ? AND seat = ?"
            db.execute(sql, (known[row], match_id, row))
    return [known[row] for row in range(len(people))]


def _summary(
    results: Sequence[Result], orders: Sequence[list[int]], person: int
) -> dict[str, object]:
    """One person's figures, kept ready so that statistics need not read the rounds."""
    played = [
        (result, order.index(person))
        for result, order in zip(results, orders, strict=True)
        if person in order
    ]
    places = [place for _result, place in played]
    held = [result.titles[place] for result, place in played]
    after_scumbag = [then for first, then in pairwise(held) if first is Title.SCUMBAG]
    times = Counter(held)
    return {
        "rounds": len(places),
        "place_sum": sum(places),
        "behind": sum((place / (len(result.places) - 1) for result, place in played), 0.0),
        "places": "".join(map(str, places)),
        "climb_chances": len(after_scumbag),
        "climbs": after_scumbag.count(Title.PRESIDENT),
        **{title.value: times[title] for title in Title},
    }


def _rivals(orders: Sequence[list[int]], person: int, known_as: Sequence[int | str | None]) -> str:
    """A space and `who:ahead:rounds` for each other profile and bot level that they met."""
    rounds = Counter[int | str | None]()
    ahead = rounds.copy()
    for order in orders:
        if person in order:
            rounds.update(known_as[other] for other in order if other != person)
            ahead.update(known_as[other] for other in order[order.index(person) + 1 :])
    return "".join(f" {who}:{ahead[who]}:{count}" for who, count in rounds.items() if who)


def _storable(text: str) -> str:
    """Text without lone surrogates, which arguments and JSON can hold but SQLite can't."""
    return text.encode(errors="replace").decode()
