"""One round of practice. It opens over the screen that led to it, and is not stored."""

from functools import partial
from typing import NamedTuple

from presi_desktop.table.practice import Exercise
from presi_desktop.text import _

from ..looking_back.replay import ReplayScene
from ..toolkit.ui.form import Callback
from ..toolkit.ui.page import Choice
from ..toolkit.ui.widgets import Button
from .between_rounds.round_result import RoundResult
from .one_round import OneRoundSurround
from .pause import Options
from .table_screen import TableScene
from .tabletop import Tabletop


class PracticeWays(NamedTuple):
    """Each opens a table in this one's place."""

    again: Callback
    next_mistake: Callback | None


class PracticeSurround(OneRoundSurround):
    def __init__(
        self, tabletop: Tabletop, options: Options, exercise: Exercise, ways: PracticeWays
    ) -> None:
        super().__init__(tabletop, options)
        self.exercise = exercise
        self._ways = ways
        self._home = self.stack.top
        self._from_a_match = any(isinstance(each, TableScene) for each in self.stack.scenes)

    def result(self) -> RoundResult:
        retry = Choice("retry", _("Retry"), partial(self._open, self._ways.again))
        onward = [retry, *filter(None, [self.next_mistake()])]
        return RoundResult(self.tabletop, self.leaving(), onward, self.exercise)

    def top_buttons(self, stay_out: Button | None) -> list[Button]:
        return self.with_leaving(super().top_buttons(stay_out))

    def next_mistake(self) -> Choice | None:
        opener = self._ways.next_mistake
        return (
            Choice("next_mistake", _("Next mistake"), partial(self._open, opener))
            if opener
            else None
        )

    def leaving(self) -> Choice:
        label = _("Back to the match") if self._from_a_match else _("End practice")
        if isinstance(self._home, ReplayScene):
            label = _("Back to the review")
        return Choice("leave", label, partial(self.stack.pop_to, self._home))

    def _open(self, opener: Callback) -> None:
        self.stack.pop_to(self._home)
        opener()
