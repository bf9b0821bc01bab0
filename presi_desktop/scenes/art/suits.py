"""The four suit signs and their colours."""

from functools import lru_cache

from pygame import Surface

from presi_desktop.scenes.art.svg import fill, paint, place, render

BLACK = "#1a2029"
RED = "#c42233"
_TWO_COLOURS = {"C": BLACK, "D": RED, "H": RED, "S": BLACK}
_FOUR_COLOURS = {"C": "#17753f", "D": "#1b5cbf", "H": RED, "S": BLACK}

# Each is 100 high and centred on the origin.
OUTLINES = {
    "C": "M0-50C13-50 23-40 23-28C23-21 20-15 15-10C31-19 49-9 49 9C49 22 39 32 27 32"
    "C17 32 9 27 4 19C5 34 9 43 18 50H-18C-9 43-5 34-4 19C-9 27-17 32-27 32"
    "C-39 32-49 22-49 9C-49-9-31-19-15-10C-20-15-23-21-23-28C-23-40-13-50 0-50Z",
    "D": "M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50Z",
    "H": "M0 48C-12 27-47 6-47-21C-47-37-36-46-24-46C-12-46-3-38 0-27C3-38 12-46 24-46"
    "C36-46 47-37 47-21C47 6 12 27 0 48Z",
    "S": "M0-50C12-29 45-13 45 11C45 24 36 32 25 32C16 32 8 28 4 20C5 34 9 43 18 50H-18"
    "C-9 43-5 34-4 20C-8 28-16 32-25 32C-36 32-45 24-45 11C-45-13-12-29 0-50Z",
}
STAR = "M0-48L13-16L48-13L21 10L30 44L0 26L-30 44L-21 10L-48-13L-13-16Z"


def suit_colour(suit: str, four_colour: bool = False) -> str:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def pip(suit: str, x: float, y: float, size: float, colour: str, turn: float = 0) -> str:
    """Markup for a suit sign centred on (x, y)."""
    return place(fill(OUTLINES[suit], colour), x, y, size / 100, turn)


@lru_cache(maxsize=64)
def suit_icon(suit: str, size: int, colour: str) -> Surface:
    return render(pip(suit, 50, 50, 98, paint(colour)), (size, size))
