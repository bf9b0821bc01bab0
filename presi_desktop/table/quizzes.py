"""The mode of a puzzle."""

from dataclasses import replace
from functools import partial

from presi_desktop.bots.scheduler import Ticket
from presi_desktop.coach.puzzles.collection import Puzzle
from presi_desktop.coach.puzzles.explaining import Explanation, explain
from presi_desktop.coach.puzzles.solver import Verdict, judge
from presi_desktop.rules import Match, Move, Seat, parse_cards
from presi_desktop.rules.cards import format_cards

from .modes import QuizMode, Status
from .picking import Picking
from .session import SeatMove, Session


class PuzzleMode(QuizMode):
    """The rivals defend perfectly, with whichever of the unseen cards suit them best.

    It ends at the first move that is not sure to win.
    """

    def __init__(self, puzzle: Puzzle, player: Seat, missed_with: Move | None = None) -> None:
        """The right first move is set against `missed_with`, the player's last wrong one."""
        seats = tuple(player if who.is_human else who for who in puzzle.record.seats)
        super().__init__(Match.from_record(replace(puzzle.record, seats=seats)))
        self.puzzle = puzzle
        self.start = self.match.view(puzzle.seat)
        self._missed_with = missed_with
        self._verdicts: list[Ticket[Verdict]] = []  # one after each move
        self._reasons: list[Ticket[Explanation | None]] = []  # one for each of the player's

    def explanation(self, status: Status) -> Explanation | None:
        """Once it is over: of the move that failed, or else of the first."""
        return (
            self._reasons[-1 if status is Status.FAILED else 0].result if status.is_over else None
        )

    @property
    def next_move(self) -> Move | None:
        """A sure one, when it is the player's turn and that is known."""
        if not self._verdicts:
            return self.puzzle.solution
        return verdict.move if (verdict := self._verdicts[-1].result) else None

    def takes_moves(self, session: Session, picking: Picking) -> bool:
        judged = all(each.done for each in self._verdicts)
        return judged and super().takes_moves(session, picking)

    def make(self, session: Session, seat: int, move: Move) -> None:
        puzzle, scheduler = self.puzzle, session.scheduler
        if seat == puzzle.seat:
            why = partial(explain, session.view(seat), move, puzzle.idea, self._missed_with)
            self._reasons.append(scheduler.submit(why, why))
            self._missed_with = None
        else:
            session.swap_unseen_cards(partial(_holding, seat=seat, move=move))
        session.submit(seat, move)
        job = partial(judge, session.view(puzzle.seat), puzzle.place - 1)
        self._verdicts.append(scheduler.submit(job, job))

    def answer(self, session: Session) -> SeatMove | None:
        latest = self._verdicts[-1].result if self._verdicts else None
        return latest.reply if latest else None

    def status(self, session: Session) -> Status:
        latest = self._verdicts[-1].result if self._verdicts else None
        if latest is None:
            return Status.OPEN
        if not latest.sure:
            return Status.FAILED
        won = self.puzzle.seat in session.view(self.puzzle.seat).places
        return Status.SOLVED if won else Status.OPEN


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
