"""The main menu."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from presi_desktop.rules import parse_cards
from presi_desktop.settings.rule_files import DEFAULT_PRESET
from presi_desktop.wording import _, join_words, ngettext
from presi_desktop.wording.options import rule_set_label

from .game import Game
from .house_rules import HouseRules
from .how_to_play import HowToPlay
from .new_game import NewGame, quick_match
from .stack import Scene
from .stage.sprites import draw_card
from .stage.tween import Pose
from .table import sit_down
from .table_settings import TableSettings
from .ui import theme
from .ui.canvas import Point
from .ui.form import Action
from .ui.page import paint_felt
from .ui.widgets import Look, Ui

_SHOWPIECE = parse_cards("JC QD KS AH 2S")
_NAME = "Presi"


class _Entry(NamedTuple):
    key: str
    label: str
    action: Action
    icon: str


class Menu(Scene):
    def back(self) -> None:
        """There is nothing behind the menu."""

    def draw(self, ui: Ui) -> None:
        game = self.game
        paint_felt(ui, game.preferences.felt)
        zoom = min(1.25, ui.area.w / 960, ui.area.h / 600)
        x, y = ui.area.center
        self._draw_title(ui, (x - 205 * zoom, y), zoom)
        self._draw_buttons(ui, (x + 80 * zoom, y), zoom)

    def _entries(self) -> tuple[list[_Entry], list[_Entry]]:
        """The wide buttons under Play now, and the grid of smaller ones."""
        game = self.game

        def opening(scene: Callable[[Game], Scene]) -> Action:
            return lambda: game.stack.push(scene(game))

        wide = [_Entry("new", _("New game…"), opening(NewGame), "cards")]
        small = [
            _Entry("house_rules", _("House rules"), opening(HouseRules), "scroll"),
            _Entry("settings", _("Table settings"), opening(TableSettings), "settings"),
            _Entry("help", _("How to play"), self._help, "help"),
            _Entry("quit", _("Quit"), game.quit, "close"),
        ]
        return wide, small

    def _draw_buttons(self, ui: Ui, midleft: Point, zoom: float) -> None:
        wide, small = self._entries()
        width, gap = 360 * zoom, 10 * zoom
        first, tall, low = 76 * zoom, 52 * zoom, 44 * zoom
        height = first + len(wide) * (tall + gap) + gap + math.ceil(len(small) / 2) * (low + gap)
        rect = FRect(midleft[0], midleft[1] - height / 2, width, first)
        self._draw_play(ui, rect, zoom)
        for key, label, action, icon in wide:
            rect = FRect(rect.x, rect.bottom + gap, width, tall)
            ui.button(key, rect, label, action, Look.GLASS, icon=icon, size=17 * zoom)
        for index, (key, label, action, icon) in enumerate(small):
            row, column = divmod(index, 2)
            at = (rect.x + column * (width + gap) / 2, rect.bottom + 2 * gap + row * (low + gap))
            cell = FRect(at, ((width - gap) / 2, low))
            ui.button(key, cell, label, action, Look.GLASS, icon=icon, size=14 * zoom)

    def _draw_play(self, ui: Ui, rect: FRect, zoom: float) -> None:
        ui.button("play", rect, "", self._play, Look.PRIMARY, default=True)
        x, y, ink, room = *rect.center, theme.ON_GOLD, rect.w - 24
        at = (x + 14 * zoom, y - 11 * zoom)
        title = ui.text(_("Play now"), at, 21 * zoom, ink, bold=True, anchor="center", width=room)
        ui.icon("play", (title.x - 18 * zoom, title.centery), 22 * zoom, ink)
        ui.text(self._promise(), (x, y + 18 * zoom), 13 * zoom, ink, anchor="center", width=room)

    def _promise(self) -> str:
        """What Play now will start."""
        seats = quick_match(self.game).seats
        people = sum(seat.is_human for seat in seats)
        bots = len(seats) - people
        company = []
        if people:
            company.append(ngettext("{count} human", "{count} humans", people).format(count=people))
        if bots:
            company.append(ngettext("{count} bot", "{count} bots", bots).format(count=bots))
        found = self.game.rule_sets.get(self.game.last_table.rules_name)
        rules = rule_set_label(found.name if found else DEFAULT_PRESET)
        # The company comes first, so that a long name is what gets cut.
        return f"{join_words(company)} · {rules}"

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
        sit_down(self.game, quick_match(self.game))

    def _help(self) -> None:
        self.game.stack.push(HowToPlay(self.game, quick_match(self.game).rules))
