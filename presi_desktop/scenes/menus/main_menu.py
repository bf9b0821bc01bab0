"""The main menu."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from presi_desktop.rules import parse_cards
from presi_desktop.wording import _, join_words, ngettext
from presi_desktop.wording.options import rule_set_label
from presi_desktop.wording.players import seat_names

from ..core.scene import Scene
from ..core.services import Services
from ..help.scene import HowToPlay
from ..setup.last_table import quick_match, rule_set_or_default
from ..stage.sprites import draw_card
from ..stage.tween import Pose
from ..ui import theme
from ..ui.canvas import Point
from ..ui.coach_face import draw_face
from ..ui.form import Callback
from ..ui.page import paint_felt
from ..ui.widgets import Look, Ui
from . import navigation

_TITLE_CARDS = parse_cards("JC QD KS AH 2S")
_NAME = "Presi"
_OFFER_HEIGHT = 132


class _Entry(NamedTuple):
    key: str
    label: str
    action: Callback
    icon: str
    note: str = ""


class Menu(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.uncovered()

    def uncovered(self) -> None:
        self.services.scheduler.close()  # No bot is needed here. A later job starts a new worker.
        self._unfinished = self.services.history.latest_unfinished()
        self.form.set_focus(None)

    def back(self) -> None:
        """There is nothing behind the menu."""

    def draw(self, ui: Ui) -> None:
        services = self.services
        paint_felt(ui, services.preferences.cloth)
        zoom = min(1.25, ui.area.w / 960, ui.area.h / 600)
        x, y = ui.area.center
        self._draw_title(ui, (x - 205 * zoom, y), zoom)
        self._draw_buttons(ui, (x + 80 * zoom, y), zoom)

    def _entries(self) -> tuple[list[_Entry], list[_Entry]]:
        """The large buttons, and the grid of smaller ones."""
        services = self.services

        def opening(scene_for: Callable[[Services], Scene]) -> Callback:
            return lambda: services.stack.push(scene_for(services))

        large = [_Entry("play", _("Play now"), self._play, "play", self._play_now_note())]
        if kept := self._unfinished:
            note = " · ".join(
                [
                    _("Round {number}").format(number=kept.rounds + 1),
                    _("Practice") if kept.practice else rule_set_label(kept.rules_name),
                    ", ".join(seat_names(kept.seats)),
                ]
            )
            large.insert(
                0,
                _Entry(
                    "continue",
                    _("Continue"),
                    partial(navigation.resume, services, kept.id),
                    "history",
                    note,
                ),
            )
        small = [
            _Entry("new", _("New game…"), opening(navigation.new_game), "cards"),
            _Entry("house_rules", _("House rules"), opening(navigation.house_rules), "scroll"),
            _Entry("history", _("History"), opening(navigation.history), "history"),
            _Entry("statistics", _("Statistics"), opening(navigation.statistics), "chart"),
            _Entry("settings", _("Table settings"), opening(navigation.table_settings), "settings"),
            _Entry("help", _("How to play"), self._help, "help"),
            _Entry("quit", _("Quit"), partial(navigation.quit_or_warn, services), "close"),
        ]
        if services.tutorial.tutorial_offered:
            lessons = opening(partial(navigation.lessons, play_for_real=self._play))
            small.insert(-2, _Entry("tutorial", _("Tutorial"), lessons, "hint"))
        return large, small

    def _draw_buttons(self, ui: Ui, midleft: Point, zoom: float) -> None:
        large, small = self._entries()
        width, gap, tall, low = 360 * zoom, 10 * zoom, 72 * zoom, 46 * zoom
        offer = 0 if self.services.tutorial.tutorial_offered else _OFFER_HEIGHT * zoom + gap
        height = len(large) * (tall + gap) + offer + math.ceil(len(small) / 2) * (low + gap)
        for index, entry in enumerate(large):
            rect = FRect(midleft[0], midleft[1] - height / 2 + index * (tall + gap), width, tall)
            self._draw_large(ui, rect, entry, index == 0, zoom)
        if offer:
            rect = FRect(rect.x, rect.bottom + gap, width, offer - gap)
            self._draw_offer(ui, rect, zoom)
        for index, (key, label, action, icon, _note) in enumerate(small):
            row, column = divmod(index, 2)
            at = (rect.x + column * (width + gap) / 2, rect.bottom + 2 * gap + row * (low + gap))
            alone = index == len(small) - 1 and column == 0
            cell = FRect(at, (width if alone else (width - gap) / 2, low))
            ui.button(key, cell, label, action, Look.GLASS, icon=icon, size=14 * zoom)

    def _draw_large(self, ui: Ui, rect: FRect, entry: _Entry, main: bool, zoom: float) -> None:
        look, ink = (Look.PRIMARY, theme.ON_GOLD) if main else (Look.GLASS, theme.TEXT)
        ui.button(entry.key, rect, "", entry.action, look, default=main)
        x, y, room = *rect.center, rect.w - 24
        at = (x + 14 * zoom, y - 10 * zoom)
        title = ui.text(entry.label, at, 20 * zoom, ink, bold=True, anchor="center", width=room)
        ui.icon(entry.icon, (title.x - 18 * zoom, title.centery), 21 * zoom, ink)
        ui.text(entry.note, (x, y + 17 * zoom), 13 * zoom, ink, anchor="center", width=room)

    def _draw_offer(self, ui: Ui, rect: FRect, zoom: float) -> None:
        ui.box(rect, theme.PANEL, 12, theme.GOLD)
        inner = rect.inflate(-28 * zoom, -28 * zoom)
        draw_face(ui, (inner.x + 26 * zoom, inner.y + 25 * zoom), 48 * zoom)
        x, room = inner.x + 66 * zoom, inner.w - 66 * zoom
        heading, words = _("New to President?"), _("I'll show you in about five minutes.")
        ui.text(heading, (x, inner.y + 13 * zoom), 18 * zoom, theme.GOLD, bold=True, width=room)
        ui.text(words, (x, inner.y + 38 * zoom), 14 * zoom, width=room)
        yes = FRect(inner.x, inner.bottom - 40 * zoom, inner.w * 0.6, 40 * zoom)
        no = FRect(yes.right + 8 * zoom, yes.y, inner.w * 0.4 - 8 * zoom, yes.h)
        ui.button("learn", yes, _("Learn to play"), self._learn, Look.CHOSEN, size=15 * zoom)
        ui.button("no_thanks", no, _("No thanks"), self._decline, size=14 * zoom)

    def _learn(self) -> None:
        self.services.remember_offer()
        navigation.begin_tutorial(self.services, self._play)

    def _decline(self) -> None:
        self.services.remember_offer()
        self.form.set_focus(None)

    def _play_now_note(self) -> str:
        """What Play now will start."""
        seats = quick_match(self.services).seats
        people = sum(seat.is_human for seat in seats)
        bots = len(seats) - people
        company = []
        if people:
            company.append(ngettext("{count} human", "{count} humans", people).format(count=people))
        if bots:
            company.append(ngettext("{count} bot", "{count} bots", bots).format(count=bots))
        # The company comes first, so that a long name is what gets cut.
        return f"{join_words(company)} · {rule_set_label(self._rules_name())}"

    def _rules_name(self) -> str:
        return rule_set_or_default(self.services, self.services.last_table.rules_name).name

    def _draw_title(self, ui: Ui, centre: Point, zoom: float) -> None:
        x, y = centre
        for index, card in enumerate(_TITLE_CARDS):
            turn = math.radians((index - 2) * 13)
            at = (x + 290 * zoom * math.sin(turn), y + zoom * (180 - 290 * math.cos(turn)))
            draw_card(
                ui, card, Pose(*at, 140 * zoom, -math.degrees(turn)), self.services.preferences
            )
        for drop, colour in ((4, "#06130d"), (0, theme.GOLD)):
            at = (x, y + (112 + drop) * zoom)
            title = ui.text(_NAME, at, 108 * zoom, colour, bold=True, anchor="center")
        ui.emblem("president", (title.right - 16 * zoom, y + 66 * zoom), 52 * zoom)
        tagline = _("Rise to President. Or take out the trash.")
        ui.text(tagline, (x, y + 186 * zoom), 17 * zoom, anchor="center", width=460 * zoom)

    def _play(self) -> None:
        navigation.start_match(self.services, quick_match(self.services), self._rules_name())

    def _help(self) -> None:
        self.services.stack.push(HowToPlay(self.services, quick_match(self.services).rules))
