"""One of the player's own mistakes, to be put right."""

import time
from collections.abc import Sequence

from presi_desktop.history.marks import Mark
from presi_desktop.history.matches import Entry
from presi_desktop.progress.exercises import OwnMistake
from presi_desktop.rules import Match
from presi_desktop.table.practice import Exercise
from presi_desktop.table.problems import MistakeSession, Status
from presi_desktop.wording import _
from presi_desktop.wording.coach import move_label, reason
from presi_desktop.wording.options import rule_set_label

from ..core.services import Services
from ..table.loading import loader
from ..table.practice import task_text
from ..ui.page import Choice
from .problem_table import ProblemTable


def open_mistake(services: Services, mistakes: Sequence[OwnMistake]) -> None:
    """Open the first, and offer the others after it."""

    def sit_down(entry: Entry, played: Match) -> None:
        services.stack.push(MistakeTable(services, played, entry.rules_name, mistakes))

    loader(services).open_stored(mistakes[0].match_id, sit_down)


class MistakeTable(ProblemTable):
    def __init__(
        self, services: Services, played: Match, rules_name: str, mistakes: Sequence[OwnMistake]
    ) -> None:
        self._mistake, *self._later = mistakes
        self._rules_name = rules_name
        exercise = Exercise(played, self._mistake.round, self._mistake.moves, self._mistake.seat)
        self._session = MistakeSession(exercise, services.scheduler)
        self._task = task_text(exercise, self._session.position)
        super().__init__(services, self._session)

    def heading(self) -> tuple[str, str, str]:
        return _("Your own mistake"), rule_set_label(self._rules_name), _("Find a good move")

    def message(self) -> str:
        grade = self._session.grade
        if grade is None or not self.is_over:
            return _("Thinking…") if self._session.has_moved else self._task
        if grade.better is None:
            return _("That is right. This one won't come back.")
        move = move_label(self._session.position, grade.better.move)
        text = _("Better: {move}. {reason} You will get this position again in two days.")
        return text.format(move=move, reason=reason(grade.better, self.stage.names))

    def endings(self) -> list[Choice]:
        if self._later:
            return [Choice("onward", _("Next mistake"), self._next, icon="right")]
        return [Choice("onward", _("Back to the list"), self._pause)]

    def result(self) -> Mark:
        return self._mistake.as_mark(self.status is Status.SOLVED, time.time())

    def _takes_moves(self) -> bool:
        return not self._session.has_moved

    def _next(self) -> None:
        self._stack.pop()
        open_mistake(self.services, self._later)
