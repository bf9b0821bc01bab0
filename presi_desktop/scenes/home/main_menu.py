"""The main menu: four things to do, as cards on the felt."""

import math
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from presi_desktop.career.daily import day_and_streak
from presi_desktop.rules import parse_cards
from presi_desktop.storage.history import Entry
from presi_desktop.storage.history.marks import RUN
from presi_desktop.storage.names import default_number
from presi_desktop.storage.settings.local_rules import local_preset
from presi_desktop.storage.settings.rule_files import DEFAULT_PRESET
from presi_desktop.text import _, join_items
from presi_desktop.text.daily import day_state, streak_name
from presi_desktop.text.options import own_label, rule_set_label
from presi_desktop.text.players import people_and_bots, seat_name

from ..art.logo import logo
from ..solo.catch_up_bar import CatchUpBar
from ..stage.coach_face import draw_coach
from ..stage.sprites import draw_card
from ..stage.tween import Pose
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import SMALLEST
from ..toolkit.ui import theme
from ..toolkit.ui.form import Callback, Control
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Flex,
    Font,
    Height,
    Space,
    align,
    columns,
    cut_bottom,
    cut_left,
    line_height,
    pad,
    rows,
    text_rows,
)
from ..toolkit.ui.page import Choice, paint_felt
from ..toolkit.ui.parts import Picture, draw_tile
from ..toolkit.ui.widgets import NOTICE_HEIGHT, Look, Ui
from . import menu_pictures, wiring
from .services import Services

if TYPE_CHECKING:
    from presi_desktop.career.run import Run

_TITLE_CARDS = parse_cards("JC QD KS AH 2S")
_MOST_ZOOM = 1.3
# Sizes in the smallest window. A larger one zooms the whole menu.
_LOGO_WIDTH, _FAN_CARD = 300, 92
_CARD_HEIGHT, _PLAY_SHARE = 200, 1.65
_PLAYER_HEIGHT, _OFFER_HEIGHT, _COACH_FACE = 56, 142, 48
_CORNER_BUTTON = 150
_OFFERED_FOR = 5  # matches, after which the tutorial is only under More


class _Card(NamedTuple):
    """A thing to do, and the quieter ways to do it that are offered under it."""

    key: str
    label: str
    note: str
    action: Callback
    picture: Picture
    others: tuple[Choice, ...] = ()


