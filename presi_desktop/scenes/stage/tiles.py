"""A card that is too small for its picture: just its rank and its suit."""

from pygame import FRect

from ..art.suits import suit_colour, suit_icon
from ..art.svg import mix
from ..toolkit.ui.canvas import Canvas

_PAPER, _FADED_PAPER, _INK = "#fbf7ee", "#dfe2d8", "#1c1a20"


def draw_tile(
    canvas: Canvas, rect: FRect, sign: str, suit: str, four_colour: bool, faded: bool = False
) -> None:
    """The suit is under the rank on an upright tile, and beside it on a wide one."""
    canvas.box(rect, _FADED_PAPER if faded else _PAPER, min(rect.size) / 7)
    ink = suit_colour(suit, four_colour, canvas.pack) if suit else _INK
    upright, at = rect.h > rect.w, rect.center
    size = min(rect.w * 0.72, rect.h * 0.5) if upright else rect.h * 0.68
    if suit:
        pip = size * 0.72
        at = (at[0], rect.y + rect.h * 0.3) if upright else (at[0] - pip / 2 - 0.5, at[1])
        spot = (at[0], rect.y + rect.h * 0.76) if upright else (rect.right - pip / 2 - 2, at[1])
        canvas.picture(suit_icon(suit, canvas.px(pip), ink, canvas.pack), spot)
    canvas.text(
        sign,
        at,
        size,
        mix(ink, _INK, 0.45 if canvas.high_contrast else 0.25),
        bold=True,
        anchor="center",
    )
