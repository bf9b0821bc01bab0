"""The main menu."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from presi_desktop.rules import parse_cards
from presi_desktop.storage.history import Entry
from presi_desktop.storage.names import default_number
from presi_desktop.storage.settings.local_rules import local_preset
from presi_desktop.storage.settings.rule_files import DEFAULT_PRESET
from presi_desktop.text import _
from presi_desktop.text.options import rule_set_label
from presi_desktop.text.players import people_and_bots, seat_name
from presi_desktop.text.rule_sets import own_label

from ..art.logo import logo
from ..solo.catch_up_bar import CatchUpBar
from ..stage.coach_face import draw_coach
from ..stage.sprites import draw_card
from ..stage.tween import Pose
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import SMALLEST
from ..toolkit.ui import theme
from ..toolkit.ui.form import Callback, Control
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import (
    FILL,
    Flex,
    Font,
    Height,
    Radius,
    Space,
    align,
    columns,
    cut_bottom,
    cut_left,
    pad,
    rows,
    text_rows,
)
from ..toolkit.ui.page import paint_felt
from ..toolkit.ui.widgets import Look, Ui
from . import wiring
from .services import Services

_TITLE_CARDS = parse_cards("JC QD KS AH 2S")
_MOST_ZOOM = 1.3
# Sizes in the smallest window. A larger one zooms the whole menu.
_TITLE_WIDTH = 470
_BUTTONS_WIDTH = 350
_PLAYER_HEIGHT, _FIRST_BUTTON, _LATER_BUTTON = 64, 84, 54
_OFFER_HEIGHT = 112
_COACH_FACE = 44
_LINKS_HEIGHT = 40
_LOGO_WIDTH = 380
_LOCAL_WIDTH = 400
_LINKS = ("history", "statistics", "settings", "help")


class _Entry(NamedTuple):
    key: str
    label: str
    action: Callback
    icon: str
    note: str = ""


class Menu(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services.stack)
        self._services = services
        self._settings = services.settings
        self.uncovered()

    def uncovered(self) -> None:
        self._services.scheduler.close()  # No bot is needed here. A later job starts a new worker.
        self._unfinished = self._services.history.to_continue()
        has_played = self._services.history.entries(1)
        self._local_preset = None if has_played else local_preset(self._services.country)
        self._settings.party_for_now()
        self._services.people.refresh()
        if not (self.form.by_keyboard and self.form.focus in _LINKS):
            self.form.set_focus(None)  # Enter then goes on playing.
        self._catching_up = CatchUpBar(self.stack, self._services.history, self._services.scheduler)

    def update(self, seconds: float) -> bool:
        return self._catching_up.update(seconds)

    def unattended(self) -> None:
        self._catching_up.stop()

    def back(self) -> None:
        """There is nothing behind the menu."""

    def draw(self, ui: Ui) -> None:
        paint_felt(ui)
        zoom = min(_MOST_ZOOM, ui.area.w / SMALLEST[0], ui.area.h / SMALLEST[1])
        page = align(ui.area, SMALLEST[0] * zoom, SMALLEST[1] * zoom)
        links, page = cut_bottom(pad(page, Space.L * zoom), _LINKS_HEIGHT * zoom)
        title, _gap, buttons = columns(
            pad(page, 1.5 * Space.XL * zoom, 0), _TITLE_WIDTH * zoom, FILL, _BUTTONS_WIDTH * zoom
        )
        self._draw_title(ui, title, zoom)
        large, small = self._entries()
        self._draw_buttons(ui, buttons, large, zoom)
        self._draw_local_rules(
            ui, align(title, _LOCAL_WIDTH * zoom, Height.SMALL * zoom, "midbottom"), zoom
        )
        self._draw_links(ui, links, small, zoom)
        corner = pad(ui.area, Space.M, Space.S)
        text = _("F2 turns speech off") if ui.transcript else _("F2 turns speech on")
        ui.text(text, corner.topleft, Font.TINY * zoom, theme.MUTED, anchor="topleft")

    def _draw_local_rules(self, ui: Ui, rect: FRect, zoom: float) -> None:
        """Until the first match, offer the rules of the system's country for Play now."""
        preset = self._local_preset
        if preset and self._settings.last_table.rules_name == DEFAULT_PRESET:
            label = _("Use the rules of your country: {rules}").format(rules=rule_set_label(preset))
            use = partial(self._settings.choose_rules, preset)
            ui.button(
                "local_rules", rect, label, use, Look.GLASS, icon="flag", size=Font.LABEL * zoom
            )

    def _entries(self) -> tuple[list[_Entry], list[_Entry]]:
        """The ways to play, the likeliest first, and the links along the bottom."""
        services = self._services

        def opening(screen: Callable[[Services], None]) -> Callback:
            return partial(screen, services)

        play = opening(wiring.play_now)
        large = [_Entry("play", _("Play now"), play, "play", self._play_now_note())]
        large[:0] = map(self._continuing, self._unfinished)
        note, challenges = _("Career, daily deal and puzzles"), opening(wiring.challenges)
        if self._catching_up.running:
            note = _("Reading your earlier matches…")
        large.append(_Entry("challenges", _("Challenges"), challenges, "star", note))
        group = self._settings.friends.friends
        note = people_and_bots(group) if group else _("Pass one screen round the sofa")
        with_friends = partial(wiring.new_game, services, with_friends=True)
        large.append(_Entry("friends", _("Play with friends"), with_friends, "people", note))
        note = _("Choose the rules and the rivals")
        large.append(_Entry("new", _("New game…"), opening(wiring.new_game), "cards", note))
        small = [
            _Entry("settings", _("Settings"), opening(wiring.settings), "settings"),
            _Entry("history", _("History"), opening(wiring.history), "history"),
            _Entry("statistics", _("Statistics"), opening(wiring.statistics), "chart"),
            _Entry("help", _("How to play"), opening(wiring.how_to_play), "help"),
            _Entry("quit", _("Quit"), opening(wiring.quit_or_warn), "close"),
        ]
        if not self._offers_tutorial:
            small.insert(-2, _Entry("tutorial", _("Tutorial"), opening(wiring.lessons), "hint"))
        return large, small

    @property
    def _offers_tutorial(self) -> bool:
        """Beside two matches to continue, there is no room for the offer."""
        return not self._settings.tutorial.tutorial_offered and len(self._unfinished) < 2

    def _continuing(self, match: Entry) -> _Entry:
        note = " · ".join(
            [
                _("Round {number}").format(number=match.rounds + 1),
                people_and_bots(match.seats),
                _("Practice") if match.practice else rule_set_label(match.rules_name),
            ]
        )
        resume = partial(wiring.resume, self._services, match.id)
        if match.shared:
            return _Entry("continue_shared", _("Continue with friends"), resume, "history", note)
        return _Entry("continue", _("Continue"), resume, "history", note)

    def _draw_buttons(self, ui: Ui, column: FRect, entries: list[_Entry], zoom: float) -> None:
        gap, offering = Space.S * zoom, self._offers_tutorial
        heights = [
            _PLAYER_HEIGHT,
            _FIRST_BUTTON,
            *[_LATER_BUTTON] * (len(entries) - 1),
            *[_OFFER_HEIGHT] * offering,
        ]
        column = align(column, height=sum(heights) * zoom + gap * (len(heights) - 1))
        player, *cells = rows(column, *(height * zoom for height in heights), gap=gap)
        for entry, cell in zip(entries, cells, strict=False):
            first = entry is entries[0]
            look, size = (Look.PRIMARY, Font.TITLE) if first else (Look.GLASS, Font.LARGE)
            key, label, action, icon, note = entry
            ui.button(
                key,
                cell,
                label,
                action,
                look,
                icon=icon,
                size=size * zoom,
                default=first,
                note=note,
            )
            if key == "challenges":
                self._catching_up.draw(
                    ui, align(pad(cell, Space.M, 2), height=3, anchor="midbottom")
                )
        if offering:
            self._draw_offer(ui, cells[-1], zoom)
        self._draw_player(ui, pad(player, 0, Space.XS).move(0, -Space.S), zoom)

    def _draw_player(self, ui: Ui, row: FRect, zoom: float) -> None:
        seat, who = self._settings.last_table.player
        name = seat_name(who, seat)
        if default_number(name):
            name, note = _("Welcome!"), _("Choose your name and portrait")
        else:
            note = _("Change your name or portrait")
        edit = partial(wiring.own_profile, self._services)
        hovered = ui.declare(Control("profile", row, note, edit, value=name), row.h / 2)
        face, words = cut_left(row, row.h, Space.M * zoom)
        ui.box(face, theme.GOLD_HOVER if hovered else theme.GOLD, face.h / 2)
        self.profiles.draw_portrait(ui, who, seat, face.center, face.h - Space.XS)
        top, bottom = text_rows(words, Font.SUBTITLE * zoom, Font.LABEL * zoom)
        draw_label(ui, top, name, Font.SUBTITLE * zoom, bold=True)
        colour = theme.GOLD_HOVER if hovered else theme.GOLD
        text = draw_label(ui, bottom, note, Font.LABEL * zoom, colour)
        ui.icon("edit", (text.right + Space.M * zoom, text.centery), Font.LABEL * zoom, colour)

    def _draw_links(self, ui: Ui, row: FRect, entries: list[_Entry], zoom: float) -> None:
        size = Font.LABEL * zoom
        widths = [Flex(ui.text_width(entry.label, size, True) + 4 * size) for entry in entries]
        for entry, cell in zip(entries, columns(row, *widths, gap=2), strict=True):
            ui.button(
                entry.key, cell, entry.label, entry.action, Look.QUIET, icon=entry.icon, size=size
            )

    def _draw_offer(self, ui: Ui, rect: FRect, zoom: float) -> None:
        ui.box(rect, theme.PANEL, Radius.BOX, theme.LINE)
        gap, large, small = Space.M * zoom, Font.HEADING * zoom, Font.LABEL * zoom
        answers, greeting = cut_bottom(
            pad(rect, gap, Space.S * zoom), Height.SMALL * zoom, Space.XS
        )
        face, words = cut_left(greeting, greeting.h, gap)
        draw_coach(ui, face.center, _COACH_FACE * zoom)
        question, offer = text_rows(words, large, small)
        draw_label(ui, question, _("New to President?"), large, theme.GOLD, bold=True)
        draw_label(ui, offer, _("I'll show you in about five minutes."), small)
        yes, no = columns(answers, Flex(1.5), FILL, gap=Space.S * zoom)
        ui.button(
            "learn", yes, _("Learn to play"), self._learn, Look.SUGGESTED, size=Font.BODY * zoom
        )
        ui.button("no_thanks", no, _("No thanks"), self._decline, size=small)

    def _learn(self) -> None:
        self._settings.remember_offer()
        wiring.lessons(self._services, begin=True)

    def _decline(self) -> None:
        self._settings.remember_offer()
        self.form.set_focus(None)

    def _play_now_note(self) -> str:
        """What Play now will start."""
        seats, rule_set = self._settings.last_table.seats, self._settings.rule_set
        # The players come first, so that only a long name of a rule set is cut short.
        return f"{people_and_bots(seats)} · {own_label(rule_set)}"

    def _draw_title(self, ui: Ui, room: FRect, zoom: float) -> None:
        """The logo: a fan of cards over the crowned name."""
        x, y = room.center
        ui.describe("Presi")
        for index, card in enumerate(_TITLE_CARDS):
            turn = math.radians((index - 2) * 13)
            at = (x + 290 * zoom * math.sin(turn), y + zoom * (170 - 290 * math.cos(turn)))
            draw_card(ui, card, Pose(*at, 140 * zoom, -math.degrees(turn)), self.preferences)
        ui.picture(logo(ui.px(_LOGO_WIDTH * zoom)), (x, y + 84 * zoom))
        tagline = _("Rise to President. Or take out the trash.")
        with ui.spoken(live=False):
            ui.text(
                tagline, (x, y + 196 * zoom), Font.HEADING * zoom, anchor="center", width=room.w
            )
