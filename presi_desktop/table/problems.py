"""Sessions for a position with a right answer: a puzzle, or a mistake that has come back."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from presi_desktop.bots.coach.review import Grade, grade
from presi_desktop.bots.scheduler import Scheduler, Ticket
from presi_desktop.puzzles.collection import Puzzle
from presi_desktop.puzzles.solver import Verdict, judge
from presi_desktop.rules import Match, Move, Seat, View, parse_cards
from presi_desktop.rules.cards import format_cards

from .live import Session
from .practice import Exercise


class Status(Enum):
    OPEN = auto()
    WRONG = auto()  # and the rivals are showing why
    FAILED = auto()
    SOLVED = auto()


class PuzzleSession(Session):
    """The rivals defend perfectly, with whichever of the unseen cards suit them best."""

    def __init__(self, puzzle: Puzzle, scheduler: Scheduler, player: Seat) -> None:
        self.puzzle = puzzle
        self._verdicts: list[Ticket[Verdict]] = []  # one after each move
        record = puzzle.record
        seats = tuple(player if who.is_human else who for who in record.seats)
        super().__init__(Match.from_record(replace(record, seats=seats)), scheduler, practice=True)

    @property
    def status(self) -> Status:
        view, verdicts = self.view(self.puzzle.seat), [each.result for each in self._verdicts]
        over = view.places[self.puzzle.place - 1] is not None or not view.hand
        if any(verdict and not verdict.sure for verdict in verdicts):
            return Status.FAILED if over else Status.WRONG
        return Status.SOLVED if over and all(verdicts) else Status.OPEN

    def think(self, seconds: float = 0.0) -> None:
        self._scheduler.poll()
        if self._verdicts and (latest := self._verdicts[-1].result):
            self._decision = latest.reply

    def submit(self, seat: int, move: Move) -> None:
        if seat != self.puzzle.seat:
            self._match = _holding(self._match, seat, move)
        super().submit(seat, move)
        job = partial(judge, self.view(self.puzzle.seat), self.puzzle.place - 1)
        self._verdicts.append(self._scheduler.submit(job, job))


def _holding(match: Match, seat: int, move: Move) -> Match:
    """The same first round, with unplayed cards swapped so that `seat` can make `move`."""
    record = match.record()
    dealt = [list(parse_cards(hand)) for hand in record.rounds[0].deal]
    spare, missing = match.hand(seat), []
    for card in move.cards:
        if card in spare:
            spare.remove(card)
        else:
            missing.append(card)
    rivals = {
        s: match.hand(s) for s, who in enumerate(match.seats) if s != seat and not who.is_human
    }
    for card, swapped in zip(missing, spare, strict=False):
        holder = next(rival for rival, hand in rivals.items() if card in hand)
        rivals[holder].remove(card)
        dealt[holder][dealt[holder].index(card)] = swapped
        dealt[seat][dealt[seat].index(swapped)] = card
    played = replace(record.rounds[0], deal=tuple(map(format_cards, dealt)))
    return Match.from_record(replace(record, rounds=(played,))) if missing else match


class MistakeSession(Session):
    """The player makes one move, which the coach grades. Nobody else moves."""

    def __init__(self, exercise: Exercise, scheduler: Scheduler) -> None:
        self._graded: Ticket[Grade | None] | None = None
        super().__init__(exercise.match(), scheduler, practice=True)
        self.position: View = self.view(exercise.seat)

    @property
    def has_moved(self) -> bool:
        return self._graded is not None

    @property
    def grade(self) -> Grade | None:
        return self._graded.result if self._graded else None

    @property
    def status(self) -> Status:
        if self.grade is None:
            return Status.OPEN
        return Status.FAILED if self.grade.better else Status.SOLVED

    def think(self, seconds: float = 0.0) -> None:
        self._scheduler.poll()

    def submit(self, seat: int, move: Move) -> None:
        if not self.has_moved:
            super().submit(seat, move)
            job = partial(grade, self.position, move)
            self._graded = self._scheduler.submit(job, job)
