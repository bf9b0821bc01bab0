"""What covers the screen while the match history is being repaired, since none can be read."""

from presi_desktop.wording import _

from ..core.scene import Scene
from ..core.services import Services
from ..ui.labels import draw_label
from ..ui.layout import Font, Height
from ..ui.page import sheet
from ..ui.widgets import Ui

_WIDTH = 520


def show_repair(services: Services) -> None:
    if services.history.met_repair and not any(
        isinstance(scene, Repairing) for scene in services.stack.scenes
    ):
        services.stack.push(Repairing(services))


class Repairing(Scene):
    opaque = False

    def update(self, seconds: float) -> bool:
        services = self.services
        if not services.history.repair_is_over():
            return False
        services.refresh_portraits()
        services.stack.pop()  # The screen below reads the history again as it is uncovered.
        return True

    def back(self) -> None:
        """A repair can't be cancelled."""

    def draw(self, ui: Ui) -> None:
        body = sheet(ui, _("Repairing the match history…"), _WIDTH, Height.MEDIUM)
        draw_label(ui, body, _("This closes by itself when it is done."), Font.LABEL)
