"""Whether a seat is sure of the best free place, however the unseen cards lie.

A rival may always pass, so their play rules out no card. Playing against every layout at once is
therefore the same as playing against rivals who take the cards for each move from one shared pool.
That holds where nobody must play and no card changes hands.
"""

from collections.abc import Hashable
from math import inf
from typing import NamedTuple

from presi_desktop.rules import Cards, Move, Outcome, View, legal_moves
from presi_desktop.rules.cards import without
from presi_desktop.rules.legal import has_out_of_turn_moves
from presi_desktop.rules.view import position_key


class TooDeep(Exception):
    """The solver has used up its steps."""


class Ending(NamedTuple):
    """A position as the solving seat knows it."""

    view: View
    pool: Cards  # the unseen cards

    @classmethod
    def of(cls, view: View) -> "Ending":
        return cls(view._replace(log=()), view.unseen)

    def replies(self) -> list[tuple[int, Move]]:
        """Every move that some layout would give a rival now, on turn or not, the largest first."""
        view, found = self.view, []
        for seat, count in enumerate(view.counts):
            may_move = seat == view.turn or has_out_of_turn_moves(view.rules)
            if count and may_move and seat != view.seat:
                moves = legal_moves(view._replace(seat=seat, hand=self.pool))
                found += [(seat, move) for move in moves if len(move.cards) <= count]
        return sorted(found, key=lambda reply: (-len(reply[1].cards), reply[0] != view.turn))

    def after(self, seat: int, move: Move) -> "Ending":
        view, hand, pool = self.view, self.view.hand, self.pool
        result = Outcome(view._replace(seat=seat), move)
        result.log = ()
        if seat == view.seat:
            hand = without(hand, move.cards)
        else:
            pool = without(pool, move.cards)
        return Ending(result.view(view.seat, hand), pool)


class Verdict(NamedTuple):
    sure: bool
    reply: tuple[int, Move] | None  # the rivals' next move, if they have one to make


class Solver:
    def __init__(self, prize: int, steps: float = inf) -> None:
        """`prize` is the place to win, from 0. Beyond so many `steps` it raises TooDeep."""
        self._prize = prize
        self._steps_left = steps
        self._solved: dict[Hashable, bool] = {}

    def sure_moves(self, ending: Ending) -> list[Move]:
        """For the seat on turn."""
        seat = ending.view.turn
        assert seat is not None
        return [move for move in legal_moves(ending.view) if self.is_sure(ending.after(seat, move))]

    def is_sure(self, ending: Ending) -> bool:
        view = ending.view
        if view.places[self._prize] is not None or not view.hand:
            return view.places[self._prize] == view.seat
        key = (position_key(view), ending.pool)
        if key not in self._solved:
            self._steps_left -= 1
            if self._steps_left < 0:
                raise TooDeep
            self._solved[key] = self._solve(ending)
        return self._solved[key]

    def _solve(self, ending: Ending) -> bool:
        view = ending.view
        if not all(self.is_sure(ending.after(*reply)) for reply in ending.replies()):
            return False
        if view.seat is None or view.turn != view.seat:
            return True
        moves = sorted(legal_moves(view), key=lambda move: -len(move.cards))
        return any(self.is_sure(ending.after(view.seat, move)) for move in moves)


def judge(view: View, prize: int) -> Verdict:
    """Whether the seat is still sure of the prize, and how the rivals best defend."""
    solver, ending = Solver(prize), Ending.of(view)
    replies = ending.replies() if view.places[prize] is None and view.hand else []
    beating = (reply for reply in replies if not solver.is_sure(ending.after(*reply)))
    if (reply := next(beating, None)) is not None:
        return Verdict(False, reply)
    # Against a sure win, a play sets the seat more problems than a pass does.
    on_turn = (reply for reply in replies if reply[0] == view.turn)
    return Verdict(solver.is_sure(ending), next(on_turn, None))