class Menu(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services.stack)
        self._services = services
        self._settings = services.settings
        self.uncovered()

    def uncovered(self) -> None:
        self._services.scheduler.close()  # No bot is needed here. A later job starts a new worker.
        self._unfinished = {each.shared: each for each in self._services.history.to_continue()}
        self._matches = len(self._services.history.entries(_OFFERED_FOR))  # or more
        self._local_preset = None if self._matches else local_preset(self._services.country)
        self._settings.party_for_now()
        self._services.people.refresh()
        if not (self.form.by_keyboard and self.form.focus in ("settings", "more")):
            self.form.set_focus(None)  # Enter then goes on playing.
        self._catching_up = CatchUpBar(self.stack, self._services.history, self._services.scheduler)
        self._read_the_day()
        self._runs = self._read_the_runs()

    def _read_the_runs(self) -> "list[Run]":
        history, profile_id = self._services.history, self._services.people.profile_id
        if not history.progress.marks(profile_id, RUN):
            return []
        from presi_desktop.career.campaign import Campaign  # Most launches don't need it.

        return Campaign(history, profile_id).runs

    def _career_note(self) -> str:
        if self._catching_up.running:
            return _("Reading your earlier matches…")
        if self._runs:
            from presi_desktop.text.campaign import career_news

            if news := career_news(self._runs):
                return news
        return _("Work your way to the palace")

    def _read_the_day(self) -> None:
        history, profile_id = self._services.history, self._services.people.profile_id
        self._today = date.today()
        self._played, self._streak = day_and_streak(history, profile_id, self._today)

    def update(self, seconds: float) -> bool:
        further = self._catching_up.update(seconds)
        if self._today != date.today() or (further and not self._catching_up.running):
            self._read_the_day()
            return True
        return further

    def unattended(self) -> None:
        self._catching_up.stop()

    def back(self) -> None:
        """There is nothing behind the menu."""

    def draw(self, ui: Ui) -> None:
        paint_felt(ui)
        ui.describe("Presi")
        zoom = min(_MOST_ZOOM, ui.area.w / SMALLEST[0], ui.area.h / SMALLEST[1])
        page = align(ui.area, SMALLEST[0] * zoom, SMALLEST[1] * zoom)
        _notices, top, hand, under, foot, _margin = rows(
            pad(page, Space.XL * zoom, 0),
            NOTICE_HEIGHT,
            FILL,
            *(
                zoom * each
                for each in (_CARD_HEIGHT, Height.LARGE + Space.S, Height.MEDIUM, Space.S)
            ),
        )
        left, title, right = columns(top, FILL, (_LOGO_WIDTH + 2 * Space.XL) * zoom, FILL)
        self._draw_title(ui, title, zoom)
        cards = self._cards(ui)
        likeliest = cards[-1 if next(iter(self._unfinished), False) else 0]  # the last played
        cells = columns(hand, Flex(_PLAY_SHARE), FILL, FILL, FILL, gap=Space.L * zoom)
        for card, cell in zip(cards, cells, strict=True):
            _draw_card(ui, cell, card, zoom, wide=card is cards[0], default=card is likeliest)
            _draw_others(ui, pad(cell.move_to(y=under.y, h=under.h), 0, Space.S + 1), card, zoom)
        self._catching_up.draw(
            ui, align(pad(cells[1], Space.M, Space.S), height=3, anchor="midbottom")
        )
        self._draw_foot(ui, foot, zoom)
        if not self._settings.tutorial.tutorial_offered and self._matches < _OFFERED_FOR:
            self._draw_offer(ui, align(right, height=_OFFER_HEIGHT * zoom), zoom)
        player, local = rows(
            align(left, height=_OFFER_HEIGHT * zoom),
            _PLAYER_HEIGHT * zoom,
            FILL,
            gap=Space.XL * zoom,
        )
        self._draw_player(ui, player, zoom)
        self._draw_local_rules(ui, local, zoom)

    def _opening(self, screen: Callable[[Services], None]) -> Callback:
        return partial(screen, self._services)

    def _cards(self, ui: Ui) -> list[_Card]:
        note, palace = self._career_note(), partial(menu_pictures.draw_palace, ui)
        return [
            self._play_card(ui),
            _Card("career", _("Career"), note, self._opening(wiring.career), palace),
            self._daily_card(ui),
            self._friends_card(ui),
        ]

    def _play_card(self, ui: Ui) -> _Card:
        play, seats = self._opening(wiring.play_now), self._settings.last_table.seats
        quick = Choice("quick", _("Quick: 3 rounds"), self._opening(wiring.quick_match))
        if match := self._unfinished.get(False):
            faces = partial(menu_pictures.draw_company, ui, self.profiles, match.seats)
            resume, new = self._resuming(match), Choice("play", _("New match"), play)
            return _Card("continue", _("Continue"), _about(match), resume, faces, (new, quick))
        faces = partial(menu_pictures.draw_company, ui, self.profiles, seats)
        choose = Choice("new", _("Choose rivals…"), self._opening(wiring.new_game))
        # The players come first, so that only a long name of a rule set is cut short.
        note = f"{people_and_bots(seats)} · {own_label(self._settings.rule_set)}"
        return _Card("play", _("Play now"), note, play, faces, (choose, quick))

    def _daily_card(self, ui: Ui) -> _Card:
        leaf = partial(menu_pictures.draw_date, ui, self._today.day, self._played)
        note = day_state(self._played) if self._played else _("Not played yet")
        if self._streak:
            note = f"{note}\n{streak_name(self._streak)}"
        elif not self._played:
            note = _("The same cards for everybody")
        puzzles = Choice("puzzles", _("Puzzles"), self._opening(wiring.puzzle_list))
        play = self._opening(wiring.daily_deal)
        return _Card("daily", _("Today's deal"), note, play, leaf, (puzzles,))

    def _friends_card(self, ui: Ui) -> _Card:
        seat, group = partial(wiring.new_game, self._services, True), self._settings.friends.friends
        match = self._unfinished.get(True)
        sofa = partial(menu_pictures.draw_sofa, ui, self.profiles, match.seats if match else group)
        if match:
            label, new = _("Continue"), Choice("friends", _("New match"), seat)
            note = _("Round {number}").format(number=match.rounds + 1)
            note = f"{people_and_bots(match.seats)} · {note}"
            return _Card("continue_shared", label, note, self._resuming(match), sofa, (new,))
        note = people_and_bots(group) if group else _("Pass one screen round the sofa")
        return _Card("friends", _("Play with friends"), note, seat, sofa)

    def _resuming(self, match: Entry) -> Callback:
        return partial(wiring.resume, self._services, match.id)

    def _draw_foot(self, ui: Ui, row: FRect, zoom: float) -> None:
        width, size = _CORNER_BUTTON * zoom, Font.LARGE * zoom
        speech, motto, settings, more = columns(
            row, 1.4 * width, FILL, 1.1 * width, 0.8 * width, gap=Space.S
        )
        ui.button(
            "settings",
            settings,
            _("Settings"),
            self._opening(wiring.settings),
            icon="settings",
            size=size,
        )
        ui.button("more", more, _("More"), self._opening(wiring.more), icon="more", size=size)
        with ui.spoken(live=False):
            text = _("Rise to President. Or take out the trash.")
            half = min(motto.right - row.centerx, row.centerx - motto.x)
            draw_label(
                ui, align(row, 2 * half), text, Font.LABEL * zoom, theme.MUTED, anchor="center"
            )
        text = _("F2 turns speech off") if ui.transcript else _("F2 turns speech on")
        draw_label(ui, speech, text, Font.TINY * zoom, theme.MUTED)

    def _draw_local_rules(self, ui: Ui, rect: FRect, zoom: float) -> None:
        """Until the first match, offer the rules of the system's country for Play now."""
        preset = self._local_preset
        if preset and self._settings.last_table.rules_name == DEFAULT_PRESET:
            label, use = rule_set_label(preset), partial(self._settings.choose_rules, preset)
            note, size = _("Use the rules of your country"), Font.LARGE * zoom
            ui.button("local_rules", rect, label, use, icon="flag", size=size, note=note)

    def _draw_player(self, ui: Ui, row: FRect, zoom: float) -> None:
        seat, who = self._settings.last_table.player
        name = seat_name(who, seat)
        if default_number(name):
            name, note = _("Welcome!"), _("Choose your name and portrait")
        else:
            note = _("Change your name or portrait")
        edit = self._opening(wiring.own_profile)
        hovered = ui.declare(Control("profile", row, note, edit, value=name), row.h / 2)
        face, words = cut_left(row, row.h, Space.M * zoom)
        colour = theme.TEXT if hovered else theme.GOLD
        ui.box(face, colour, face.h / 2)
        self.profiles.draw_portrait(ui, who, seat, face.center, face.h - Space.XS)
        top, bottom = text_rows(words, Font.SUBTITLE * zoom, Font.SMALL * zoom)
        draw_label(ui, top, name, Font.SUBTITLE * zoom, bold=True)
        draw_label(ui, bottom, note, Font.SMALL * zoom, colour)

    def _draw_offer(self, ui: Ui, rect: FRect, zoom: float) -> None:
        ui.paper(rect)
        gap, large, small = Space.M * zoom, Font.HEADING * zoom, Font.LABEL * zoom
        answers, greeting = cut_bottom(pad(rect, gap), Height.MEDIUM * zoom, Space.XS)
        face, words = cut_left(greeting, _COACH_FACE * zoom, gap)
        draw_coach(ui, face.center, face.w)
        question, offer = rows(words, line_height(large), FILL)
        draw_label(ui, question, _("New here?"), large, theme.GOLD, bold=True)
        draw_paragraph(ui, offer, _("I'll show you in about five minutes."), small)
        yes, no = columns(answers, Flex(1.4), FILL, gap=Space.XS)
        size = Font.LARGE * zoom
        ui.button("learn", yes, _("Learn to play"), self._learn, Look.SUGGESTED, size=size)
        ui.button("no_thanks", no, _("No thanks"), self._decline, Look.QUIET, size=size)

    def _learn(self) -> None:
        self._settings.remember_offer()
        wiring.lessons(self._services, begin=True)

    def _decline(self) -> None:
        self._settings.remember_offer()
        self.form.set_focus(None)

    def _draw_title(self, ui: Ui, room: FRect, zoom: float) -> None:
        """The logo: a fan of cards over the crowned name."""
        x, y, reach = room.centerx, room.y + 74 * zoom, 2.1 * _FAN_CARD * zoom
        for index, card in enumerate(_TITLE_CARDS):
            turn = math.radians((index - 2) * 13)
            at = (x + reach * math.sin(turn), y + reach * (1 - math.cos(turn)))
            draw_card(ui, card, Pose(*at, _FAN_CARD * zoom, -math.degrees(turn)), self.preferences)
        ui.picture(logo(ui.px(_LOGO_WIDTH * zoom)), (x, y + 108 * zoom))


