"""Whether a seat is sure of the best free place, however the unseen cards lie.

A rival may always pass, so their play rules out no card. Playing against every layout at once is
therefore the same as playing against rivals who take the cards for each move from one shared pool.
That holds where nobody must play and no card changes hands.
"""

from collections.abc import Callable, Hashable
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
    reply: tuple[int, Move] | None = None  # the rivals' next move, if it is sure and their turn
    move: Move | None = None  # a sure one, if it is the seat's turn


class Solver:
    def __init__(
        self,
        prize: int,
        steps: float = inf,
        is_banned: Callable[[View, Move], bool] = lambda view, move: False,
    ) -> None:
        """`prize` is the place to win, from 0. Beyond so many `steps` it raises TooDeep.

        A proof may use no move of the seat that `is_banned`.
        """
        self._is_banned = is_banned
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
        allowed = (move for move in legal_moves(view) if not self._is_banned(view, move))
        moves = sorted(allowed, key=lambda move: -len(move.cards))
        return any(self.is_sure(ending.after(view.seat, move)) for move in moves)


def judge(view: View, prize: int) -> Verdict:
    """Whether the seat is still sure of the prize and, if so, how play goes on."""
    solver, ending = Solver(prize), Ending.of(view)
    if not (sure := solver.is_sure(ending)) or view.places[prize] is not None:
        return Verdict(sure)
    if view.turn == view.seat:
        return Verdict(True, move=max(solver.sure_moves(ending), key=lambda move: len(move.cards)))
    # A play sets the seat more problems than a pass does.
    return Verdict(True, next(reply for reply in ending.replies() if reply[0] == view.turn))
