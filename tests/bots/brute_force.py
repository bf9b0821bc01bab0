"""Every legal move, found by trying each handful and each declaration on the referee's check."""

from itertools import combinations, combinations_with_replacement

from presi_desktop.rules import PASS, Kind, Move
from presi_desktop.rules.cards import JOKER_CARD, deck
from presi_desktop.rules.combos import missing_ranks, read
from presi_desktop.rules.legal import refusal


def every_move(view, most=99):
    return [move for move in _tried(view, most) if not refusal(view, move)]


def _tried(view, most):
    rules = view.rules
    faces = deck(1, 0, missing_ranks(rules)) if rules.declare_jokers and rules.jokers_wild else ()
    yield PASS
    for size in range(1, min(most, len(view.hand)) + 1):
        for cards in dict.fromkeys(combinations(view.hand, size)):
            yield view.debt.paid_with(cards) if view.debt else Move(Kind.DISCARD, cards)
            if read(cards, rules):
                for count in range(cards.count(JOKER_CARD) + 1):
                    for declared in combinations_with_replacement(faces, count):
                        yield Move(Kind.PLAY, cards, declared=declared)
