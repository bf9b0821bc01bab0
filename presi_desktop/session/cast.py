"""The bots' names and faces, and the seating of a new match."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import replace
from zlib import crc32

from presi_desktop.bots import LEVELS
from presi_desktop.rules import HUMAN, Match, Record, Rules, Seat

# A name's position is the number of its portrait. Each level has six regulars of its own.
_REGULARS = {
    "easy": ("Poppy", "Benny", "Lulu", "Otis", "Mimi", "Teo"),
    "normal": ("Carmen", "Hugo", "Amara", "Felix", "Noor", "Diego"),
    "hard": ("Ingrid", "Kenji", "Zora", "Marcel", "Priya", "Boris"),
    "expert": ("Vesper", "Augusto", "Mei", "Lazlo", "Odile", "Idris"),
}
CAST = tuple(name for names in _REGULARS.values() for name in names)
DEAL_NUMBERS = 1_000_000


def face_of(name: str) -> int:
    if name in CAST:
        return CAST.index(name)
    return crc32(name.encode(errors="replace")) % len(CAST)


def bot_name(level: str, taken: Iterable[str]) -> str:
    """One of the level's regulars who isn't at the table yet, or else anybody who is free."""
    seated = set(taken)
    return next(name for name in _REGULARS.get(level, ()) + CAST if name not in seated)


def seating(roles: Sequence[str]) -> tuple[Seat, ...]:
    """Seats for `roles`, with the bots named. Humans are left to be called by their number."""
    seats: list[Seat] = []
    for role in roles:
        name = "" if role == HUMAN else bot_name(role, (seat.name for seat in seats))
        seats.append(Seat(name, role))
    return tuple(seats)


def practice_match(record: Record, seat: int | None = None) -> Match:
    """Go on from the end of `record`; with `seat`, as the only human.

    Its later deals are new, so that practice shows no cards of the real match.
    """
    seats = record.seats
    if seat is not None:
        seats = tuple(
            Seat(who.name, HUMAN if number == seat else who.role if who.role in LEVELS else "hard")
            for number, who in enumerate(seats)
        )
    return Match.from_record(replace(record, seats=seats, seed=secrets.randbelow(DEAL_NUMBERS)))


def new_match(rules: Rules, seats: Sequence[Seat], seed: int | None = None) -> Match:
    """A match from `seed`, or from a fresh number that is short enough to tell a friend."""
    number = secrets.randbelow(DEAL_NUMBERS) if seed is None else seed
    return Match(rules, len(seats), number, seats)
