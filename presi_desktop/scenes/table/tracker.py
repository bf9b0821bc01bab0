"""The card tracker: the cards that the viewer has not seen, from the weakest rank up."""

from pygame import FRect

from presi_desktop.rules import Card, Cards
from presi_desktop.rules.cards import JOKER, SUITS, by_rank
from presi_desktop.rules.combos import ranks_in_play
from presi_desktop.rules.plays import suits_matter
from presi_desktop.rules.view import View
from presi_desktop.table import TableState
from presi_desktop.text import _
from presi_desktop.text.cards import rank_sign
from presi_desktop.text.spoken import unseen_text

from ..art.suits import suit_colour, suit_icon
from ..stage.centre import ON_FELT
from ..stage.layout import TRACKER_HEIGHT
from ..stage.stage import Stage
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import FILL, Font, Radius, Space, columns, cut_top, grid, pad

_WIDTH = 33  # of a rank, in the smallest window


def tracked_ranks(view: View) -> list[int]:
    """Weakest first, in the order that is in force."""
    return [
        *ranks_in_play(view.rules)[:: -1 if view.reversed else 1],
        *[JOKER] * bool(view.deck[1]),
    ]


def draw_tracker(canvas: Canvas, state: TableState, stage: Stage) -> None:
    shown = stage.shown
    view = shown.view
    if view.seat != state.view.seat or not state.hand_is_live or not any(shown.counts):
        return
    if canvas.transcript:
        canvas.describe(unseen_text(view, canvas.pack), live="tracker" in state.fixed)
    with canvas.unspoken():
        _draw_strip(canvas, stage)


def _draw_strip(canvas: Canvas, stage: Stage) -> None:
    layout, shown = stage.layout, stage.shown
    view = shown.view
    unseen, ranks = by_rank(view.unseen), tracked_ranks(view)
    zoom = layout.tracker_zoom
    strip = FRect(0, 0, _WIDTH * zoom * len(ranks), TRACKER_HEIGHT * zoom)
    strip.midbottom = (layout.centre[0], layout.pile_top - Space.S)
    if not layout.covered:
        at = (strip.left - Space.S, strip.centery)
        width, text = layout.flank + Space.XL * 3 - strip.w / 2, _("Not seen yet")
        canvas.text(text, at, Font.TINY * zoom, ON_FELT, anchor="midright", width=width)
    for rank, cell in zip(ranks, columns(strip, *[FILL] * len(ranks), gap=2), strict=True):
        cards = unseen.get(rank, ())
        canvas.box(cell, theme.TEXT if cards else theme.GLASS, Radius.SMALL)
        top, bottom = cut_top(pad(cell, 1), cell.h * 0.45)
        ink = theme.INK if cards else theme.FAINT
        sign = rank_sign(rank, canvas.pack)
        draw_label(canvas, top, sign, Font.LARGE * zoom, ink, bold=True, anchor="center")
        if cards and rank != JOKER and suits_matter(view.rules):
            _draw_suits(canvas, bottom, cards, stage.preferences.four_colour)
        else:
            text, ink = (f"×{len(cards)}", theme.BLUE_DEEP) if cards else ("–", ink)
            draw_label(canvas, bottom, text, Font.BODY * zoom, ink, bold=True, anchor="center")


def _draw_suits(canvas: Canvas, room: FRect, cards: Cards, four_colour: bool) -> None:
    """Each suit keeps its corner. One of which two cards are left is doubled."""
    for suit, cell in zip(
        SUITS, grid(pad(room, 1, 0), len(SUITS), room.h / 2 - 0.5, across=2), strict=True
    ):
        count, colour = (
            cards.count(Card(cards[0].rank, suit)),
            suit_colour(suit, four_colour, canvas.pack),
        )
        pip = suit_icon(
            suit, canvas.px(cell.h * (0.98 if count == 1 else 0.72)), colour, canvas.pack
        )
        for copy in range(count):
            canvas.picture(
                pip, (cell.centerx + (copy - (count - 1) / 2) * cell.w / 2.2, cell.centery)
            )
