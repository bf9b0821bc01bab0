"""The surround of a mode that ends with its round, and is not stored."""

from presi_desktop.text import _

from ..toolkit.ui.layout import Font, Space
from ..toolkit.ui.page import Choice
from ..toolkit.ui.widgets import Button, Look
from .between_rounds.round_result import RoundResult
from .pause import Pause
from .playing import PlayingSurround

_LEAVE_WIDTH = 170


class OneRoundSurround(PlayingSurround):
    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.state.interlude:
            self.stack.push(self.result())
        return changed

    def back(self) -> None:
        pause = Pause(self.stack, self.options, self.table, self.how_to_play, None, self.leaving)
        self.stack.push(pause)

    def result(self) -> RoundResult:
        return RoundResult(self.tabletop, self.leaving())

    def leaving(self) -> Choice:
        """The way out, from the pause and from the result."""
        return Choice("leave", _("Main menu"), self.stack.go_home)

    def with_leaving(self, buttons: list[Button]) -> list[Button]:
        """The top bar's `buttons`, and one more for the way out."""
        leave = self.leaving()
        rect = buttons[-1].rect.move_to(width=_LEAVE_WIDTH).move(-_LEAVE_WIDTH - Space.S, 0)
        end = Button("end", rect, leave.label, leave.action, Look.GLASS, size=Font.LABEL)
        return [*buttons, end]
