"""What left a player's hand in the exchange, and what came."""

from collections.abc import Sequence

from presi_desktop.rules import View
from presi_desktop.settings.preferences import Preferences
from presi_desktop.wording import _

from ..art.cards import ASPECT
from ..stage.layout import Layout
from ..stage.sprites import draw_card
from ..ui import theme
from ..ui.canvas import Canvas, centred


def draw_exchange_summary(
    canvas: Canvas, layout: Layout, view: View, names: Sequence[str], style: Preferences
) -> None:
    column = min(190, (layout.table.w - 250) / len(view.transfers))
    width = layout.pile_width * 0.82
    centre = (layout.centre[0], layout.centre[1] + 18)
    panel = centred(centre, column * len(view.transfers) + 24, width * ASPECT + 86)
    canvas.panel(panel)
    for index, transfer in enumerate(view.transfers):
        x, came = panel.x + 12 + (index + 0.5) * column, transfer.receiver == view.seat
        if came:
            verb, whom = _("You got"), _("from {name}").format(name=names[transfer.giver])
        else:
            verb, whom = _("You gave"), _("to {name}").format(name=names[transfer.receiver])
        colour = theme.GREEN if came else theme.RED
        canvas.text(verb, (x, panel.y + 22), 16, colour, bold=True, anchor="center", width=column)
        canvas.text(whom, (x, panel.y + 43), 13, theme.MUTED, anchor="center", width=column - 8)
        middle = (x, panel.y + 66 + width * ASPECT / 2)
        poses = layout.spread(len(transfer.cards), middle, width, column - 20)
        for card, pose in zip(transfer.cards, poses, strict=True):
            draw_card(canvas, card, pose, style)
