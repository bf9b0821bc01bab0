"""The pause overlay."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from presi_desktop.storage.settings.preferences import PREFERENCES
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.table import Table
from presi_desktop.text import _
from presi_desktop.text.preferences import preference_help

from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui.form import Callback, Dimmed
from ..toolkit.ui.layout import Height, Space, grid, span
from ..toolkit.ui.page import Choice, footer, sheet
from ..toolkit.ui.preference_row import draw_preference
from ..toolkit.ui.widgets import Look, Ui

_WIDTH = 500
_ROWS = 6


class Options(NamedTuple):
    """What the player can change from any table."""

    settings: SettingsStore
    open_settings: Callable[[Table], None]
    toggle_full_screen: Callback


class Pause(Scene):
    opaque = False

    def __init__(
        self,
        stack: Stack,
        options: Options,
        table: Table,
        how_to_play: Callback,
        manage: Callback | None,
        leave: Callable[[], Choice] | None = None,
    ) -> None:
        super().__init__(stack)
        self._options = options
        self._deal_number = None if table.session.practice else table.session.deal_number
        self._leave = leave or self._save_and_leave
        self._table = table
        self._how_to_play = how_to_play
        self._manage = manage

    def draw(self, ui: Ui) -> None:
        options, number = self._options, self._deal_number
        deal = "" if number is None else _("Deal {number}").format(number=number)
        body = sheet(ui, _("Paused"), _WIDTH, span(_ROWS, Height.LARGE, Space.S), deal)
        speed, passing, manage, settings, guide, full_screen = grid(
            body, _ROWS, Height.LARGE, gap=Space.S
        )
        draw_preference(ui, options.settings, PREFERENCES["speed"], speed)
        name = "pass_for_friends" if self._table.session.shared else "auto_pass"
        draw_preference(ui, options.settings, PREFERENCES[name], passing)
        if ui.form.active == name:
            ui.tip(preference_help(name), passing)
        ui.button(
            "manage",
            manage,
            _("Manage table"),
            self._manage or Dimmed(_("This table can't be changed.")),
            icon="people",
        )
        open_settings = partial(options.open_settings, self._table)
        ui.button("settings", settings, _("Settings"), open_settings, icon="settings")
        ui.button("help", guide, _("How to play"), self._how_to_play, icon="help")
        ui.button("full_screen", full_screen, _("Full screen (F11)"), options.toggle_full_screen)
        footer(
            ui,
            body,
            [self._leave()],
            [Choice("resume", _("Resume"), self.back, Look.PRIMARY, "play")],
        )

    def _save_and_leave(self) -> Choice:
        return Choice("leave", _("Save and leave"), self.stack.go_home)
