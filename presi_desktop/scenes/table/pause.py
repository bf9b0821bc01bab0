"""The pause overlay."""

from presi_desktop.settings.preferences import PREFERENCES
from presi_desktop.wording import _

from ..core.scene import Scene
from ..core.services import Services
from ..table_settings.scene import TableSettings, draw_preference
from ..ui.form import Callback
from ..ui.layout import Height, Space, grid, span
from ..ui.page import Choice, footer, sheet
from ..ui.widgets import Look, Ui

_WIDTH = 460
_ROWS = 5


class Pause(Scene):
    opaque = False

    def __init__(self, services: Services, deal_number: int, how_to_play: Callback) -> None:
        super().__init__(services)
        self._deal_number = deal_number
        self._how_to_play = how_to_play

    def draw(self, ui: Ui) -> None:
        services = self.services
        deal = _("Deal {number}").format(number=self._deal_number)
        body = sheet(ui, _("Paused"), _WIDTH, span(_ROWS, Height.LARGE, Space.S), deal)
        speed, auto_pass, settings, guide, full_screen = grid(
            body, _ROWS, Height.LARGE, gap=Space.S
        )
        draw_preference(ui, services, PREFERENCES["speed"], speed)
        draw_preference(ui, services, PREFERENCES["auto_pass"], auto_pass)
        ui.button("settings", settings, _("Table settings"), self._settings, icon="settings")
        ui.button("help", guide, _("How to play"), self._how_to_play, icon="help")
        ui.button("full_screen", full_screen, _("Full screen (F11)"), services.toggle_full_screen)
        leave = Choice("leave", _("Save and leave"), services.stack.go_home)
        footer(ui, body, [leave], [Choice("resume", _("Resume"), self.back, Look.PRIMARY, "play")])

    def _settings(self) -> None:
        self.services.stack.push(TableSettings(self.services, over_table=True))
