"""The statistics page: whose they are, the filters, and where the panels go."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from presi_desktop import stats
from presi_desktop.history import Profile
from presi_desktop.history.profiles import name_key, profile_name
from presi_desktop.text import printable
from presi_desktop.wording import _
from presi_desktop.wording.options import rule_set_label
from presi_desktop.wording.players import role_name

from ..core.scene import Scene
from ..core.services import Services
from ..setup.new_game import NewGame, players_name
from ..setup.profiles import Profiles, draw_profile_portrait
from ..ui import theme
from ..ui.page import BUTTON_HEIGHT, Choice, footer, paint_felt, sheet
from ..ui.widgets import Look, Ui
from . import panels

_GAP = 10
_FILTERS = 38


class Statistics(Scene):
    opaque = True

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.profiles = services.history.profiles()
        self.filter = stats.Filter()
        self._show(self._last_to_play())

    def uncovered(self) -> None:
        self.profiles = self.services.history.profiles()
        shown = self.profile.id if self.profile else None
        self._show(next((p for p in self.profiles if p.id == shown), self._last_to_play()))

    def draw(self, ui: Ui) -> None:
        paint_felt(ui, self.services.preferences.cloth)
        body = sheet(ui, _("Statistics"), 1200, 560)
        if self.profile:
            picker = FRect(body.right - 280, body.y - 52, 280, 40)
            draw_profile_portrait(ui, self.profile, (picker.x - 28, picker.centery), 40)
            ui.choice("profile", picker, self.profiles, self.profile, _name, self._show, theme.GOLD)
        if self.career.begun:
            self._draw_filters(ui, FRect(*body.topleft, body.w, _FILTERS))
            room = FRect(body.x, body.y + _FILTERS + _GAP, body.w, body.h - _FILTERS - _GAP)
            if self.figures.rounds.of:
                self._draw_panels(ui, room)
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
        if not self.career.begun:
            self.form.default = "play"

    def _draw_filters(self, ui: Ui, row: FRect) -> None:
        career, chosen = self.career, self.filter
        *cells, last = _columns(row, 1, 0.85, 0.95, 1.3)
        pickers: list[tuple[str, Sequence[Any], Callable[[Any], str]]] = [
            ("rules", career.rule_sets, _rules_name),
            ("players", career.sizes, _size_name),
            ("level", career.levels, _level_name),
        ]
        for cell, (key, values, name) in zip(cells, pickers, strict=True):
            value = getattr(chosen, key)
            colour = theme.TEXT if value is None else theme.GOLD
            ui.choice(key, cell, [None, *values], value, name, partial(self._narrow, key), colour)
        switch = FRect(last.right - 108, last.y, 108, last.h)
        at, room = (switch.x - 10, last.centery), last.w - switch.w - 10
        ui.text(_("Unassisted only"), at, 14, theme.MUTED, bold=True, anchor="midright", width=room)
        ui.switch("unassisted", switch, chosen.unassisted, partial(self._narrow, "unassisted"))

    def _draw_panels(self, ui: Ui, room: FRect) -> None:
        height = max(86, room.h * 0.21)
        tiles = _columns(FRect(*room.topleft, room.w, height), 1, 1, 1.15, 1.15)
        panels.draw_tiles(ui, tiles, self.figures)
        form, titles, rivals = (
            FRect(above.x, above.bottom + _GAP, above.w, room.h - height - _GAP)
            for above in (tiles[0].union(tiles[1]), *tiles[2:])
        )
        panels.draw_form(ui, form, self.figures)
        panels.draw_titles(ui, titles, self.figures)
        panels.draw_rivals(ui, rivals, self.figures)

    def _last_to_play(self) -> Profile | None:
        by_name = {name_key(profile.name): profile for profile in self.profiles}
        for index, seat in enumerate(self.services.last_table.seats):
            if seat.is_human and (found := by_name.get(name_key(profile_name(seat, index)))):
                return found
        return next(iter(self.profiles), None)

    def _show(self, profile: Profile | None) -> None:
        self.profile = profile
        self.career = stats.career(self.services.history, profile.id if profile else None)
        self._apply(self.filter)

    def _choose(self, profile: Profile) -> None:
        if profile != self.profile:
            self._show(profile)

    def _apply(self, chosen: stats.Filter) -> None:
        self.filter = chosen
        self.figures = stats.figures(self.career, chosen)

    def _narrow(self, key: str, value: Any) -> None:
        self._apply(replace(self.filter, **{key: value}))

    def _clear(self) -> None:
        self._apply(stats.Filter())

    def _manage(self) -> None:
        self.services.stack.push(Profiles(self.services, _("Profiles"), self._choose))

    def _play(self) -> None:
        page = NewGame(self.services)
        if self.profile:
            page.seat_profile(self.profile)
        self.services.stack.replace(page)


def _columns(row: FRect, *weights: float) -> list[FRect]:
    unit = (row.w - _GAP * (len(weights) - 1)) / sum(weights)
    return [
        FRect(row.x + unit * sum(weights[:index]) + _GAP * index, row.y, unit * weight, row.h)
        for index, weight in enumerate(weights)
    ]


def _draw_empty(ui: Ui, room: FRect, heading: str, text: str, way_out: Choice) -> None:
    x, y = room.center
    ui.box(room, theme.STRIPE, 12)
    for name, aside, size in (("scumbag", -104, 62), ("citizen", 104, 62), ("president", 0, 112)):
        ui.emblem(name, (x + aside, y - 34 - size / 2), size)
    ui.text(heading, (x, y + 2), 24, bold=True, anchor="center", width=room.w)
    ui.paragraph(text, (x - 380, y + 28), 760, 16, theme.MUTED, centre=True)
    key, label, action, look, icon = way_out
    ui.button(key, FRect(x - 125, y + 78, 250, BUTTON_HEIGHT), label, action, look, icon=icon)


def _name(profile: Profile) -> str:
    return profile.name


def _rules_name(name: str | None) -> str:
    return _("All rules") if name is None else printable(rule_set_label(name))


def _size_name(players: int | None) -> str:
    return _("All tables") if players is None else players_name(players)


def _level_name(level: str | None) -> str:
    return _("All opponents") if level is None else role_name(level)
