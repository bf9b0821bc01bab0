"""The pause overlay."""

from pygame import FRect

from presi_desktop.rules import View
from presi_desktop.session.live import SPEEDS
from presi_desktop.wording import _
from presi_desktop.wording.preferences import choice_label

from ..dialogs import confirm
from ..game import Game
from ..stack import Scene
from ..ui.form import Action
from ..ui.page import Choice, footer, sheet
from ..ui.widgets import Look, Ui


class Pause(Scene):
    opaque = False

    def __init__(self, game: Game, view: View, how_to_play: Action) -> None:
        super().__init__(game)
        self._how_to_play = how_to_play

    def draw(self, ui: Ui) -> None:
        game, preferences = self.game, self.game.preferences
        body = sheet(ui, _("Paused"), 460, 212)
        rows = [FRect(body.x, body.y + row * 54, body.w, 44) for row in range(4)]
        speed, auto_pass = (FRect(r.centerx, r.y, r.w / 2, r.h) for r in rows[:2])
        ui.text(_("Speed"), rows[0].midleft, width=body.w / 2 - 10)
        ui.cycler(
            "speed",
            speed,
            list(SPEEDS),
            preferences.speed,
            choice_label,
            lambda v: game.prefer(speed=v),
        )
        ui.text(_("Auto-pass"), rows[1].midleft, width=body.w / 2 - 10)
        ui.switch("auto_pass", auto_pass, preferences.auto_pass, lambda v: game.prefer(auto_pass=v))
        ui.button("help", rows[2], _("How to play"), self._how_to_play, icon="help")
        ui.button("full_screen", rows[3], _("Full screen (F11)"), game.toggle_full_screen)
        leave = Choice("leave", _("Leave the table"), self._leave)
        footer(ui, body, [leave], [Choice("resume", _("Resume"), self.back, Look.PRIMARY, "play")])

    def _leave(self) -> None:
        text = _("This match will end with no winner.")
        confirm(self.game, _("Leave the table?"), text, _("Leave"), self.game.stack.go_home)
