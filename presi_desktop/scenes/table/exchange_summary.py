"""The cards that a player gave and received in the exchange."""

from collections.abc import Sequence

from presi_desktop.rules import View
from presi_desktop.rules.events import Payment
from presi_desktop.rules.view import Transfer
from presi_desktop.settings.preferences import Preferences
from presi_desktop.wording import _

from ..art.cards import ASPECT
from ..stage.layout import Layout
from ..stage.sprites import draw_card
from ..ui import theme
from ..ui.canvas import Canvas, centred
from ..ui.labels import draw_label
from ..ui.layout import FILL, Font, Space, columns, cut_top, line_height, pad, text_rows

_WIDEST_COLUMN = 190
_CLEAR_OF_SEATS = 125  # at each side of the table
_CARD_SCALE = 0.82  # of a card on the pile


def exchanged(view: View) -> list[Transfer]:
    return [transfer for transfer in view.transfers if transfer.cause is not Payment.EFFECT]


def draw_exchange_summary(
    canvas: Canvas, layout: Layout, view: View, names: Sequence[str], style: Preferences
) -> None:
    transfers = exchanged(view)
    count, card_width = len(transfers), layout.pile_width * _CARD_SCALE
    width = min(_WIDEST_COLUMN * count, layout.table.w - 2 * _CLEAR_OF_SEATS)
    heading = line_height(Font.LARGE) + line_height(Font.SMALL)
    inner = centred(layout.centre, width, heading + Space.M + card_width * ASPECT).move(0, Space.L)
    canvas.panel(pad(inner, -Space.M, -Space.L))
    for transfer, column in zip(transfers, columns(inner, *[FILL] * count), strict=True):
        if transfer.receiver == view.seat:
            verb, colour = _("You got"), theme.GREEN
            whom = _("from {name}").format(name=names[transfer.giver])
        else:
            verb, colour = _("You gave"), theme.RED
            whom = _("to {name}").format(name=names[transfer.receiver])
        words, cards = cut_top(pad(column, Space.XS, 0), heading, Space.M)
        top, bottom = text_rows(words, Font.LARGE, Font.SMALL)
        draw_label(canvas, top, verb, Font.LARGE, colour, bold=True, anchor="center")
        draw_label(canvas, bottom, whom, Font.SMALL, theme.MUTED, anchor="center")
        poses = layout.spread(len(transfer.cards), cards.center, card_width, cards.w - Space.M)
        for card, pose in zip(transfer.cards, poses, strict=True):
            draw_card(canvas, card, pose, style)
