"""The log, at the table's side."""

from collections.abc import Callable

from pygame import FRect

from presi_desktop.text import _
from presi_desktop.text.table import look_text

from ..stage import log
from ..stage.panels import covered_width, docked_width, side_panel
from ..toolkit.ui.background_cache import Painter
from ..toolkit.ui.widgets import Ui
from .party import PartyCalls
from .tabletop import Tabletop


class SidePanel:
    def __init__(self, top: Tabletop, party: PartyCalls) -> None:
        self._top = top
        self._party = party
        self._stage = top.stage
        self._stack = top.stack
        self._log = log.Log(top.stage, self._notes)
        self.showing = False
        self._log_was_open = False

    @property
    def width(self) -> float:
        """How much of the window it takes from the table."""
        return docked_width(self._stack.area) if self.showing else 0

    @property
    def covered(self) -> float:
        """How much of the table it lies on."""
        return covered_width(self._stack.area) if self.showing else 0

    def toggle(
        self,
    ) -> None:
        self.showing = not self.showing

    def narrate(self, say: Callable[[str], None]) -> None:
        if self._log_was_open != (is_open := self.showing):
            say(_("The log is open. F5 reads it.") if is_open else _("The log is closed."))
        self._log_was_open = is_open

    def background(self, ui: Ui) -> Painter | None:
        """The log's painter, if the log is docked and so can be cached with the table."""
        return self._log.painter(ui, self._rect(ui)) if self._is_background else None

    def draw(self, ui: Ui) -> None:
        if not self._is_background and self.showing:
            with ui.unspoken():
                self._log.draw(ui, self._rect(ui))
        if ui.transcript and self.showing:
            for text in self._log.sentences:
                ui.describe(text, live=False)

    @property
    def _is_background(self) -> bool:
        return self.width > 0

    def _notes(self) -> list[tuple[int, str]]:
        """The log's lines that are not events, each after so many of those."""
        state, names_at = self._top.state, self._stage.names_at
        notes = [(call.after, self._party.text(call)) for call in state.party.calls]
        notes += [(after, look_text(names_at(after - 1)[seat])) for after, seat in state.looks]
        return sorted(notes, key=lambda note: note[0])

    def _rect(self, ui: Ui) -> FRect:
        full_height = self.width and not self._top.state.curtain.down
        return side_panel(ui.area, above=None if full_height else self._stage.layout.bar)
