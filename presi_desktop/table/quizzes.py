"""The mode of a puzzle."""

from dataclasses import replace
from functools import partial

from presi_desktop.bots.scheduler import Ticket
from presi_desktop.coach.puzzles.collection import Puzzle
from presi_desktop.coach.puzzles.solver import Verdict, judge
from presi_desktop.rules import Match, Move, Seat, parse_cards
from presi_desktop.rules.cards import format_cards

from .modes import QuizMode, Status
from .session import SeatMove, Session


class PuzzleMode(QuizMode):
    """The rivals defend perfectly, with whichever of the unseen cards suit them best."""

    def __init__(self, puzzle: Puzzle, player: Seat) -> None:
        seats = tuple(player if who.is_human else who for who in puzzle.record.seats)
        super().__init__(Match.from_record(replace(puzzle.record, seats=seats)))
        self._puzzle = puzzle
        self._verdicts: list[Ticket[Verdict]] = []  # one after each move

    def make(self, session: Session, seat: int, move: Move) -> None:
        if seat != self._puzzle.seat:
            session.swap_unseen_cards(partial(_holding, seat=seat, move=move))
        session.submit(seat, move)
        job = partial(judge, session.view(self._puzzle.seat), self._puzzle.place - 1)
        self._verdicts.append(session.scheduler.submit(job, job))

    def answer(self, session: Session) -> SeatMove | None:
        latest = self._verdicts[-1].result if self._verdicts else None
        return latest.reply if latest else None

    def status(self, session: Session) -> Status:
        view, verdicts = session.view(self._puzzle.seat), [each.result for each in self._verdicts]
        over = view.places[self._puzzle.place - 1] is not None or not view.hand
        if any(verdict and not verdict.sure for verdict in verdicts):
            return Status.FAILED if over else Status.WRONG
        return Status.SOLVED if over and all(verdicts) else Status.OPEN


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
