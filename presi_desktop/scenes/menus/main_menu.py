"""The main menu."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from presi_desktop.rules import parse_cards
from presi_desktop.wording import _, join_words, ngettext
from presi_desktop.wording.options import rule_set_label
from presi_desktop.wording.players import seat_name, seat_names

from ..core.scene import Scene
from ..core.services import Services
from ..core.stack import SMALLEST
from ..help.scene import HowToPlay
from ..setup.last_table import quick_match, rule_set_or_default
from ..stage.sprites import draw_card
from ..stage.tween import Pose
from ..ui import theme
from ..ui.coach_face import draw_coach
from ..ui.form import Callback
from ..ui.labels import draw_label
from ..ui.layout import (
    FILL,
    Flex,
    Font,
    Height,
    Icon,
    Radius,
    Space,
    align,
    columns,
    cut_bottom,
    cut_left,
    grid,
    pad,
    rows,
    span,
    text_rows,
)
from ..ui.page import paint_felt
from ..ui.widgets import Look, Ui
from . import navigation

_TITLE_CARDS = parse_cards("JC QD KS AH 2S")
_NAME = "Presi"
_MOST_ZOOM = 1.25
# Sizes in the smallest window. A larger one zooms the whole menu.
_TITLE_WIDTH = 460
_BUTTONS_WIDTH = 360
_LARGE_BUTTON = 64
_OFFER_HEIGHT = 124
_COACH_FACE = 48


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
        self.services.party_for_now()
        self.services.refresh_portraits()
        self.form.set_focus(None)

    def back(self) -> None:
        """There is nothing behind the menu."""

    def draw(self, ui: Ui) -> None:
        paint_felt(ui, self.services.preferences.cloth)
        zoom = min(_MOST_ZOOM, ui.area.w / SMALLEST[0], ui.area.h / SMALLEST[1])
        page = pad(align(ui.area, SMALLEST[0] * zoom), 2 * Space.XL * zoom, 0)
        title, _gap, buttons = columns(page, _TITLE_WIDTH * zoom, FILL, _BUTTONS_WIDTH * zoom)
        self._draw_title(ui, title, zoom)
        self._draw_buttons(ui, buttons, zoom)

    def _entries(self) -> tuple[list[_Entry], list[_Entry]]:
        """The large buttons, and the grid of smaller ones."""
        services = self.services

        def opening(scene_for: Callable[[Services], Scene]) -> Callback:
            return lambda: services.stack.push(scene_for(services))

        large = [_Entry("play", _("Play now"), self._play, "play", self._play_now_note())]
        if unfinished := self._unfinished:
            note = " · ".join(
                [
                    _("Round {number}").format(number=unfinished.rounds + 1),
                    _("Practice") if unfinished.practice else rule_set_label(unfinished.rules_name),
                    ", ".join(seat_names(unfinished.seats)),
                ]
            )
            large.insert(
                0,
                _Entry(
                    "continue",
                    _("Continue"),
                    partial(navigation.resume, services, unfinished.id),
                    "history",
                    note,
                ),
            )
        names = [seat_name(who, 0) for who in services.friends.friends if who.is_human]
        note = ", ".join(names) or _("Pass one screen round the sofa")
        large.append(
            _Entry("friends", _("Play with friends"), opening(navigation.friends), "people", note)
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

    def _draw_buttons(self, ui: Ui, column: FRect, zoom: float) -> None:
        large, small = self._entries()
        gap, offering = Space.M * zoom, not self.services.tutorial.tutorial_offered
        heights = [_LARGE_BUTTON * zoom] * len(large) + [_OFFER_HEIGHT * zoom] * offering
        heights.append(span(math.ceil(len(small) / 2), Height.LARGE * zoom, gap))
        column = align(column, height=sum(heights) + gap * (len(heights) - 1))
        *cells, rest = rows(column, *heights, gap=gap)
        for entry, cell in zip(large, cells, strict=False):
            self._draw_large(ui, cell, entry, entry is large[0], zoom)
        if offering:
            self._draw_offer(ui, cells[-1], zoom)
        cells = grid(rest, len(small), Height.LARGE * zoom, across=2, gap=gap)
        if len(small) % 2:
            cells[-1].w = rest.w
        for (key, label, action, icon, _note), cell in zip(small, cells, strict=True):
            ui.button(key, cell, label, action, Look.GLASS, icon=icon, size=Font.LABEL * zoom)

    def _draw_large(self, ui: Ui, rect: FRect, entry: _Entry, main: bool, zoom: float) -> None:
        look, colour = (Look.PRIMARY, theme.ON_GOLD) if main else (Look.GLASS, theme.TEXT)
        ui.button(entry.key, rect, "", entry.action, look, default=main)
        large, small, icon = Font.SUBTITLE * zoom, Font.SMALL * zoom, Icon.MEDIUM * zoom
        heading, note = text_rows(pad(rect, Space.M), large, small)
        _icon, heading = cut_left(heading, icon, Space.S * zoom)
        title = draw_label(ui, heading, entry.label, large, colour, bold=True, anchor="center")
        ui.icon(entry.icon, (title.x - Space.S * zoom - icon / 2, title.centery), icon, colour)
        draw_label(ui, note, entry.note, small, colour, anchor="center")

    def _draw_offer(self, ui: Ui, rect: FRect, zoom: float) -> None:
        ui.box(rect, theme.PANEL, Radius.BOX, theme.GOLD)
        gap, large, small = Space.M * zoom, Font.HEADING * zoom, Font.LABEL * zoom
        answers, greeting = cut_bottom(pad(rect, gap), Height.MEDIUM * zoom, gap)
        face, words = cut_left(greeting, greeting.h, gap)
        draw_coach(ui, face.center, _COACH_FACE * zoom)
        question, offer = text_rows(words, large, small)
        draw_label(ui, question, _("New to President?"), large, theme.GOLD, bold=True)
        draw_label(ui, offer, _("I'll show you in about five minutes."), small)
        yes, no = columns(answers, Flex(1.5), FILL, gap=Space.S * zoom)
        ui.button("learn", yes, _("Learn to play"), self._learn, Look.CHOSEN, size=Font.BODY * zoom)
        ui.button("no_thanks", no, _("No thanks"), self._decline, size=small)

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
        players = []
        if people:
            players.append(ngettext("{count} human", "{count} humans", people).format(count=people))
        if bots:
            players.append(ngettext("{count} bot", "{count} bots", bots).format(count=bots))
        # The players come first, so that only a long name of a rule set is cut short.
        return f"{join_words(players)} · {rule_set_label(self._rules_name())}"

    def _rules_name(self) -> str:
        return rule_set_or_default(self.services, self.services.last_table.rules_name).name

    def _draw_title(self, ui: Ui, room: FRect, zoom: float) -> None:
        """The logo: a fan of cards over the crowned name."""
        x, y = room.center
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
        ui.text(tagline, (x, y + 186 * zoom), Font.HEADING * zoom, anchor="center", width=room.w)

    def _play(self) -> None:
        navigation.start_match(self.services, quick_match(self.services), self._rules_name())

    def _help(self) -> None:
        self.services.stack.push(HowToPlay(self.services, quick_match(self.services).rules))
