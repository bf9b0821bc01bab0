"""Every hand, face up at its seat, as small tiles that stay legible at a table of ten."""

import math
from collections.abc import Sequence

from pygame import FRect

from presi_desktop.rules import Card, View
from presi_desktop.rules.cards import JOKER
from presi_desktop.rules.combos import weakest_first
from presi_desktop.wording.cards import rank_sign
from presi_desktop.wording.packs import pack_shown

from ..art.suits import suit_colour, suit_icon
from ..stage.layout import Layout
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.layout import Space, grid

_WIDTH, _HEIGHT = 15, 26
_WIDEST_HAND = 330
_SAME_ROW = 80  # Seats closer than this in height share the width between them.
_ABOVE_PLATE = 21  # from a seat's centre down to the bottom of its tiles


def draw_open_hands(
    canvas: Canvas, layout: Layout, views: Sequence[View], four_colour: bool
) -> None:
    zoom = layout.seat_zoom
    width, height = _WIDTH * zoom, _HEIGHT * zoom
    for seat, view in enumerate(views):
        if seat == layout.anchor or not view.hand:
            continue
        x, y = layout.seats[seat]
        beside = [abs(x - ox) for ox, oy in layout.seats if ox != x and abs(y - oy) < _SAME_ROW]
        room = min(min(2 * x, 2 * (layout.width - x), *beside) - Space.M, _WIDEST_HAND)
        cards = weakest_first(view.hand, view.rules, view.revolution)
        down = math.ceil(len(cards) / (room // width))
        across = math.ceil(len(cards) / down)
        hand = FRect(0, 0, across * width, down * height)
        hand.midbottom = (x, y + _ABOVE_PLATE * zoom)
        for card, tile in zip(cards, grid(hand, len(cards), height, across), strict=True):
            _draw_tile(canvas, card, tile.inflate(1, 0), four_colour)  # Neighbours share a border.


def _draw_tile(canvas: Canvas, card: Card, rect: FRect, four_colour: bool) -> None:
    canvas.box(rect, theme.TEXT, 3, theme.FAINT)
    if card.rank == JOKER:
        canvas.icon("star", rect.center, rect.w - 1, theme.BLUE_DEEP)
        return
    colour, sign = suit_colour(card.suit, four_colour, pack_shown()), rank_sign(card.rank)
    size = rect.w * (0.72 if len(sign) > 1 else 0.92)
    canvas.text(
        sign, (rect.centerx, rect.y + rect.h * 0.3), size, colour, bold=True, anchor="center"
    )
    pip = suit_icon(card.suit, canvas.px(rect.w * 0.68), colour, pack_shown())
    canvas.picture(pip, (rect.centerx, rect.y + rect.h * 0.74))
