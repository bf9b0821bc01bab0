"""The two yardsticks. Every published strength is measured against them, so they never change."""

from presi_desktop.rules import PASS, Kind, Move, Phase, View
from presi_desktop.rules.combos import strengths, weakest_first
from presi_desktop.rules.decrees import DECLINE

from .rng import DecisionRng


def uniform(view: View, moves: list[Move], rng: DecisionRng) -> Move | None:
    """Any listed move, each as likely. Out of turn, waiting is one more choice."""
    choices: list[Move | None] = [*moves] if view.seat == view.turn else [*moves, None]
    return rng.pick(choices)


def greedy(view: View, moves: list[Move], rng: DecisionRng) -> Move | None:
    """The weakest natural set: all of it to lead, and as little of it as will do to follow."""
    if view.seat != view.turn:
        return None
    if view.phase is Phase.DECREE:
        return DECLINE
    if view.asking is not None:
        return moves[-1]  # The questions are listed from low to high.
    if view.debt is not None:
        return view.debt.paid_with(
            weakest_first(view.hand, view.rules, view.reversed)[: view.debt.count]
        )
    strength = strengths(view.rules, view.reversed)
    by_size = -1 if view.top is None else 1
    return min(
        (move for move in moves if move.kind is Kind.PLAY and is_natural_set(move)),
        key=lambda move: (strength[move.cards[0].rank], by_size * len(move.cards), move.cards),
        default=PASS if PASS in moves else moves[0],
    )


def is_natural_set(move: Move) -> bool:
    return move.cards[0].rank == move.cards[-1].rank and not move.declared
