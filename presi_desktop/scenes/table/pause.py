"""The pause overlay."""

from collections.abc import Callable

from presi_desktop.settings.preferences import PREFERENCES
from presi_desktop.table import Session
from presi_desktop.wording import _
from presi_desktop.wording.preferences import preference_help

from ..core.scene import Scene
from ..core.services import Services
from ..table_settings.scene import SettingsScene, draw_preference
from ..ui.form import Callback, Dimmed
from ..ui.layout import Height, Space, grid, span
from ..ui.page import Choice, footer, sheet
from ..ui.widgets import Look, Ui

_WIDTH = 500
_ROWS = 6


class Pause(Scene):
    opaque = False

    def __init__(
        self,
        services: Services,
        session: Session,
        how_to_play: Callback,
        manage: Callback | None,
        leave: Callable[[], Choice] | None = None,
    ) -> None:
        super().__init__(services)
        self._deal_number = None if session.practice else session.deal_number
        self._leave = leave or self._save_and_leave
        self._session = session
        self._how_to_play = how_to_play
        self._manage = manage

    def draw(self, ui: Ui) -> None:
        services, number = self.services, self._deal_number
        deal = "" if number is None else _("Deal {number}").format(number=number)
        body = sheet(ui, _("Paused"), _WIDTH, span(_ROWS, Height.LARGE, Space.S), deal)
        speed, passing, manage, settings, guide, full_screen = grid(
            body, _ROWS, Height.LARGE, gap=Space.S
        )
        draw_preference(ui, services.settings, PREFERENCES["speed"], speed)
        name = "pass_for_friends" if self._session.shared else "auto_pass"
        draw_preference(ui, services.settings, PREFERENCES[name], passing)
        if ui.form.active == name:
            ui.tip(preference_help(name), passing)
        ui.button(
            "manage",
            manage,
            _("Manage table"),
            self._manage or Dimmed(_("This table can't be changed.")),
            icon="people",
        )
        ui.button("settings", settings, _("Settings"), self._settings, icon="settings")
        ui.button("help", guide, _("How to play"), self._how_to_play, icon="help")
        ui.button("full_screen", full_screen, _("Full screen (F11)"), services.toggle_full_screen)
        footer(
            ui,
            body,
            [self._leave()],
            [Choice("resume", _("Resume"), self.back, Look.PRIMARY, "play")],
        )

    def _save_and_leave(self) -> Choice:
        return Choice("leave", _("Save and leave"), self.services.stack.go_home)

    def _settings(self) -> None:
        self.services.stack.push(
            SettingsScene(
                self.services.stack,
                self.services.settings,
                self.services.people,
                session=self._session,
            )
        )