def _about(match: Entry) -> str:
    rules = _("Practice") if match.practice else rule_set_label(match.rules_name)
    number = _("Round {number}").format(number=match.rounds + 1)
    return " · ".join([number, people_and_bots(match.seats), rules])


def _draw_card(ui: Ui, cell: FRect, card: _Card, zoom: float, wide: bool, default: bool) -> None:
    if default:
        ui.form.default = card.key
    face = draw_tile(
        ui, card.key, cell, card.label, card.action, fill=theme.GOLD if default else theme.PAPER
    )
    ui.form.controls[card.key].value = join_items(card.note.splitlines())
    large, small = (Font.DISPLAY if wide else Font.SUBTITLE) * zoom, Font.SMALL * zoom
    picture, label, note = rows(
        pad(face, Space.M * zoom),
        FILL,
        line_height(large),
        (1 if wide else 2) * line_height(small),
    )
    with ui.unspoken():
        card.picture(pad(picture, 0, Space.XS))
    draw_label(ui, label, card.label, large, bold=True, anchor="center")
    if wide or len(ui.lines(card.note, note.w, small)) > 2:
        draw_label(ui, note, card.note, small, anchor="center")
    else:
        draw_paragraph(ui, note, card.note, small, theme.MUTED, centre=True)


def _draw_others(ui: Ui, row: FRect, card: _Card, zoom: float) -> None:
    cells = columns(row, *[FILL] * len(card.others), gap=Space.S)
    for (key, label, action, *_look), cell in zip(card.others, cells, strict=True):
        ui.button(key, cell, label, action, Look.GLASS, size=Font.LARGE * zoom)
