"""One of the player's own mistakes, to be put right."""

import time
from collections.abc import Callable, Sequence

from presi_desktop.career.exercises import OwnMistake
from presi_desktop.storage.history.marks import Mark
from presi_desktop.table import Status
from presi_desktop.table.quizzes import MistakeMode
from presi_desktop.text import _
from presi_desktop.text.coach import move_label, reason
from presi_desktop.text.options import rule_set_label

from ..seating.people import People
from ..table.practice import task_text
from ..table.tabletop import Tabletop
from ..toolkit.ui.page import Choice
from .quiz_table import QuizSurround


class MistakeSurround(QuizSurround):
    def __init__(
        self,
        tabletop: Tabletop,
        people: People,
        mode: MistakeMode,
        rules_name: str,
        mistakes: Sequence[OwnMistake],
        open_mistakes: Callable[[Sequence[OwnMistake]], None],
    ) -> None:
        """The table has the first of `mistakes`, and the others are offered after it."""
        super().__init__(tabletop, people)
        self._mode = mode
        self._rules_name = rules_name
        self._mistake, *self._later = mistakes
        self._open_mistakes = open_mistakes
        self._task = task_text(mode.exercise, mode.position, tabletop.stage.pack)

    def heading(self) -> tuple[str, str, str]:
        return _("Your own mistake"), rule_set_label(self._rules_name), _("Find a good move")

    def message(self) -> str:
        grade = self._mode.grade
        if grade is None or not self.state.status.is_over:
            return self._task if self.state.takes_moves else _("Thinking…")
        if grade.better is None:
            return _("That is right. This one won't come back.")
        move = move_label(self._mode.position, grade.better.move, self.stage.pack)
        text = _("Better: {move}. {reason} You will get this position again in two days.")
        return text.format(
            move=move, reason=reason(grade.better, self.stage.names, self.stage.pack)
        )

    def ways_on(self) -> list[Choice]:
        if self._later:
            return [Choice("onward", _("Next mistake"), self._next, icon="right")]
        return [Choice("onward", _("Back to the list"), self.back)]

    def result(self) -> Mark:
        return self._mistake.as_mark(self.state.status is Status.SOLVED, time.time())

    def _next(self) -> None:
        self.stack.pop()
        self._open_mistakes(self._later)
