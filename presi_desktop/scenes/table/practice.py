"""One round of practice. It opens over the screen that led to it, and is not stored."""

from collections.abc import Sequence
from functools import partial

from presi_desktop.rules import View
from presi_desktop.table.practice import Exercise, Practise
from presi_desktop.text import _
from presi_desktop.text.coach import move_label
from presi_desktop.text.packs import Pack

from ..toolkit.ui.page import Choice
from ..toolkit.ui.widgets import Button
from .between_rounds.round_result import RoundResult
from .one_round import OneRoundSurround
from .pause import Options
from .table_screen import TableScene
from .tabletop import Extras, Tabletop


def task_text(exercise: Exercise, view: View, pack: Pack) -> str:
    move, text = (
        exercise.real_move(),
        _("Your move in the real round: {move}. Is there a better one?"),
    )
    return text.format(move=move_label(view, move, pack)) if move else ""


class PracticeSurround(OneRoundSurround):
    def __init__(
        self,
        tabletop: Tabletop,
        options: Options,
        exercises: Sequence[Exercise],
        practise: Practise,
    ) -> None:
        super().__init__(tabletop, options)
        self._practise = practise
        self._exercises = exercises
        scenes = self.stack.scenes
        tables = [index for index, scene in enumerate(scenes) if isinstance(scene, TableScene)]
        # Above a match's table lies its summary or its result.
        self._home = scenes[tables[0] + 1] if tables else scenes[-1]
        self._from_a_match = bool(tables)
        self._first_view = self.state.view

    def extras(self) -> Extras:
        at_start = self.state.view is self._first_view
        task = task_text(self._exercises[0], self._first_view, self.stage.pack) if at_start else ""
        return super().extras()._replace(advice=task)

    def result(self) -> RoundResult:
        exercise, *later = self._exercises
        onward = [Choice("retry", _("Retry"), partial(self._open, self._exercises))]
        if later:
            onward.append(Choice("next_mistake", _("Next mistake"), partial(self._open, later)))
        return RoundResult(self.tabletop, self.leaving(), onward, exercise)

    def top_buttons(self, stay_out: Button | None) -> list[Button]:
        return self.with_leaving(super().top_buttons(stay_out))

    def leaving(self) -> Choice:
        label = _("Back to the match") if self._from_a_match else _("End practice")
        return Choice("leave", label, partial(self.stack.pop_to, self._home))

    def _open(self, exercises: Sequence[Exercise]) -> None:
        self.stack.pop_to(self.scene)
        self.stack.pop()
        self._practise(exercises)
