"""The panel at the table's side: the log, or the party's tally."""

from pygame import FRect

from ..core.stack import Stack
from ..stage import log
from ..stage.panels import covered_width, docked_width, side_panel
from ..ui.background_cache import Painter
from ..ui.widgets import Ui
from .controller import TableController
from .party import PartyPanel


class SidePanel:
    def __init__(self, controller: TableController, party: PartyPanel, stack: Stack) -> None:
        self._controller = controller
        self._party = party
        self._stage = controller.stage
        self._stack = stack
        self._log = log.Log(controller.stage, party.notes)
        self._wanted = ""  # "log", "party", or none

    @property
    def showing(self) -> str:
        return "" if self._wanted == "party" and not self._party.on else self._wanted

    @property
    def width(self) -> float:
        """How much of the window it takes from the table."""
        return docked_width(self._stack.area) if self.showing else 0

    @property
    def covered(self) -> float:
        """How much of the table it lies on."""
        return covered_width(self._stack.area) if self.showing else 0

    def toggle(self, panel: str) -> None:
        self._wanted = "" if self.showing == panel else panel

    def background(self, ui: Ui) -> Painter | None:
        """The log's painter, if the log is docked and so can be cached with the table."""
        return self._log.painter(ui, self._rect(ui)) if self._is_background else None

    def draw(self, ui: Ui) -> None:
        if self.showing == "party":
            self._party.draw_panel(ui, self._rect(ui))
        elif not self._is_background and self.showing:
            with ui.unspoken():
                self._log.draw(ui, self._rect(ui))
        if ui.transcript and self.showing == "log":
            for text in self._log.sentences:
                ui.describe(text, live=False)

    @property
    def _is_background(self) -> bool:
        return self.showing == "log" and self.width > 0

    def _rect(self, ui: Ui) -> FRect:
        full_height = self.width and not self._controller.curtain.down
        return side_panel(ui.area, above=None if full_height else self._stage.layout.bar)
