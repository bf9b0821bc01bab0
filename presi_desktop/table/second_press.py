"""The moves that are more often a slip than a choice, and so take a second press."""

from presi_desktop.rules import PASS, Cards, Kind, Move, Outcome, View
from presi_desktop.rules.cards import TWO, without
from presi_desktop.rules.combos import ranks_in_play, strengths

from .hot_seat import cannot_answer


def needs_second_press(view: View, move: Move, picked: Cards, hasty: bool = False) -> bool:
    """`move` must be legal. It is `hasty` if the press may be the last person's, made late."""
    if move == PASS:
        return (bool(picked) or hasty) and not cannot_answer(view)
    if move.kind is Kind.ASK:
        return False
    return (hasty and not picked) or Outcome(view, move).foul or discards_best_cards(view, move)


def discards_best_cards(view: View, move: Move) -> bool:
    """Whether the move freely throws away cards that win tricks, and leaves others to get rid of.

    Those are the two top ranks, 2s that are wild, and the strongest cards in the hand.
    """
    if move.kind is not Kind.DISCARD or view.debt or len(move.cards) == len(view.hand):
        return False
    rules, rank = view.rules, move.cards[0].rank
    strength = strengths(rules, view.revolution)  # Jacks reverse the order only for a trick.
    second_best = sorted(strength[each] for each in ranks_in_play(rules))[-2]
    best_kept = max(strength[card.rank] for card in without(view.hand, move.cards))
    return strength[rank] >= min(second_best, best_kept) or (rank == TWO and rules.twos_wild)
