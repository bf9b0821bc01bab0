"""All that is one step away from the menu."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from presi_desktop.bots.roster import seating
from presi_desktop.text import _

from ..stage.coach_face import draw_coach
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui.form import Callback
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import Font, Height, Space, cut_bottom, grid, pad, span
from ..toolkit.ui.page import Choice, On, draw_page, footer
from ..toolkit.ui.parts import Picture, draw_tile
from ..toolkit.ui.pictures import draw_medal, draw_thing
from ..toolkit.ui.widgets import Ui
from .menu_pictures import draw_company

_WIDTH, _TILE, _ACROSS = 880, 170, 4


class MoreMenu(Scene):
    def __init__(self, stack: Stack, opens: Mapping[str, Callback]) -> None:
        """`opens` has an action for each tile's key, and for "quit"."""
        super().__init__(stack)
        self._opens = opens

    def draw(self, ui: Ui) -> None:
        body = draw_page(ui, _("More"), _WIDTH, span(2, _TILE, Space.L), on=On.FELT)
        tiles = self._tiles(ui)
        cells = grid(body, len(tiles), _TILE, _ACROSS, Space.L)
        for (key, label, picture), cell in zip(tiles, cells, strict=True):
            face = draw_tile(ui, key, cell, label, self._opens[key])
            name, room = cut_bottom(pad(face, Space.M), Height.SMALL)
            picture(room)
            draw_label(ui, name, label, Font.SUBTITLE, bold=True, anchor="center")
        leave = Choice("quit", _("Quit"), self._opens["quit"], icon="close")
        ui.form.default = "back"  # Enter must not quit.
        footer(ui, body, [Choice("back", _("Back"), self.back)], [leave])

    def _tiles(self, ui: Ui) -> list[tuple[str, str, Picture]]:
        def coach(room: FRect) -> None:
            draw_coach(ui, room.center, 0.9 * room.h)

        rivals = partial(draw_company, ui, self.profiles, seating(("easy", "normal", "hard")))
        return [
            ("new", _("Choose rivals"), rivals),
            ("tutorial", _("Tutorial"), coach),
            ("help", _("How to play"), partial(draw_thing, ui, "book")),
            ("puzzles", _("Puzzles"), partial(draw_thing, ui, "puzzle")),
            ("history", _("History"), partial(draw_thing, ui, "score_pad")),
            ("statistics", _("Statistics"), partial(draw_thing, ui, "chart")),
            ("rating", _("Your level"), partial(draw_thing, ui, "steps")),
            ("achievements", _("Achievements"), partial(draw_medal, ui, icon="crown")),
        ]
