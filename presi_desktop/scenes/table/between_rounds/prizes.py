"""A row of cards for what has been won: medals, stars, what they unlock, and awards."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect

from presi_desktop.text import _, join_items

from ...stage.tween import ease_out
from ...toolkit.ui import theme
from ...toolkit.ui.canvas import Canvas
from ...toolkit.ui.form import Callback
from ...toolkit.ui.labels import draw_label, draw_paragraph
from ...toolkit.ui.layout import (
    Flex,
    Font,
    Height,
    Radius,
    Space,
    align,
    columns,
    cut_left,
    cut_top,
    pad,
)
from ...toolkit.ui.parts import draw_tile
from ...toolkit.ui.widgets import Ui

SHELF_HEIGHT = 86
_CARD, _PICTURE, _BUTTON = 72, 56, 100
_TEXT_WIDTHS, _TO_SPARE = range(110, 500, 20), 90
_TAG = 10  # how far it stands above the card
_RISING = 0.5  # seconds


class Prize(NamedTuple):
    picture: Callable[[Canvas, FRect], object]
    tag: str  # what kind of thing it is, or whose
    title: str
    text: str
    press: Callback | None = None
    key: str = "moment"  # of its button


class Shelf:
    """It shows as many as fit, and a button that turns to the others."""

    def __init__(self, prizes: Sequence[Prize]) -> None:
        self.prizes = prizes
        self._first = 0

    def draw(self, ui: Ui, room: FRect, time: float) -> None:
        """They rise at once, so that somebody who goes on quickly has seen them."""
        for prize in self.prizes:
            ui.describe(join_items(filter(None, [prize.tag, prize.title, prize.text])))
        room = cut_top(room, _TAG)[1].move_to(h=_CARD)
        widths = [_width(ui, prize) for prize in self.prizes]
        turns = sum(widths) > room.w
        room.w -= turns * _BUTTON
        first = self._first if turns else 0
        count = max(1, sum(end <= room.w for end in accumulate(widths[first:])))
        widths = widths[first : first + count]
        whole = min(room.w, sum(widths) + count * _TO_SPARE)
        cells = columns(
            align(room, whole, anchor="midright" if turns else "center"),
            *map(Flex, widths),
            gap=Space.S,
        )
        with ui.unspoken():
            for prize, cell in zip(self.prizes[first:], cells, strict=False):
                _draw_prize(ui, cell.move(0, Space.XL * (1 - ease_out(time / _RISING))), prize)
        if turns:
            button = FRect(room.right + Space.S, room.y, _BUTTON - Space.S, room.h)
            turn = partial(setattr, self, "_first", (first + count) % len(self.prizes))
            button = align(button, height=Height.LARGE)
            ui.button("prizes", button, _("More"), turn, size=Font.LABEL, repeats=True)


def _width(ui: Ui, prize: Prize) -> float:
    """The least in which its words fit, with the gap to the next."""
    frame, most = _PICTURE + 3 * Space.S, 2 if prize.title else 3
    fitting = (
        w for w in _TEXT_WIDTHS if len(ui.lines(prize.text, w - Space.XS, Font.TINY)) <= most
    )
    title = ui.text_width(prize.title, Font.LABEL) + Space.L  # A title may shrink a little.
    return frame + max(title, ui.pill_width(prize.tag, Font.TINY), next(fitting, _TEXT_WIDTHS[-1]))


def _draw_prize(ui: Ui, card: FRect, prize: Prize) -> None:
    if prize.press:
        card = draw_tile(ui, prize.key, card, prize.tag, prize.press)
    else:
        ui.paper(card, Radius.BOX)
    picture, words = cut_left(pad(card, Space.S, 0), _PICTURE, Space.XS)
    prize.picture(ui, align(picture, height=_PICTURE).move(-2, -1))
    tag = min(ui.pill_width(prize.tag, Font.TINY), words.w)
    at = words.x + tag / 2 - Space.XS, card.y - 1
    ui.pill(prize.tag, at, Font.TINY, theme.INK, theme.GOLD, width=tag)
    above = Font.SUBTITLE if prize.title else 0
    size = Font.TINY
    if not above and len(ui.lines(prize.text, words.w, Font.LABEL)) <= 2:
        size = Font.LABEL
    height = above + ui.paragraph_height(prize.text, words.w, size)
    title, text = cut_top(align(words, height=height).move(0, 2), above)
    draw_label(ui, title, prize.title, Font.LARGE, theme.GOLD, bold=True)
    draw_paragraph(ui, text, prize.text, size)
