"""Profiles: the people who play, known by their names."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from sqlite3 import Connection

from presi_desktop.rules import Seat
from presi_desktop.rules.errors import N_, Problem

from ..names import default_name, default_names, default_number
from ..portraits import Portrait, read_portrait, ready_made, unused
from ..typed_text import normalised, printable
from .marks import Mark, add_mark


@dataclass(frozen=True, slots=True)
class Profile:
    id: int
    name: str
    portrait: Portrait = field(default=ready_made(0), compare=False)


def tidy(name: str) -> str:
    """A name as it is shown. Names that look the same become the same."""
    return " ".join(printable(name).split())


def name_key(name: str) -> str:
    """Equal for names that mean the same profile."""
    return normalised(tidy(name).casefold())


def profile_name(seat: Seat, index: int) -> str:
    return seat_name(seat.name, index)


def seat_name(typed: str, index: int) -> str:
    return tidy(typed) or default_name(index + 1)


def reseated(seats: Sequence[Seat], old: str, new: str) -> tuple[Seat, ...]:
    """`seats`, with the player of the profile `old` renamed to `new`."""
    return tuple(
        replace(seat, name=new)
        if seat.is_human and name_key(translated(profile_name(seat, index))) == name_key(old)
        else seat
        for index, seat in enumerate(seats)
    )


def translated(name: str) -> str:
    """The profile of an unnamed seat is shown in the language in force, like the seat itself."""
    number = default_number(name)
    return default_name(number) if number else name


def portrait_of(profile_id: int, stored: str) -> Portrait:
    """A profile from before there were portraits has the ready-made one of its number."""
    return read_portrait(str(stored), ready_made(profile_id - 1))


def free_portrait(taken: Collection[Portrait], seat: int = 0) -> Portrait:
    """The portrait that somebody with no profile gets in this seat."""
    return next(islice(unused(taken), seat, None))


def listed(db: Connection) -> list[Profile]:
    stored = db.execute("SELECT id, name, portrait FROM profiles").fetchall()
    # An earlier version made a profile for each language. Until merged, they keep their names.
    times = Counter(translated(name) for _, name, _ in stored)
    shown = [
        Profile(
            profile_id,
            translated(name) if times[translated(name)] == 1 else name,
            portrait_of(profile_id, portrait),
        )
        for profile_id, name, portrait in stored
    ]
    return sorted(shown, key=lambda profile: name_key(profile.name))


def of_seats(db: Connection, seats: Sequence[Seat], may_create: bool = True) -> list[int | None]:
    """Find or make a profile for each human. A repeated name gets its seat's number added."""
    names = {index: profile_name(seat, index) for index, seat in enumerate(seats) if seat.is_human}
    asked_for = set(map(name_key, names.values()))
    given: set[str] = set()
    taken = None
    ids: list[int | None] = [None] * len(seats)
    for index, name in names.items():
        found = find(db, name) if tidy(seats[index].name) else _find_unnamed(db, index + 1)
        if name_key(name) in given or (found and found in ids):
            while name_key(name) in given | asked_for:
                name = f"{name} {index + 1}"
            found = find(db, name)
        given.add(name_key(name))
        if found is None and may_create:
            taken = taken if taken is not None else {profile.portrait for profile in listed(db)}
            found = create(db, name, portrait=free_portrait(taken, index)).id
        ids[index] = found
    return ids


def of_latecomer(db: Connection, who: Seat, may_create: bool) -> int | None:
    """Find or make the profile of somebody who sat down after the start, if they have a name."""
    if not (who.is_human and tidy(who.name)):
        return None
    return find(db, who.name) or (create(db, who.name).id if may_create else None)


