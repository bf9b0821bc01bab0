"""Who takes a seat: a person, or a bot of some level."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.bots import LEVELS
from presi_desktop.rules import HUMAN
from presi_desktop.storage.portraits import Portrait
from presi_desktop.text import _
from presi_desktop.text.players import role_help, role_name

from ..toolkit.core.portraits import draw_face
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import FILL, Font, Icon, Space, align, columns, line_height, pad, rows
from ..toolkit.ui.page import Choice, footer, sheet
from ..toolkit.ui.parts import draw_tile
from ..toolkit.ui.widgets import Ui

ROLES = (HUMAN, *LEVELS)
_SIZE = (920, 260)
_FACE = 96


class RolePicker(Scene):
    opaque = False

    def __init__(
        self,
        stack: Stack,
        current: str,
        face_of: Callable[[str], Portrait],
        chosen: Callable[[str], object],
    ) -> None:
        super().__init__(stack)
        self._current = current
        self._faces = {role: face_of(role) for role in ROLES}
        self._chosen = chosen
        self.form.focus = current

    def draw(self, ui: Ui) -> None:
        body = sheet(ui, _("Who sits here?"), *_SIZE)
        for role, cell in zip(ROLES, columns(body, *[FILL] * len(ROLES), gap=Space.M), strict=True):
            choose = partial(self._choose, role)
            card = draw_tile(ui, role, cell, role_name(role), choose, role == self._current)
            ui.explain(role, role_help(role))
            sizes = _FACE, line_height(Font.HEADING), Icon.SMALL, FILL
            face, name, stars, words = rows(pad(card, Space.S, Space.M), *sizes, gap=Space.XS)
            draw_face(ui, self._faces[role], face.center, _FACE)
            with ui.unspoken():
                draw_label(ui, name, role_name(role), Font.HEADING, bold=True, anchor="center")
                draw_paragraph(ui, words, role_help(role), Font.SMALL, theme.MUTED, centre=True)
            _draw_strength(ui, stars, role)
        footer(ui, body, [Choice("cancel", _("Cancel"), self.back)])

    def _choose(self, role: str) -> None:
        self.back()
        self._chosen(role)


def _draw_strength(ui: Ui, row: FRect, role: str) -> None:
    count = ROLES.index(role)
    for cell in columns(align(row, count * row.h), *[row.h] * count):
        ui.icon("full_star", cell.center, row.h, theme.GOLD)
