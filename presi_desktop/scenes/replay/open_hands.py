"""Every hand, face up at its seat, as small tiles that stay legible at a table of ten."""

import math
from collections.abc import Sequence

from pygame import FRect

from presi_desktop.rules import Card, View
from presi_desktop.rules.cards import JOKER, RANK_SIGNS
from presi_desktop.rules.combos import weakest_first

from ..art.suits import suit_colour, suit_icon
from ..stage.layout import Layout
from ..ui import theme
from ..ui.canvas import Canvas

_WIDTH, _HEIGHT = 15, 26


def draw_open_hands(canvas: Canvas, layout: Layout, views: Sequence[View], four: bool) -> None:
    zoom = layout.seat_zoom
    for seat, view in enumerate(views):
        if seat == layout.anchor or not view.hand:
            continue
        x, y = layout.seats[seat]
        beside = [abs(x - ox) - 12 for ox, oy in layout.seats if ox != x and abs(y - oy) < 80]
        room = min(2 * x - 12, 2 * (layout.width - x) - 12, *beside, 330)
        cards = weakest_first(view.hand, view.rules, view.revolution)
        rows = math.ceil(len(cards) / (room // (_WIDTH * zoom)))
        across = math.ceil(len(cards) / rows)
        for index, card in enumerate(cards):
            row, column = divmod(index, across)
            left = x + (column - across / 2) * _WIDTH * zoom
            top = y + (21 - (rows - row) * _HEIGHT) * zoom
            _draw_tile(canvas, card, FRect(left, top, _WIDTH * zoom + 1, _HEIGHT * zoom), four)


def _draw_tile(canvas: Canvas, card: Card, rect: FRect, four: bool) -> None:
    canvas.box(rect, theme.TEXT, 3, theme.FAINT)
    if card.rank == JOKER:
        canvas.icon("star", rect.center, rect.w - 1, theme.BLUE_DEEP)
        return
    colour, sign = suit_colour(card.suit, four), RANK_SIGNS[card.rank]
    size = rect.w * (0.72 if len(sign) > 1 else 0.92)
    canvas.text(
        sign, (rect.centerx, rect.y + rect.h * 0.3), size, colour, bold=True, anchor="center"
    )
    pip = suit_icon(card.suit, canvas.px(rect.w * 0.68), colour)
    canvas.picture(pip, (rect.centerx, rect.y + rect.h * 0.74))
