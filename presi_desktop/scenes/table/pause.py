"""The pause overlay."""

from pygame import FRect

from presi_desktop.settings.preferences import PREFERENCES
from presi_desktop.wording import _

from ..core.scene import Scene
from ..core.services import Services
from ..table_settings.scene import TableSettings, draw_preference
from ..ui.form import Callback
from ..ui.page import Choice, footer, sheet
from ..ui.widgets import Look, Ui


class Pause(Scene):
    opaque = False

    def __init__(self, services: Services, deal_number: int, how_to_play: Callback) -> None:
        super().__init__(services)
        self._deal_number = deal_number
        self._how_to_play = how_to_play

    def draw(self, ui: Ui) -> None:
        services = self.services
        body = sheet(ui, _("Paused"), 460, 266, _("Deal {number}").format(number=self._deal_number))
        rows = [FRect(body.x, body.y + row * 54, body.w, 44) for row in range(5)]
        draw_preference(ui, services, PREFERENCES["speed"], rows[0])
        draw_preference(ui, services, PREFERENCES["auto_pass"], rows[1])
        ui.button("settings", rows[2], _("Table settings"), self._settings, icon="settings")
        ui.button("help", rows[3], _("How to play"), self._how_to_play, icon="help")
        ui.button("full_screen", rows[4], _("Full screen (F11)"), services.toggle_full_screen)
        leave = Choice("leave", _("Save and leave"), services.stack.go_home)
        footer(ui, body, [leave], [Choice("resume", _("Resume"), self.back, Look.PRIMARY, "play")])

    def _settings(self) -> None:
        self.services.stack.push(TableSettings(self.services, over_table=True))
