"""The scroll that a decree is written on."""

from pygame import FRect

from ...toolkit.ui import theme
from ...toolkit.ui.layout import Space, align, cut_right, pad
from ...toolkit.ui.widgets import Ui

_ROLL = 22
_ROLLED, _ROLL_LIGHT, _WOOD = "#e3cf9e", "#f6e9c6", "#8a5a2b"


def draw_scroll(ui: Ui, rect: FRect, seal: float, sealed: bool = True) -> FRect:
    """It is rolled up at both sides, and has a `seal` of that size. Returns the room for words."""
    ui.paper(pad(rect, _ROLL / 2, Space.S), 2)
    for side in ("midleft", "midright"):
        roll = align(pad(rect, 0, Space.XS), _ROLL, anchor=side)
        if ui.high_contrast:
            ui.box(roll, theme.PAPER, Space.S, theme.LINE)
            continue
        ui.box(align(roll, _ROLL / 2, rect.h + Space.XS), _WOOD, Space.XS)
        ui.box(roll, _ROLLED, Space.XS + 2, theme.PAPER_EDGE)
        ui.box(align(pad(roll, 0, 2), _ROLL / 3).move(-2, 0), _ROLL_LIGHT, 2)
    corner, words = cut_right(pad(rect, _ROLL + Space.L, Space.M), seal, Space.M)
    if sealed:
        ui.emblem(
            "seal", align(corner, height=min(seal, corner.h), anchor="midbottom").center, seal
        )
    return words
