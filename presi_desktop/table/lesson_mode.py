"""A lesson at the table: the bots follow its script, and the coach takes only good moves."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from presi_desktop.bots.roster import seating
from presi_desktop.i18n import N_
from presi_desktop.rules import HUMAN, Match, Move, View
from presi_desktop.rules.record import parse_line

from ..coach.lessons.lesson import Lesson, Step
from .modes import QuizMode, Status
from .picking import Picking
from .session import SeatMove, Session
from .state import TableState

_LEARNER = 0
# Carmen and Hugo, whom the coach names. A table of three leaves its side free for her.
_SEATS = seating((HUMAN, "normal", "normal"))


class Tone(Enum):
    """What the coach is doing."""

    EXPLAINING = auto()
    WAITING = auto()
    CORRECTING = auto()
    PRAISING = auto()
    ALLOWING = auto()  # another move than the one that she asked for
    DONE = auto()


class LessonMode(QuizMode):
    fixed: Mapping[str, Any] = {**QuizMode.fixed, "tracker": False, "auto_pass": False}
    teaches = True

    def __init__(self, lesson: Lesson, name: str = "") -> None:
        """`name` is the learner's. It is not used if a rival has it, since the coach names them."""
        named = name and all(name.casefold() != who.name.casefold() for who in _SEATS)
        seats = (replace(_SEATS[_LEARNER], name=name), *_SEATS[1:]) if named else _SEATS
        super().__init__(Match(lesson.rules, len(seats), seats=seats))
        for hands, moves in lesson.earlier:
            self.match.deal(hands)
            for line in moves:
                self.match.apply(*parse_line(line))
        self.lesson, self.hands = lesson, lesson.hands
        self.steps_done = self.wrong_tries = 0
        self.correction = ""  # of the last try, if it was wrong
        self._as_taught = True  # the last move
        self._replies = list(lesson.opening)
        self._steps, self._ending = lesson.steps, lesson.ending  # those still to come

    @property
    def finished(self) -> bool:
        return not (self._steps or self._replies)

    def step(self, state: TableState) -> Step | None:
        """The learner's decision, once the table has shown all that leads to it."""
        return None if state.presenting or state.exchange_unread else self._step

    def coaching(self, state: TableState) -> tuple[Tone, str]:
        """What the coach says, untranslated."""
        if state.status is Status.SOLVED:
            return Tone.DONE, self._ending
        if state.exchange_unread and not state.presenting:
            return Tone.EXPLAINING, self.lesson.exchange
        if step := self.step(state):
            tone = Tone.CORRECTING if self.correction else Tone.EXPLAINING
            return tone, self.correction or step.say
        if self.steps_done:
            return Tone.PRAISING if self._as_taught else Tone.ALLOWING, N_(
                "Now watch what happens."
            )
        return Tone.WAITING, N_("Watch the table…")

    def takes_moves(self, session: Session, picking: Picking) -> bool:
        # A discard between the bots' scripted replies would put the lesson out of step.
        return not self.finished and not (self._replies and picking.discards)

    def accepts(self, view: View, move: Move) -> bool:
        if (step := self._step) is None:
            return False
        right = step.accepts(move) and super().accepts(view, move)
        self.correction = "" if right else step.correction(move)
        self.wrong_tries += not right
        return right

    def make(self, session: Session, seat: int, move: Move) -> None:
        session.submit(seat, move)
        if seat == _LEARNER:
            branch, self._as_taught = self._steps[0].after(move), self._steps[0].teaches(move)
            self._replies, self._ending = list(branch.replies), branch.ending or self._ending
            self._steps = self._steps[1:] if branch.steps is None else branch.steps
            self.steps_done += 1
        else:
            self._replies.pop(0)

    def answer(self, session: Session) -> SeatMove | None:
        return parse_line(self._replies[0]) if self._replies else None

    def status(self, session: Session) -> Status:
        return Status.SOLVED if self.finished else Status.OPEN

    @property
    def _step(self) -> Step | None:
        return None if self._replies or self.finished else self._steps[0]
