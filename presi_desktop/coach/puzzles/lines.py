"""A proof or a refutation as one line of play, in which the losing side does its best."""

from collections.abc import Hashable

from presi_desktop.rules import Move, View, legal_moves
from presi_desktop.rules.view import position_key

from ..lines import SeatMove
from .solver import Ending, Solver

_Moves = tuple[SeatMove, ...]


def moves_after(view: View, move: Move) -> _Moves:
    """From `move` until the best free place is taken. The seat takes it if `move` is sure to.

    The winning side makes its largest good move, and the other sheds as many cards as it can.
    """
    assert view.seat is not None
    own, prize = view.seat, view.places.index(None)
    solver, start = Solver(prize), Ending.of(view).after(own, move)
    wins, known = solver.is_sure(start), dict[Hashable, _Moves]()

    def resistance(line: _Moves) -> tuple[int, int]:
        return sum(len(each.cards) for seat, each in line if (seat == own) != wins), -len(line)

    def choices(ending: Ending) -> list[SeatMove]:
        at = ending.view
        owns = [(own, each) for each in legal_moves(at)] if at.turn == own else []
        owns.sort(key=lambda step: -len(step[1].cards))
        if wins and not owns:
            return [reply for reply in ending.replies() if reply[0] == at.turn]
        winning = owns if wins else ending.replies()
        good = (step for step in winning if solver.is_sure(ending.after(*step)) == wins)
        return [step] if (step := next(good, None)) else owns

    def best(ending: Ending) -> _Moves:
        if ending.view.places[prize] is not None or not ending.view.hand:
            return ()
        key = position_key(ending.view), ending.pool
        if key not in known:
            lines = ((step, *best(ending.after(*step))) for step in choices(ending))
            known[key] = max(lines, key=resistance)
        return known[key]

    return ((own, move), *best(start))
