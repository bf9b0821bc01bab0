"""Asking for the screen out of turn. It lists everybody with cards, so it reveals no hand."""

from functools import partial

from presi_desktop.rules.legal import has_out_of_turn_moves
from presi_desktop.text import _, join_sentences

from ..toolkit.core.scene import Scene
from ..toolkit.ui import theme
from ..toolkit.ui.labels import draw_paragraph
from ..toolkit.ui.layout import Font, Height, Space, cut_left, cut_top, grid, line_height, span
from ..toolkit.ui.page import Choice, footer, sheet
from ..toolkit.ui.widgets import Ui
from .tabletop import Tabletop

_WIDTH = 520


def request_screen(top: Tabletop) -> None:
    top.table.lend_screen(None)
    top.stack.push(RequestScreenDialog(top))


class RequestScreenDialog(Scene):
    opaque = False

    def __init__(self, top: Tabletop) -> None:
        super().__init__(top.stack)
        self._stage, self._table = top.stage, top.table
        self._people = top.state.sharing.holders

    def draw(self, ui: Ui) -> None:
        count, text_height = len(self._people), 2 * line_height(Font.LABEL)
        height = text_height + Space.L + span((count + 1) // 2, Height.LARGE, Space.S)
        body = sheet(ui, _("Who wants the screen?"), _WIDTH, height)
        words, buttons = cut_top(body, text_height, Space.L)
        text = _("The game waits while they look at their cards.")
        if has_out_of_turn_moves(self._stage.view.rules):
            text = join_sentences(
                text, _("They may also play or discard out of turn, where the rules allow it.")
            )
        draw_paragraph(ui, words, text, Font.LABEL, theme.MUTED)
        cells = grid(buttons, count, Height.LARGE, across=2, gap=Space.S)
        for seat, cell in zip(self._people, cells, strict=True):
            face, button = cut_left(cell, cell.h, Space.XS)
            self.profiles.draw_portrait(ui, self._stage.seats[seat], seat, face.center, face.h)
            ui.button(f"seat{seat}", button, self._stage.names[seat], partial(self._choose, seat))
        footer(ui, body, right=[Choice("cancel", _("Cancel"), self.back)])

    def _choose(self, seat: int) -> None:
        self.back()
        self._table.lend_screen(seat)
