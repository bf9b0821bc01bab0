"""One puzzle, at the real table."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from presi_desktop.career.exercises import PUZZLE
from presi_desktop.coach.puzzles.collection import Puzzle, shipped
from presi_desktop.storage.history.marks import Mark
from presi_desktop.table import Status
from presi_desktop.text import _
from presi_desktop.text.challenges import idea_name, idea_tip
from presi_desktop.text.coach import move_label
from presi_desktop.text.options import rule_set_label

from ..seating.people import People
from ..table.tabletop import Tabletop
from ..toolkit.ui.page import Choice
from .quiz_table import QuizSurround


def puzzle_number(puzzle: Puzzle) -> int:
    return shipped().index(puzzle) + 1


class PuzzleSurround(QuizSurround):
    names_twists = True

    def __init__(
        self,
        tabletop: Tabletop,
        people: People,
        puzzles: Sequence[Puzzle],
        open_puzzles: Callable[[Sequence[Puzzle]], None],
    ) -> None:
        """The table has the first of `puzzles`, and the others are offered after it."""
        super().__init__(tabletop, people)
        self.puzzle, self._puzzles = puzzles[0], puzzles
        self._open_puzzles = open_puzzles
        self._start, self._tip = self.state.view, ""

    def heading(self) -> tuple[str, str, str]:
        title = _("Puzzle {number}").format(number=puzzle_number(self.puzzle))
        task = _("Go out first") if self.puzzle.place == 1 else _("Be the next to go out")
        return title, rule_set_label(self.puzzle.preset), task

    def message(self) -> str:
        if self.state.status is Status.SOLVED:
            return _("Solved! The idea: {idea}.").format(idea=idea_name(self.puzzle.ideas[0]))
        if self.state.status is Status.FAILED:
            return _("Not solved: your rivals had a way to beat that.")
        if self.state.status is Status.WRONG:
            return _("That move is not sure to win. Play on to see why, or try again.")
        return self._tip if self.state.view is self._start else ""

    def tools(self) -> list[Choice]:
        if self.state.status.is_over:
            return []
        if self.state.view is not self._start:
            return [self._retry()]
        if self._tip:
            return [Choice("answer", _("Show the move"), self._show_move, icon="eye")]
        return [Choice("tip", _("Give me a tip"), self._show_tip, icon="hint")]

    def ways_on(self) -> list[Choice]:
        later = self._puzzles[1:]
        onward = Choice("onward", _("Back to the list"), self.back)
        if later:
            onward = Choice("onward", _("Next puzzle"), partial(self._open, later), icon="right")
        return [onward] if self.state.status is Status.SOLVED else [onward, self._retry()]

    def result(self) -> Mark | None:
        return (
            Mark(PUZZLE, self.puzzle.id, time.time())
            if self.state.status is Status.SOLVED
            else None
        )

    def _retry(self) -> Choice:
        again = partial(self._open, self._puzzles)
        return Choice("retry", _("Try again"), again, icon="undo")

    def _show_tip(self) -> None:
        self._tip = idea_tip(self.puzzle.ideas[0])

    def _show_move(self) -> None:
        self._tip = move_label(self._start, self.puzzle.solution, self.stage.pack)
        self.tabletop.pick_cards(self.puzzle.solution.cards)

    def _open(self, puzzles: Sequence[Puzzle]) -> None:
        self.stack.pop()
        self._open_puzzles(puzzles)
