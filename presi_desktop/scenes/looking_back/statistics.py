"""The statistics page: the choice of profile, the filters and the grid of panels."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from presi_desktop.coach.lessons import Lesson
from presi_desktop.storage import stats
from presi_desktop.storage.history import Profile
from presi_desktop.storage.history.profiles import name_key, profile_name
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.storage.typed_text import printable
from presi_desktop.text import N_, _
from presi_desktop.text.options import rule_set_label
from presi_desktop.text.players import players_name, role_name

from ..seating.people import People
from ..seating.profiles import Profiles
from ..toolkit.core.portraits import draw_face
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.form import Callback
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Flex,
    Font,
    Height,
    Radius,
    Space,
    align,
    columns,
    cut_left,
    cut_top,
    left_of,
    line_height,
    pad,
    rows,
)
from ..toolkit.ui.page import Choice, draw_page, footer, header_row
from ..toolkit.ui.widgets import Look, Ui
from . import statistics_panels
from .skill import draw_skill

_RESULTS, _SKILL = N_("Results"), N_("Accuracy")
_TABS_WIDTH = 260
_SIZE = (1200, 560)
_PROFILE_WIDTH = 328
_SWITCH_WIDTH = 108
_COLUMNS = (Flex(1), Flex(1), Flex(1.15), Flex(1.15))
_LOWEST_TILE, _TILE_SHARE = 88, 0.21  # of the height under the filters
_EMPTY_EMBLEMS = {"scumbag": 62, "president": 112, "citizen": 62}
_EMPTY_BUTTON_WIDTH = 250


class Statistics(Scene):
    opaque = True

    def __init__(
        self,
        stack: Stack,
        settings: SettingsStore,
        people: People,
        learn: Callable[[Lesson, Callback], object],
        new_game: Callable[[Profile | None], object],
    ) -> None:
        super().__init__(stack)
        self._settings = settings
        self._people = people
        self._open_lesson = learn
        self._new_game = new_game
        self._profiles = people.history.profiles()
        self.filter = stats.Filter()
        self._tab = _RESULTS
        self._show(self._last_to_play())

    def uncovered(self) -> None:
        self._profiles = self._people.history.profiles()
        shown = self.profile.id if self.profile else None
        self._show(next((p for p in self._profiles if p.id == shown), self._last_to_play()))

    def draw(self, ui: Ui) -> None:
        body = draw_page(ui, _("Statistics"), *_SIZE)
        if self.profile:
            portrait, picker = cut_left(header_row(body, _PROFILE_WIDTH), Height.MEDIUM, Space.S)
            draw_face(ui, self.profile.portrait, portrait.center, portrait.h)
            ui.choice(
                "profile",
                picker,
                self._profiles,
                self.profile,
                _name,
                self._show,
                theme.GOLD,
                label=_("Profile"),
            )
        if self.past.begun:
            tabs = align(
                left_of(header_row(body, _PROFILE_WIDTH), header_row(body), Space.L),
                _TABS_WIDTH,
                anchor="midright",
            )
            ui.tabs(
                "tab", tabs, (_RESULTS, _SKILL), self._tab, _, self._show_tab, label=_("Statistics")
            )
            filters, room = cut_top(body, Height.SMALL, Space.S)
            self._draw_filters(ui, filters)
            if self.figures.rounds.of and self._tab == _RESULTS:
                self._draw_panels(ui, room)
            elif self.skill:
                draw_skill(ui, room, self.skill, self._learn)
            elif self.figures.rounds.of:
                play = Choice("play", _("New game"), self._play, Look.PRIMARY, "cards")
                text = _("Each round that you play from now on is reviewed, and charted here.")
                _draw_empty(ui, room, _("No round has been reviewed yet"), text, play)
            else:
                clear = Choice("clear", _("Show all matches"), self._clear, icon="reset")
                text = _("No match fits all of these filters.")
                _draw_empty(ui, room, _("Nothing at this table"), text, clear)
        else:
            play = Choice("play", _("New game"), self._play, Look.PRIMARY, "cards")
            text = _("Finish a round, and your wins, titles and rivals will be charted here.")
            _draw_empty(ui, body, _("Every President starts somewhere"), text, play)
        manage = Choice("profiles", _("Profiles…"), self._manage, icon="person")
        footer(ui, body, [Choice("back", _("Back"), self.back)], [manage])
        if not self.past.begun:
            self.form.default = "play"

    def _draw_filters(self, ui: Ui, row: FRect) -> None:
        past, chosen = self.past, self.filter
        *cells, last = columns(row, *_COLUMNS, gap=Space.S)
        pickers: list[tuple[str, str, Sequence[Any], Callable[[Any], str]]] = [
            ("rules", _("Rules"), past.rule_sets, _rules_name),
            ("players", _("Players"), past.sizes, _size_name),
            ("level", _("Bots"), past.levels, _level_name),
        ]
        for cell, (key, title, values, name) in zip(cells, pickers, strict=True):
            value = getattr(chosen, key)
            colour = theme.TEXT if value is None else theme.GOLD
            ui.choice(
                key,
                cell,
                [None, *values],
                value,
                name,
                partial(self._set_filter, key),
                colour,
                label=title,
            )
        label, switch = columns(last, FILL, _SWITCH_WIDTH, gap=Space.S)
        text = _("Unassisted only")
        with ui.unspoken():
            draw_label(ui, label, text, Font.LABEL, theme.MUTED, bold=True, anchor="midright")
        ui.switch(
            "unassisted",
            switch,
            chosen.unassisted,
            partial(self._set_filter, "unassisted"),
            label=text,
        )

    def _draw_panels(self, ui: Ui, room: FRect) -> None:
        top, bottom = cut_top(room, max(_LOWEST_TILE, room.h * _TILE_SHARE), Space.S)
        statistics_panels.draw_tiles(ui, columns(top, *_COLUMNS, gap=Space.S), self.figures)
        first, second, titles, rivals = columns(bottom, *_COLUMNS, gap=Space.S)
        statistics_panels.draw_form(ui, first.union(second), self.figures)
        form = self.profile.portrait.form if self.profile else "neutral"
        statistics_panels.draw_titles(ui, titles, self.figures, form)
        statistics_panels.draw_rivals(ui, rivals, self.figures)

    def _last_to_play(self) -> Profile | None:
        by_name = {name_key(profile.name): profile for profile in self._profiles}
        for index, seat in enumerate(self._settings.last_table.seats):
            if seat.is_human and (found := by_name.get(name_key(profile_name(seat, index)))):
                return found
        return next(iter(self._profiles), None)

    def _show(self, profile: Profile | None) -> None:
        self.profile = profile
        self.past = stats.past_matches(self._people.history, profile.id if profile else None)
        self._apply(self.filter)

    def _choose(self, profile: Profile) -> None:
        if profile != self.profile:
            self._show(profile)

    def _apply(self, chosen: stats.Filter) -> None:
        self.filter = chosen
        self.figures = stats.figures(self.past, chosen)
        self.skill = stats.skill(self.past, chosen) if self._tab == _SKILL else None

    def _show_tab(self, tab: str) -> None:
        self._tab = tab
        self._apply(self.filter)

    def _learn(self, lesson: Lesson) -> None:
        self._open_lesson(lesson, self._play)

    def _set_filter(self, key: str, value: Any) -> None:
        self._apply(replace(self.filter, **{key: value}))

    def _clear(self) -> None:
        self._apply(stats.Filter())

    def _manage(self) -> None:
        self.stack.push(Profiles(self.stack, self._people, _("Profiles"), self._choose))

    def _play(self) -> None:
        self.back()
        self._new_game(self.profile)


def _draw_empty(ui: Ui, room: FRect, heading: str, text: str, button: Choice) -> None:
    ui.box(room, theme.STRIPE, Radius.BOX)
    sizes, inner = _EMPTY_EMBLEMS.values(), pad(room, Space.XL)
    text_height = ui.paragraph_height(text, inner.w, Font.LARGE) + Space.M
    heights = (max(sizes), line_height(Font.TITLE), text_height, Height.LARGE)
    _above, emblems, title, words, action, _below = rows(inner, FILL, *heights, FILL, gap=Space.M)
    _left, *cells, _right = columns(emblems, FILL, *sizes, FILL, gap=Space.L)
    for name, cell in zip(_EMPTY_EMBLEMS, cells, strict=True):
        ui.emblem(name, align(cell, height=cell.w, anchor="midbottom").center, cell.w)
    draw_label(ui, title, heading, Font.TITLE, bold=True, anchor="center")
    draw_paragraph(ui, words, text, Font.LARGE, theme.MUTED, centre=True)
    key, label, press, look, icon = button
    ui.button(key, align(action, _EMPTY_BUTTON_WIDTH), label, press, look, icon=icon)


def _name(profile: Profile) -> str:
    return profile.name


def _rules_name(name: str | None) -> str:
    return _("All rules") if name is None else printable(rule_set_label(name))


def _size_name(players: int | None) -> str:
    return _("All tables") if players is None else players_name(players)


def _level_name(level: str | None) -> str:
    return _("All opponents") if level is None else role_name(level)
