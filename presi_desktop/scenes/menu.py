"""The main menu."""

import math

from pygame import FRect

from presi_desktop.rules import Rules, parse_cards
from presi_desktop.session.cast import new_match
from presi_desktop.wording import _

from .how_to_play import HowToPlay
from .new_game import FIRST_SEATING, NewGame
from .stack import Scene
from .stage.sprites import draw_card
from .stage.tween import Pose
from .table import sit_down
from .ui import theme
from .ui.canvas import Point
from .ui.form import Action
from .ui.page import paint_felt
from .ui.widgets import Look, Ui

_SHOWPIECE = parse_cards("JC QD KS AH 2S")
_NAME = "Presi"


class Menu(Scene):
    def back(self) -> None:
        """There is nothing behind the menu."""

    def draw(self, ui: Ui) -> None:
        game = self.game
        paint_felt(ui, game.preferences.felt)
        zoom = min(1.25, ui.area.w / 960, ui.area.h / 600)
        x, y = ui.area.center
        self._draw_title(ui, (x - 190 * zoom, y), zoom)
        entries: list[tuple[str, str, Action, str]] = [
            ("play", _("Play now"), self._play, "play"),
            ("new", _("New game…"), lambda: game.stack.push(NewGame(game)), "cards"),
            ("help", _("How to play"), lambda: game.stack.push(HowToPlay(game, Rules())), "help"),
            ("quit", _("Quit"), game.quit, "close"),
        ]
        step = 58 * zoom
        top = y - step * len(entries) / 2
        for index, (key, label, action, icon) in enumerate(entries):
            rect = FRect(x + 120 * zoom, top + index * step, 280 * zoom, step - 10 * zoom)
            look = Look.GLASS if index else Look.PRIMARY
            ui.button(key, rect, label, action, look, icon=icon, size=17 * zoom, default=not index)

    def _draw_title(self, ui: Ui, centre: Point, zoom: float) -> None:
        x, y = centre
        for index, card in enumerate(_SHOWPIECE):
            turn = math.radians((index - 2) * 13)
            at = (x + 290 * zoom * math.sin(turn), y + zoom * (180 - 290 * math.cos(turn)))
            draw_card(ui, card, Pose(*at, 140 * zoom, -math.degrees(turn)), self.game.preferences)
        for drop, colour in ((4, "#06130d"), (0, theme.GOLD)):
            at = (x, y + (112 + drop) * zoom)
            title = ui.text(_NAME, at, 108 * zoom, colour, bold=True, anchor="center")
        ui.emblem("president", (title.right - 16 * zoom, y + 66 * zoom), 52 * zoom)
        tagline = _("Rise to President. Or take out the trash.")
        ui.text(tagline, (x, y + 186 * zoom), 17 * zoom, anchor="center", width=460 * zoom)

    def _play(self) -> None:
        sit_down(self.game, new_match(Rules(), FIRST_SEATING))
