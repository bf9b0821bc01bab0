"""The pause overlay."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from presi_desktop.storage.settings.preferences import PREFERENCES
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.table import Act, Table
from presi_desktop.text import _, join_sentences

from ..house_rules.rule_builder import TryRule
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.dialogs.messages import confirm
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import centred
from ..toolkit.ui.form import Callback
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import FILL, Font, Height, Space, columns, cut_bottom, pad, rows
from ..toolkit.ui.page import Choice, footer, header_row, sheet
from ..toolkit.ui.parts import Picture, draw_tile
from ..toolkit.ui.pictures import draw_thing
from ..toolkit.ui.preference_row import draw_preference
from ..toolkit.ui.widgets import Look, Ui

_WIDTH, _TILE = 560, 140


class Options(NamedTuple):
    """What the player can change from any table."""

    settings: SettingsStore
    open_settings: Callable[[Table], None]
    toggle_full_screen: Callback
    try_rule: TryRule


class MatchActions(NamedTuple):
    """What a pause can do to a whole match, where the table allows it."""

    manage: Callback
    restart: Callback
    concede: Callback
    end: Callback  # for a group


class Pause(Scene):
    opaque = False

    def __init__(
        self,
        stack: Stack,
        options: Options,
        table: Table,
        how_to_play: Callback,
        match: MatchActions | None,
        leave: Callable[[], Choice] | None = None,
    ) -> None:
        super().__init__(stack)
        self._options = options
        self._leave = leave or self._save_and_leave
        self._table = table
        self._how_to_play = how_to_play
        self._match = match

    def draw(self, ui: Ui) -> None:
        options, endings = self._options, self._endings()
        heights = [_TILE, Height.LARGE, *[Height.SMALL] * bool(endings)]
        body = sheet(ui, _("Paused"), _WIDTH, sum(heights) + Space.M * (len(heights) - 1))
        cards, speed, *quiet = rows(body, *heights, gap=Space.M)
        self._draw_cards(ui, cards)
        draw_preference(ui, options.settings, PREFERENCES["speed"], speed)
        for row in quiet:
            cells = columns(row, *[FILL] * len(endings), gap=Space.M)
            for (key, label, action, look, icon), cell in zip(endings, cells, strict=True):
                ui.button(key, cell, label, action, look, icon=icon)
        corner, toggle = header_row(body, Height.MEDIUM), options.toggle_full_screen
        ui.button(
            "full_screen", corner, _("Full screen (F11)"), toggle, Look.QUIET, icon="full_screen"
        )
        resume = Choice("resume", _("Resume"), self.back, Look.PRIMARY, "play")
        footer(ui, body, [self._leave()], [resume])

    def _draw_cards(self, ui: Ui, row: FRect) -> None:
        open_settings = partial(self._options.open_settings, self._table)
        cards: list[tuple[str, str, Callback, Picture]] = [
            ("help", _("How to play"), self._how_to_play, partial(draw_thing, ui, "book")),
            ("settings", _("Settings"), open_settings, partial(_draw_cog, ui)),
        ]
        if self._match and self._table.state.allows(Act.CHANGE_TABLE):
            faces = partial(self._draw_faces, ui)
            cards.append(("manage", _("Manage table"), self._match.manage, faces))
        cells = columns(row, *[FILL] * len(cards), gap=Space.M)
        for (key, label, action, picture), cell in zip(cards, cells, strict=True):
            card = pad(draw_tile(ui, key, cell, label, action), Space.S)
            name, room = cut_bottom(card, Height.SMALL)
            picture(room)
            with ui.unspoken():
                draw_label(ui, name, label, Font.HEADING, bold=True, anchor="center")

    def _draw_faces(self, ui: Ui, room: FRect) -> None:
        size, seats = 0.7 * room.h, self._table.state.seats
        for seat, across, down in ((1, -0.6, -0.1), (2, 0.6, -0.1), (0, 0, 0.15)):
            at = room.centerx + across * size, room.centery + down * size
            self.profiles.draw_portrait(ui, seats[seat], seat, at, size)

    def _endings(self) -> list[Choice]:
        if not (match := self._match):
            return []
        restart, concede = (
            partial(self._ask_to_restart, match),
            partial(self._ask_to_concede, match),
        )
        offered = {
            Act.RESTART: Choice("restart", _("Restart"), restart, Look.QUIET, "reset"),
            Act.CONCEDE: Choice("concede", _("Concede"), concede, Look.QUIET, "flag"),
        }
        choices = [each for act, each in offered.items() if self._table.state.allows(act)]
        if self._table.session.shared and self._table.state.allows(Act.CHANGE_TABLE):
            choices.append(Choice("end", _("End the match"), match.end, Look.QUIET, "flag"))
        return choices

    def _save_and_leave(self) -> Choice:
        return Choice("leave", _("Save and leave"), self.stack.go_home)

    def _ask_to_restart(self, match: MatchActions) -> None:
        cost = _("This match stays in History, where you can go on with it.")
        if self._table.state.allows(Act.CONCEDE):
            cost = self._cost_of_conceding()
        text = join_sentences(_("The same players and rules get new cards."), cost)
        confirm(self.stack, _("Restart the match?"), text, _("Restart"), match.restart)

    def _ask_to_concede(self, match: MatchActions) -> None:
        text = self._cost_of_conceding()
        confirm(self.stack, _("Concede the match?"), text, _("Concede"), match.concede)

    def _cost_of_conceding(self) -> str:
        state, text = self._table.state, _("This match stays in History, with you in last place.")
        if state.in_round and state.view.hand:
            return join_sentences(text, _("The round in play counts as lost."))
        return text


def _draw_cog(ui: Ui, room: FRect) -> None:
    size = 0.84 * room.h
    ui.box(centred(room.center, size, size), theme.BLUE_DEEP, size / 2)
    ui.icon("settings", room.center, 0.66 * size, theme.GOLD)
