"""Easy knows that low cards go first, and little else.

It counts no cards and watches nobody's hand. It breaks up pairs, sometimes plays higher than it
needs to or passes when it could play, is slow to see a move out of turn, and can be left holding
a 2 where that loses.
"""

from presi_desktop.rules import PASS, Kind, Move, Phase, View
from presi_desktop.rules.combos import strengths

from .baselines import greedy, is_natural_set
from .decrees import choose_decree
from .rng import DecisionRng

# Set by taste, then checked to leave Easy between random and Normal (tests/bench/bots.py).
_NOTICES = 0.5
_OVERPLAYS = 0.2
_HESITATES = 0.08
_SHOWS_OFF = 0.35


def easy(view: View, moves: list[Move], rng: DecisionRng) -> Move | None:
    if view.phase is Phase.DECREE:
        return choose_decree(view.rules, rng)
    if view.debt is not None:
        return greedy(view, moves, rng)
    for move in moves:
        if len(move.cards) == len(view.hand):
            return move
    strength = strengths(view.rules, view.reversed)
    moves = sorted(moves, key=lambda move: sum(strength[card.rank] for card in move.cards))
    if view.seat != view.turn:
        return moves[0] if rng.chance(_NOTICES) else None
    plays = [move for move in moves if move.kind is Kind.PLAY]
    discards = [move for move in moves if move.kind is Kind.DISCARD]
    if discards:
        return discards[0]
    plain = greedy(view, moves, rng)
    fancy = [move for move in plays if not is_natural_set(move)]
    if view.top is None:
        runs = [move for move in fancy if len({card.rank for card in move.cards}) > 2]
        return runs[0] if runs and rng.chance(_SHOWS_OFF) else plain
    if plain == PASS:
        return fancy[0] if fancy and rng.chance(_SHOWS_OFF) else PASS
    if rng.chance(_HESITATES) and PASS in moves:
        return PASS
    naturals = [move for move in plays if move not in fancy]
    return rng.pick(naturals) if rng.chance(_OVERPLAYS) and naturals else plain
