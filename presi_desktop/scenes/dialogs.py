"""Small overlays that ask one thing."""

from collections.abc import Sequence

from presi_desktop.wording import _

from .game import Game
from .stack import Scene
from .ui.form import Action
from .ui.page import MARGIN, Choice, footer, sheet
from .ui.widgets import Look, Ui

_WIDTH = 540


class Dialog(Scene):
    """A message with a few answers. Any answer closes it first; Esc closes it with none."""

    opaque = False

    def __init__(self, game: Game, title: str, text: str, choices: Sequence[Choice] = ()) -> None:
        super().__init__(game)
        self.title = title
        self.text = text
        self.choices = choices or [Choice("ok", _("OK"), None, Look.PRIMARY)]

    def draw(self, ui: Ui) -> None:
        height = ui.paragraph_height(self.text, _WIDTH - 2 * MARGIN, 16)
        body = sheet(ui, self.title, _WIDTH, height + 4)
        with ui.scrolling("text", body, height) as top:
            ui.paragraph(self.text, (body.x, top), body.w, 16)
        footer(ui, body, right=[c._replace(action=self._closing(c.action)) for c in self.choices])

    def _closing(self, action: Action | None) -> Action:
        def answer() -> None:
            self.back()
            if action:
                action()

        return answer


def confirm(game: Game, title: str, text: str, verb: str, action: Action) -> None:
    """Ask before something that can't be undone. Enter takes the safe way."""
    choices = [Choice("confirm", verb, action, Look.DANGER), Choice("cancel", _("Cancel"), None)]
    game.stack.push(Dialog(game, title, text, choices))
