"""The bots' names and faces, and the seating of a new match."""

import secrets
from collections.abc import Iterable, Sequence
from zlib import crc32

from presi_desktop.bots import LEVELS
from presi_desktop.rules import HUMAN, Match, Rules, Seat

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


def practice_match(played: Match, number: int, moves: int, seat: int | None = None) -> Match:
    """Go on from round `number`, after so many `moves`; with `seat`, as the only human.

    Its later deals are new, so that practice shows no cards of the real match.
    """
    match = played.until(number, moves)
    match.seed = secrets.randbelow(DEAL_NUMBERS)
    if seat is not None:
        match.seats = tuple(
            Seat(who.name, HUMAN if index == seat else who.role if who.role in LEVELS else "hard")
            for index, who in enumerate(match.seats)
        )
    return match


def new_match(rules: Rules, seats: Sequence[Seat], seed: int | None = None) -> Match:
    """A match from `seed`, or from a fresh number that is short enough to tell a friend."""
    number = secrets.randbelow(DEAL_NUMBERS) if seed is None else seed
    return Match(rules, len(seats), number, seats)
