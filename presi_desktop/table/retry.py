"""A mistake, tried again: the coach judges one move, and then the round can be played on."""

from collections.abc import Collection, Hashable, Mapping
from enum import Enum, auto
from functools import partial
from typing import Any

from presi_desktop.bots.scheduler import Scheduler, Ticket
from presi_desktop.coach.reasons import WAIT, Advice
from presi_desktop.coach.review import Grade, grade
from presi_desktop.rules import Move
from presi_desktop.rules.handfuls import equivalence_key
from presi_desktop.rules.listing import distinct_cards

from .actions import Act
from .modes import PracticeMode, Status
from .picking import Picking
from .practice import Exercise
from .session import SeatMove, Session


class Judgement(Enum):
    BEST = auto()
    AS_GOOD = auto()
    CLOSE = auto()  # worse than the best, but no mistake
    SAME_MISTAKE = auto()
    ANOTHER_MISTAKE = auto()
    GAVE_UP = auto()

    @property
    def is_right(self) -> bool:
        return self in (Judgement.BEST, Judgement.AS_GOOD, Judgement.CLOSE)


class RetryMode(PracticeMode):
    """Nobody else moves, and there is no help, until the player chooses to play on."""

    fixed: Mapping[str, Any] = {"party": "off"}
    withheld: Collection[Act] = (Act.HINT, Act.UNDO, Act.STAY_OUT, *PracticeMode.withheld)
    after_round = None

    def __init__(self, exercise: Exercise, scheduler: Scheduler) -> None:
        super().__init__(exercise.match())
        assert exercise.better is not None and exercise.better.against is not None
        self.position = exercise.played.until(exercise.round, exercise.moves).view(exercise.seat)
        self.mistake, self._better = exercise.better.against, exercise.better
        self._scheduler = scheduler
        self._grades: dict[Hashable, Ticket[Grade]] = {}
        self.tried: Move | None = None
        self._gave_up = self.playing_on = False

    @property
    def is_open(self) -> bool:
        """Whether the player has yet to try."""
        return self.tried is None and not (self._gave_up or self.playing_on)

    @property
    def judgement(self) -> Judgement | None:
        if self.tried is None:
            return Judgement.GAVE_UP if self._gave_up else None
        if known := self._known(self.tried):
            return known
        if (found := self._grade) is None:
            return None
        if found.better:
            return Judgement.ANOTHER_MISTAKE
        return Judgement.CLOSE if found.advice else Judgement.AS_GOOD

    @property
    def answer_given(self) -> Advice | None:
        """The best move, set against the try if that was worse. None until it has been judged."""
        found = self._grade
        return self.judgement and ((found and found.advice) or self._better)

    def foresee(self, move: Move) -> None:
        """Begin to judge a legal move that the player may make, so that the verdict is ready."""
        if not self._known(move) and (key := self._key(move)) not in self._grades:
            self.drop_unfinished()
            job = partial(grade, self.position, move)
            self._grades[key] = self._scheduler.submit(job, job)

    def drop_unfinished(self) -> None:
        for key in [key for key, ticket in self._grades.items() if not ticket.done]:
            self._scheduler.cancel(self._grades.pop(key))

    def wait(self) -> None:
        """Out of turn, the try may be to make no move."""
        if self.is_open and self.position.seat != self.position.turn:
            self._try(WAIT)

    def give_up(self) -> None:
        self._gave_up = self.is_open or self._gave_up

    def play_on(self) -> None:
        self.playing_on = True
        self.withheld, self.after_round = PracticeMode.withheld, PracticeMode.after_round

    def takes_moves(self, session: Session, picking: Picking) -> bool:
        return self.is_open or self.playing_on

    def make(self, session: Session, seat: int, move: Move) -> None:
        session.submit(seat, move)
        if self.is_open:
            self._try(move)

    def answer(self, session: Session) -> SeatMove | None:
        return session.bot_move() if self.playing_on else None

    def status(self, session: Session) -> Status:
        if self.playing_on or (judgement := self.judgement) is None:
            return Status.OPEN
        return Status.SOLVED if judgement.is_right else Status.FAILED

    @property
    def _grade(self) -> Grade | None:
        ticket = self._grades.get(self._key(self.tried)) if self.tried else None
        return ticket.result if ticket else None

    def _try(self, move: Move) -> None:
        self.foresee(move)
        self.tried = move

    def _known(self, move: Move) -> Judgement | None:
        """The review has judged two moves already, and a retry never contradicts it."""
        judged = {self._better.move: Judgement.BEST, self.mistake: Judgement.SAME_MISTAKE}
        return {self._key(each): found for each, found in judged.items()}.get(self._key(move))

    def _key(self, move: Move) -> Hashable:
        """The same for moves that differ only in suits that don't matter."""
        cards = equivalence_key(move.cards, distinct_cards(self.position))
        return move.kind, cards, move.text, move.declared
