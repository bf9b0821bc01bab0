"""The cards that a player gave and received in the exchange."""

from pygame import FRect

from presi_desktop.table.exchange import exchanged_in
from presi_desktop.text import _, join_words
from presi_desktop.text.cards import cards_name

from ..art.cards import ASPECT
from ..stage.layout import Layout
from ..stage.sprites import draw_card
from ..stage.stage import Stage
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import FILL, Font, Space, cut_top, line_height, pad, rows

_WIDTH, _HEIGHT = 1.5, 0.92  # of each half, in pile widths


def _panel(layout: Layout, halves: int) -> FRect:
    panel = FRect(0, 0, _WIDTH * layout.pile_width, _HEIGHT * layout.pile_width * halves)
    return panel.move_to(midtop=(layout.swept.x, layout.pile_top))


def draw_exchange_summary(canvas: Canvas, stage: Stage) -> None:
    """It takes the place of the swept cards."""
    layout, view, names, style = stage.layout, stage.view, stage.names, stage.preferences
    transfers = exchanged_in(view, stage.events_finished)
    got = [each for each in transfers if each.receiver == view.seat]
    halves = [half for half in (got, [t for t in transfers if t.giver == view.seat]) if half]
    panel = _panel(layout, len(halves))
    canvas.paper(panel)
    for half, cell in zip(
        halves, rows(pad(panel, Space.S, Space.XS), *[FILL] * len(halves)), strict=True
    ):
        others = join_words([names[t.giver if half is got else t.receiver] for t in half])
        text = _("From {name}") if half is got else _("To {name}")
        words, room = cut_top(pad(cell, 0, 2), line_height(Font.LABEL), 2)
        colour = theme.GREEN if half is got else theme.RED
        text, cards = text.format(name=others), [card for each in half for card in each.cards]
        with canvas.unspoken():
            draw_label(canvas, words, text, Font.LABEL, colour, bold=True, anchor="center")
        canvas.describe(f"{text}: {cards_name(tuple(cards), canvas.pack)}", live=False)
        poses = layout.spread(len(cards), room.center, room.h / ASPECT, room.w)
        for card, pose in zip(cards, poses, strict=True):
            draw_card(canvas, card, pose, style)
