"""One round of practice. It opens over the screen that led to it, and is not stored."""

from collections.abc import Sequence
from functools import partial

from presi_desktop.rules import View
from presi_desktop.table import Session
from presi_desktop.table.practice import Exercise
from presi_desktop.wording import _
from presi_desktop.wording.coach import move_label

from ..between_rounds.practice_result import PracticeResult
from ..core.services import Services
from ..ui.layout import Font, Space
from ..ui.page import Choice
from ..ui.widgets import Button, Look
from .pause import Pause
from .scene import TableScene

_LEAVE_WIDTH = 170


def practise(services: Services, exercises: Sequence[Exercise]) -> None:
    services.stack.push(PracticeTable(services, exercises))


def task_text(exercise: Exercise, view: View) -> str:
    move, text = (
        exercise.real_move(),
        _("Your move in the real round: {move}. Is there a better one?"),
    )
    return text.format(move=move_label(view, move)) if move else ""


class PracticeTable(TableScene):
    def __init__(self, services: Services, exercises: Sequence[Exercise]) -> None:
        self._exercises = exercises
        scenes = services.stack.scenes
        tables = [index for index, scene in enumerate(scenes) if isinstance(scene, TableScene)]
        # Above a match's table lies its summary or its result.
        self._home = scenes[tables[0] + 1] if tables else scenes[-1]
        self._from_a_match = bool(tables)
        super().__init__(services, Session(exercises[0].match(), services.scheduler, practice=True))
        self._first_view = self.controller.view
        self._task = task_text(exercises[0], self._first_view)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.controller.view is self._first_view:
            self.stage.advice = self.stage.advice or self._task
        elif self._task:
            self.stage.advice = self._task = ""
        if self.controller.summary_due:
            exercise, *later = self._exercises
            onward = [
                Choice("retry", _("Retry"), partial(self._open, self._exercises), icon="undo")
            ]
            if later:
                onward.append(Choice("next_mistake", _("Next mistake"), partial(self._open, later)))
            onward[-1] = onward[-1]._replace(look=Look.PRIMARY)
            session = self.controller.session
            self._stack.push(
                PracticeResult(self.services, session, exercise, self._leaving(), onward)
            )
        return changed

    def uncovered(self) -> None:
        super().uncovered()
        if self._task:  # The language may have changed.
            self.stage.advice = self._task = task_text(self._exercises[0], self._first_view)

    def _top_buttons(self) -> list[Button]:
        buttons, leave = super()._top_buttons(), self._leaving()
        rect = buttons[-1].rect.move_to(width=_LEAVE_WIDTH).move(-_LEAVE_WIDTH - Space.S, 0)
        return [
            *buttons,
            Button("end", rect, leave.label, leave.action, Look.GLASS, size=Font.LABEL),
        ]

    def _leaving(self) -> Choice:
        label = _("Back to the match") if self._from_a_match else _("End practice")
        return Choice("leave", label, partial(self._stack.pop_to, self._home))

    def _open(self, exercises: Sequence[Exercise]) -> None:
        self._stack.pop_to(self)
        self._stack.pop()
        practise(self.services, exercises)

    def _pause(self) -> None:
        session = self.controller.session
        self._stack.push(Pause(self.services, session, self._help, None, self._leaving))
