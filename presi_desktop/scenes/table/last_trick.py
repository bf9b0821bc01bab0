"""The last trick, laid out play by play."""

from collections.abc import Sequence

from presi_desktop.rules import Event
from presi_desktop.rules.cards import format_cards
from presi_desktop.rules.events import Cleared, Played
from presi_desktop.text import _
from presi_desktop.text.events import sentence

from ..stage.layout import Layout
from ..stage.plays import draw_plays
from ..stage.stage import Stage
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import centred
from ..toolkit.ui.form import Callback, Control
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import Font, Height, Radius, Space, align, cut_bottom, cut_left, grid, pad
from ..toolkit.ui.page import Choice, footer, sheet
from ..toolkit.ui.parts import list_height
from ..toolkit.ui.widgets import Look, Ui

_WIDTH = 760
_MOST_ACROSS, _CELL_HEIGHT = 4, 140


def declare_last_trick(ui: Ui, layout: Layout, show: Callback) -> None:
    """Make the swept cards a button."""
    x, y, width, _angle = layout.swept
    rect = centred((x, y + Space.S), width * 2.2, width * 2.2)
    if ui.declare(Control("last_trick", rect, _("Last trick"), show), Radius.BOX):
        ui.box(rect, None, Radius.BOX, theme.GOLD)


def last_trick(log: Sequence[Event]) -> tuple[list[Played], Event]:
    """Its plays, and the clear that ended it."""
    ends = [0, *(index for index, event in enumerate(log) if isinstance(event, Cleared))]
    return [event for event in log[ends[-2] : ends[-1]] if isinstance(event, Played)], log[ends[-1]]


def show_last_trick(stack: Stack, stage: Stage) -> None:
    stack.push(LastTrick(stack, stage))


class LastTrick(Scene):
    opaque = False

    def __init__(self, stack: Stack, stage: Stage) -> None:
        super().__init__(stack)
        self._stage = stage
        self._plays, cleared = last_trick(stage.view.log[: stage.shown.events_shown])
        self._ending = sentence(cleared, stage.names, stage.view, stage.terms)

    def draw(self, ui: Ui) -> None:
        stage, count = self._stage, len(self._plays)
        across = min(count, _MOST_ACROSS)
        height = list_height(-(-count // across), _CELL_HEIGHT, Space.S)
        body = sheet(ui, _("Last trick"), _WIDTH, height)
        with ui.scrolling("plays", body, height) as top:
            room = align(body, body.w * across / _MOST_ACROSS).move_to(y=top)
            for play, cell in zip(
                self._plays, grid(room, count, _CELL_HEIGHT, across, Space.S), strict=True
            ):
                won = play is self._plays[-1]
                ui.box(
                    cell,
                    theme.GOLD_WASH if won else theme.STRIPE,
                    Radius.BOX,
                    theme.GOLD if won else None,
                )
                who, cards = cut_bottom(pad(cell, Space.S), Height.SMALL - Space.S, Space.XS)
                draw_plays(
                    ui,
                    cards,
                    format_cards(play.combo.cards),
                    stage.preferences.four_colour,
                    ui.pack,
                )
                face, name = cut_left(who, who.h, Space.S)
                self.profiles.draw_portrait(
                    ui, stage.seats[play.seat], play.seat, face.center, face.h
                )
                with ui.unspoken():
                    draw_label(ui, name, stage.names.label(play.seat), Font.LABEL, bold=True)
                ui.describe(sentence(play, stage.names, stage.view, ui.terms))
        beside = footer(ui, body, right=[Choice("close", _("Close"), self.back, Look.PRIMARY)])
        draw_label(ui, beside, self._ending, Font.BODY, theme.MUTED)
