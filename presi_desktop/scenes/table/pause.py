"""The pause overlay."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from presi_desktop.storage.settings.preferences import PREFERENCES
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.table import Act, Table
from presi_desktop.text import _, join_sentences

from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.dialogs.messages import confirm
from ..toolkit.ui.form import Callback
from ..toolkit.ui.layout import Height, Space, cut_top, grid, span
from ..toolkit.ui.page import Choice, footer, header_row, sheet
from ..toolkit.ui.preference_row import draw_preference
from ..toolkit.ui.widgets import Look, Ui

_WIDTH = 500


class Options(NamedTuple):
    """What the player can change from any table."""

    settings: SettingsStore
    open_settings: Callable[[Table], None]
    toggle_full_screen: Callback


class MatchActions(NamedTuple):
    """What a pause can do to a whole match, where the table allows it."""

    manage: Callback
    restart: Callback
    concede: Callback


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
        options, choices = self._options, self._choices()
        body = sheet(
            ui, _("Paused"), _WIDTH, span(1 + (len(choices) + 1) // 2, Height.LARGE, Space.S)
        )
        corner = header_row(body, Height.MEDIUM)
        ui.button(
            "full_screen", corner, _("Full screen (F11)"), options.toggle_full_screen, icon="export"
        )
        speed, rest = cut_top(body, Height.LARGE, Space.S)
        draw_preference(ui, options.settings, PREFERENCES["speed"], speed)
        cells = grid(rest, len(choices), Height.LARGE, 2, Space.S)
        for (key, label, action, look, icon), cell in zip(choices, cells, strict=True):
            ui.button(key, cell, label, action, look, icon=icon)
        resume = Choice("resume", _("Resume"), self.back, Look.PRIMARY, "play")
        footer(ui, body, [self._leave()], [resume])

    def _choices(self) -> list[Choice]:
        open_settings = partial(self._options.open_settings, self._table)
        choices = [
            Choice("help", _("How to play"), self._how_to_play, icon="help"),
            Choice("settings", _("Settings"), open_settings, icon="settings"),
        ]
        if match := self._match:
            restart, concede = (
                partial(self._ask_to_restart, match),
                partial(self._ask_to_concede, match),
            )
            offered = {
                Act.CHANGE_TABLE: Choice("manage", _("Manage table"), match.manage, icon="people"),
                Act.RESTART: Choice("restart", _("Restart"), restart, icon="reset"),
                Act.CONCEDE: Choice("concede", _("Concede"), concede, icon="flag"),
            }
            choices += [each for act, each in offered.items() if self._table.state.allows(act)]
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
