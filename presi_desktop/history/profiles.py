"""Profiles: the people who play, known by their names."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from ..rules import Seat
from ..rules.errors import N_, Problem
from ..wording.players import default_name, printable


@dataclass(frozen=True, slots=True)
class Profile:
    id: int
    name: str


def tidy(name: str) -> str:
    """A name as it is shown, so that two that look alike are alike."""
    return " ".join(printable(name).split())


def name_key(name: str) -> str:
    """Equal for names that mean the same profile."""
    return unicodedata.normalize("NFC", tidy(name).casefold())


def profile_name(seat: Seat, index: int) -> str:
    return tidy(seat.name) or default_name(index + 1)


def listed(db: Connection) -> list[Profile]:
    return [Profile(*row) for row in db.execute("SELECT id, name FROM profiles ORDER BY key")]


def of_seats(db: Connection, seats: Sequence[Seat]) -> list[int | None]:
    """Find or make a profile for each human. A repeated name gets its seat's number added."""
    names = {index: profile_name(seat, index) for index, seat in enumerate(seats) if seat.is_human}
    asked_for = set(map(name_key, names.values()))
    given: set[str] = set()
    ids: list[int | None] = [None] * len(seats)
    for index, name in names.items():
        if name_key(name) in given:
            while name_key(name) in given | asked_for:
                name = f"{name} {index + 1}"
        given.add(name_key(name))
        ids[index] = _find(db, name) or create(db, name).id
    return ids


def create(db: Connection, name: str) -> Profile:
    row = _free(db, name)
    cursor = db.execute("INSERT INTO profiles (name, key) VALUES (?, ?)", row)
    return Profile(cursor.lastrowid or 0, row[0])


def rename(db: Connection, profile_id: int, name: str) -> None:
    shown, key = _free(db, name, profile_id)
    db.execute("UPDATE profiles SET name = ?, key = ? WHERE id = ?", (shown, key, profile_id))


def delete(db: Connection, profile_id: int) -> None:
    """Its seats stay in their matches, under its last name."""
    db.execute(
        "UPDATE seats SET name = (SELECT name FROM profiles WHERE id = :id) WHERE profile_id = :id",
        {"id": profile_id},
    )
    db.execute("DELETE FROM profiles WHERE id = ?", (profile_id,))


def _find(db: Connection, name: str) -> int | None:
    row = db.execute("SELECT id FROM profiles WHERE key = ?", (name_key(name),)).fetchone()
    return row[0] if row else None


def _free(db: Connection, name: str, own_id: int | None = None) -> tuple[str, str]:
    if not tidy(name):
        raise Problem(N_("A profile needs a name."))
    if _find(db, name) not in (None, own_id):
        raise Problem(N_("Another profile has that name."))
    return tidy(name), name_key(name)