def create(
    db: Connection, name: str, wanted_id: int | None = None, portrait: Portrait | None = None
) -> Profile:
    row = _free(db, name)
    portrait = portrait or free_portrait({profile.portrait for profile in listed(db)})
    taken = db.execute("SELECT 1 FROM profiles WHERE id = ?", (wanted_id,)).fetchone()
    sql = "INSERT INTO profiles (name, key, portrait, id) VALUES (?, ?, ?, ?)"
    cursor = db.execute(sql, (*row, portrait.to_text(), None if taken else wanted_id))
    return Profile(cursor.lastrowid or 0, row[0], portrait)


def set_portrait(db: Connection, name: str, portrait: Portrait) -> None:
    """Makes the profile, if there is none of that name."""
    profile_id = find(db, name) or create(db, name, portrait=portrait).id
    db.execute("UPDATE profiles SET portrait = ? WHERE id = ?", (portrait.to_text(), profile_id))


def rename(db: Connection, profile_id: int, name: str) -> None:
    shown, key = _free(db, name, profile_id)
    db.execute("UPDATE profiles SET name = ?, key = ? WHERE id = ?", (shown, key, profile_id))


def delete(db: Connection, profile_id: int) -> None:
    """Delete a profile. Its matches stay, and show the name that it last had."""
    db.execute(
        "UPDATE seats SET name = (SELECT name FROM profiles WHERE id = :id) WHERE profile_id = :id",
        {"id": profile_id},
    )
    db.execute("DELETE FROM profiles WHERE id = ?", (profile_id,))


def opponents(db: Connection, profile_id: int) -> set[int]:
    rows = db.execute(
        "SELECT DISTINCT other.profile_id FROM seats AS me JOIN seats AS other USING (match_id)"
        " WHERE me.profile_id = :id AND other.profile_id != :id"
        " AND (me.position IS NOT NULL AND other.position IS NOT NULL"
        " OR instr(me.rivals, ' ' || other.profile_id || ':'))",
        {"id": profile_id},
    )
    return {other for (other,) in rows}


def merge(db: Connection, profile_id: int, into_id: int) -> None:
    """Give all of one profile's matches to another, and delete it. Raises Problem."""
    ids = {"old": profile_id, "new": into_id}
    if db.execute("SELECT count(*) FROM profiles WHERE id IN (:old, :new)", ids).fetchone() != (2,):
        raise Problem(N_("Merging needs two different profiles that both still exist."))
    if into_id in opponents(db, profile_id):
        raise Problem(N_("These two have played each other, so they can't be merged."))
    db.execute(
        "UPDATE seats SET rivals = replace(rivals, ' ' || :old || ':', ' ' || :new || ':')"
        " WHERE match_id IN (SELECT match_id FROM seats WHERE profile_id = :old)",
        ids,
    )
    db.execute("UPDATE seats SET profile_id = :new WHERE profile_id = :old", ids)
    sql = "SELECT kind, key, time, value FROM marks WHERE profile_id = :old ORDER BY rowid"
    for mark in db.execute(sql, ids).fetchall():
        add_mark(db, into_id, Mark(*mark))
    db.execute("DELETE FROM profiles WHERE id = :old", ids)


def find(db: Connection, name: str) -> int | None:
    if row := db.execute("SELECT id FROM profiles WHERE key = ?", (name_key(name),)).fetchone():
        return int(row[0])
    number = default_number(tidy(name))
    return _find_unnamed(db, number) if number else None


def _find_unnamed(db: Connection, number: int) -> int | None:
    """The oldest profile of that seat, in whatever language it was made."""
    keys = [name_key(name) for name in default_names(number)]
    sql = f"SELECT min(id) FROM profiles WHERE key IN ({', '.join('?' * len(keys))})"
    found: int | None = db.execute(sql, keys).fetchone()[0]
    return found


def _free(db: Connection, name: str, own_id: int | None = None) -> tuple[str, str]:
    if not tidy(name):
        raise Problem(N_("A profile needs a name."))
    if find(db, name) not in (None, own_id):
        raise Problem(N_("Another profile has that name."))
    return tidy(name), name_key(name)
