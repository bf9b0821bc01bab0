"""What covers the screen while the match history is being repaired, since none can be read."""

from presi_desktop.text import _

from ..seating.people import People
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import Font, Height
from ..toolkit.ui.page import sheet
from ..toolkit.ui.widgets import Ui

_WIDTH = 520


def show_repair(stack: Stack, people: People) -> None:
    if people.history.met_repair and not any(
        isinstance(scene, Repairing) for scene in stack.scenes
    ):
        stack.push(Repairing(stack, people))


class Repairing(Scene):
    opaque = False

    def __init__(self, stack: Stack, people: People) -> None:
        super().__init__(stack)
        self._people = people

    def update(self, seconds: float) -> bool:
        if not self._people.history.repair_is_over():
            return False
        self._people.refresh()
        self.stack.pop()  # The screen below reads the history again as it is uncovered.
        return True

    def back(self) -> None:
        """A repair can't be cancelled."""

    def draw(self, ui: Ui) -> None:
        body = sheet(ui, _("Repairing the match history…"), _WIDTH, Height.MEDIUM)
        draw_label(ui, body, _("This closes by itself when it is done."), Font.LABEL)
