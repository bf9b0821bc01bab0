"""The figures behind a review, for the keen."""

from collections.abc import Sequence

from presi_desktop.text import _

from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import Font, Height, Space, grid, left_of
from ..toolkit.ui.page import Choice, footer, sheet
from ..toolkit.ui.parts import draw_rule
from ..toolkit.ui.widgets import Look, Ui

_WIDTH = 660


class FiguresSheet(Scene):
    opaque = False

    def __init__(self, stack: Stack, about: str, figures: Sequence[tuple[str, str]]) -> None:
        super().__init__(stack)
        self._about = about
        self._figures = figures

    def draw(self, ui: Ui) -> None:
        count = len(self._figures)
        body = sheet(ui, _("The figures"), _WIDTH, count * Height.MEDIUM, self._about)
        for (name, value), row in zip(self._figures, grid(body, count, Height.MEDIUM), strict=True):
            width = ui.text_width(value, Font.LARGE, True)
            figure = row.move_to(x=row.right - width, w=width + 1)
            draw_label(ui, left_of(figure, row, Space.L), name, Font.LARGE)
            draw_label(ui, figure, value, Font.LARGE, theme.GOLD, bold=True)
            draw_rule(ui, row)
        rest = footer(ui, body, right=[Choice("ok", _("OK"), self.back, Look.PRIMARY)])
        note = _("Judged by what you could know at the time, not by how the cards lay.")
        draw_label(ui, rest, note, Font.SMALL, theme.MUTED)
