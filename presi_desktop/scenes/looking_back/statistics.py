"""The statistics page: the choice of profile, its two tabs and the filters."""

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
from ..toolkit.ui.form import Callback
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import FILL, Font, Height, Space, align, columns, grid, span
from ..toolkit.ui.page import Choice, On, draw_page, footer, header_row, sheet, whole
from ..toolkit.ui.parts import draw_empty
from ..toolkit.ui.widgets import Look, Ui
from .progress_tab import draw_progress
from .results_tab import draw_results

_RESULTS, _PROGRESS = N_("Results"), N_("Progress")
_SIZE = (1100, 500)
_TABS_WIDTH, _PICKER_WIDTH = 280, 240
_FILTERS_WIDTH, _FILTER_WIDTH = 600, 260
_EMPTY_EMBLEMS = {"scumbag": 84, "president": 140, "citizen": 84}


class Statistics(Scene):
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
        filled = bool(self.figures.rounds.of)
        body = draw_page(ui, _("Statistics"), *_SIZE, on=On.FELT if filled else On.PAPER)
        self._draw_header(ui, header_row(body))
        emblems = partial(_draw_emblems, ui)
        if filled and self._tab == _RESULTS:
            form = self.profile.portrait.form if self.profile else "neutral"
            draw_results(ui, whole(body), self.figures, form, self.profiles)
        elif filled:
            draw_progress(ui, whole(body), self.figures, self.skill, self._learn)
        elif self.past.begun:
            clear = Choice("clear", _("Show all matches"), self._clear, icon="reset")
            text = _("No match fits all of these filters.")
            draw_empty(ui, body, emblems, _("Nothing at this table"), text, clear)
        else:
            play = Choice("play", _("New game"), self._play, icon="cards")
            text = _("Finish a round, and your wins, titles and rivals will be charted here.")
            draw_empty(ui, body, emblems, _("Every President starts somewhere"), text, play)
        choices = [Choice("profiles", _("Profiles…"), self._manage, Look.QUIET, "person")]
        if self.past.begun:
            narrowed = self.filter != stats.Filter()
            label = _("Only some matches…") if narrowed else _("Choose matches…")
            look = Look.SUGGESTED if narrowed else Look.QUIET
            choices.insert(0, Choice("filters", label, self._open_filters, look, "sort"))
        ui.form.default = ui.form.default or "back"
        footer(ui, body, [Choice("back", _("Back"), self.back)], choices)

    def _draw_header(self, ui: Ui, row: FRect) -> None:
        sizes = FILL, _TABS_WIDTH, Space.S, row.h, _PICKER_WIDTH
        _title, tabs, _gap, face, picker = columns(row, *sizes, gap=Space.S)
        if self.past.begun:
            names = _RESULTS, _PROGRESS
            ui.tabs("tab", tabs, names, self._tab, _, self._show_tab, label=_("Statistics"))
        if profile := self.profile:
            draw_face(ui, profile.portrait, face.center, face.h)
            everybody, label = self._profiles, _("Profile")
            ui.choice("profile", picker, everybody, profile, _name, self._show, label=label)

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
        self.skill = stats.skill(self.past, chosen) if self._tab == _PROGRESS else None

    def _show_tab(self, tab: str) -> None:
        self._tab = tab
        self._apply(self.filter)

    def _learn(self, lesson: Lesson) -> None:
        self._open_lesson(lesson, self._play)

    def _open_filters(self) -> None:
        self.stack.push(_Filters(self.stack, self.past, self.filter, self._apply))

    def _clear(self) -> None:
        self._apply(stats.Filter())

    def _manage(self) -> None:
        self.stack.push(Profiles(self.stack, self._people, _("Profiles"), self._choose))

    def _play(self) -> None:
        self.back()
        self._new_game(self.profile)


class _Filters(Scene):
    opaque = False

    def __init__(
        self,
        stack: Stack,
        past: stats.PastMatches,
        chosen: stats.Filter,
        apply: Callable[[stats.Filter], None],
    ) -> None:
        super().__init__(stack)
        self._past = past
        self._chosen = chosen
        self._apply = apply

    def draw(self, ui: Ui) -> None:
        past = self._past
        pickers: list[tuple[str, str, Sequence[Any], Callable[[Any], str]]] = [
            ("rules", _("Rules"), [None, *past.rule_sets], _rules_name),
            ("players", _("Players"), [None, *past.sizes], _size_name),
            ("level", _("Bots"), [None, *past.levels], _level_name),
            ("unassisted", _("Matches with hints or undo"), [False, True], _help_name),
        ]
        count, title = len(pickers), _("Which matches count?")
        body = sheet(ui, title, _FILTERS_WIDTH, span(count, Height.MEDIUM, Space.S))
        cells = grid(body, count, Height.MEDIUM, gap=Space.S)
        for (key, label, values, name), row in zip(pickers, cells, strict=True):
            words, cell = columns(row, FILL, _FILTER_WIDTH, gap=Space.S)
            with ui.unspoken():
                draw_label(ui, words, label, Font.LARGE)
            value, change = getattr(self._chosen, key), partial(self._set, key)
            ui.choice(key, cell, values, value, name, change, label=label)
        clear = Choice("clear", _("Show all matches"), self._clear, Look.QUIET, "reset")
        footer(ui, body, [clear], [Choice("done", _("Done"), self.back, Look.PRIMARY)])

    def close(self) -> None:
        self._apply(self._chosen)

    def _set(self, key: str, value: Any) -> None:
        self._chosen = replace(self._chosen, **{key: value})

    def _clear(self) -> None:
        self._chosen = stats.Filter()
        self.back()


def _draw_emblems(ui: Ui, room: FRect) -> None:
    _left, *cells, _right = columns(room, FILL, *_EMPTY_EMBLEMS.values(), FILL, gap=Space.L)
    for name, cell in zip(_EMPTY_EMBLEMS, cells, strict=True):
        ui.emblem(name, align(cell, height=cell.w, anchor="midbottom").center, cell.w)


def _name(profile: Profile) -> str:
    return profile.name


def _rules_name(name: str | None) -> str:
    return _("All rules") if name is None else printable(rule_set_label(name))


def _size_name(players: int | None) -> str:
    return _("All tables") if players is None else players_name(players)


def _level_name(level: str | None) -> str:
    return _("All opponents") if level is None else role_name(level)


def _help_name(left_out: bool) -> str:
    return _("Leave them out") if left_out else _("Count them")
