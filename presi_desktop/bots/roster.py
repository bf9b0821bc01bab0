"""The bots' names, portraits and styles."""

from collections.abc import Iterable, Sequence
from zlib import crc32

from ..rules import HUMAN, Seat
from .names import Style

# A name's position is the number of its portrait. Each level has six regulars of its own.
_NAMES = {
    "easy": ("Poppy", "Benny", "Lulu", "Otis", "Mimi", "Teo"),
    "normal": ("Carmen", "Hugo", "Amara", "Felix", "Noor", "Diego"),
    "hard": ("Ingrid", "Kenji", "Zora", "Marcel", "Priya", "Boris"),
    "expert": ("Vesper", "Augusto", "Mei", "Lazlo", "Odile", "Idris"),
}
BOT_NAMES = tuple(name for names in _NAMES.values() for name in names)
# In the order of the names. Most tables seat a level's first three, so those vary between levels.
_STYLES = {
    "easy": ("spender", "hoarder", "trickster", "patient", "singles", "big_sets"),
    "normal": ("trickster", "big_sets", "hoarder", "spender", "patient", "singles"),
    "hard": ("patient", "singles", "spender", "trickster", "hoarder", "big_sets"),
    "expert": ("hoarder", "big_sets", "trickster", "spender", "singles", "patient"),
}
_STYLE_OF = {
    name: Style(style)
    for level, names in _NAMES.items()
    for name, style in zip(names, _STYLES[level], strict=True)
}


def style_of(name: str) -> Style | None:
    """None for a name that is not on the roster."""
    return _STYLE_OF.get(name)


def regulars(level: str) -> tuple[str, ...]:
    return _NAMES[level]


def level_of(name: str) -> str:
    """The level among whose regulars `name` is."""
    return next(level for level, names in _NAMES.items() if name in names)


def portrait_number(name: str) -> int:
    if name in BOT_NAMES:
        return BOT_NAMES.index(name)
    return crc32(name.encode(errors="replace")) % len(BOT_NAMES)


def bot_name(level: str, taken: Iterable[str]) -> str:
    """A name from the level's own list that is not at the table yet, or else any free one."""
    seated = set(taken)
    return next(name for name in _NAMES.get(level, ()) + BOT_NAMES if name not in seated)


def seating(roles: Sequence[str]) -> tuple[Seat, ...]:
    """Seats for `roles`, with the bots named. Humans are left to be called by their number."""
    seats: list[Seat] = []
    for role in roles:
        name = "" if role == HUMAN else bot_name(role, (seat.name for seat in seats))
        seats.append(Seat(name, role))
    return tuple(seats)
