"""The suit signs of both packs, and their colours."""

from functools import lru_cache

from pygame import Surface

from presi_desktop.text.packs import Pack

from .svg import circle, dot, fill, paint, place, render

BLACK = "#1a2029"
RED = "#c42233"
_TWO_COLOURS = {"C": BLACK, "D": RED, "H": RED, "S": BLACK}
_FOUR_COLOURS = {"C": "#17753f", "D": "#1b5cbf", "H": RED, "S": BLACK}
_SPANISH_COLOURS = {"C": "#1d6f38", "D": "#965a00", "H": RED, "S": "#1b4c9e"}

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
# Stouter than the pips of the Spanish pack, so that they can be told apart at a few pixels.
_SPANISH_SIGNS = {
    "C": "M-8 52Q-12 20-16 8L-29-4L-23-13L-18-10C-30-42-18-60 0-60C20-60 27-42 19-16L29-20L33-10"
    "L14 6Q10 28 8 52Q0 60-8 52Z",
    "D": circle(0, 0, 48) + circle(0, 0, 36) + "M0-28L8-8L28 0L8 8L0 28L-8 8L-28 0L-8-8Z",
    "H": "M-40-48H40C42-14 28 4 8 10V28Q12 37 29 39V50H-29V39Q-12 37-8 28V10C-28 4-42-14-40-48Z",
    "S": "M0-66L13-44V14H31V28H7V44Q15 58 0 61Q-15 58-7 44V28H-31V14H-13V-44Z",
}
_SPANISH_SIGN_TILTS = {"C": 28, "S": 32}


def suit_colour(suit: str, four_colour: bool, pack: Pack) -> str:
    """The Spanish pack always has four colours."""
    if pack is Pack.SPANISH:
        return _SPANISH_COLOURS[suit]
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def pip(suit: str, x: float, y: float, size: float, colour: str, turn: float = 0) -> str:
    """Markup for a suit sign centred on (x, y)."""
    return place(fill(OUTLINES[suit], colour), x, y, size / 100, turn)


def suit_sign(suit: str, x: float, y: float, size: float, colour: str, pack: Pack) -> str:
    """Markup for the plain sign that stands under a card's index."""
    if pack is Pack.USUAL:
        return pip(suit, x, y, size, colour)
    ground = dot(0, 0, 42, "#f7c948") if suit == "D" else ""
    sign = ground + fill(_SPANISH_SIGNS[suit], colour)
    return place(sign, x, y, size / 100, _SPANISH_SIGN_TILTS.get(suit, 0))


@lru_cache(maxsize=64)
def suit_icon(suit: str, size: int, colour: str, pack: Pack) -> Surface:
    return render(suit_sign(suit, 50, 50, 98, paint(colour), pack), (size, size))
