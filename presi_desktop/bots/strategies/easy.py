"""Easy knows that low cards go first, and little else.

It counts no cards and watches nobody's hand. It breaks up pairs, sometimes plays higher than it
needs to or passes when it could play, is slow to see a move out of turn, and can be left holding
a 2 where that loses.
"""

from math import inf

from presi_desktop.rules import PASS, Kind, Move, Phase, View
from presi_desktop.rules.cards import without
from presi_desktop.rules.combos import strengths
from presi_desktop.rules.moves import ask_for

from ..names import Style
from ..questions import ranks_worth_asking_for
from ..styles import Rating
from .baselines import greedy, is_natural_set
from .decrees import choose_decree
from .rng import DecisionRng

# Set by taste, then checked to leave Easy between random and Normal (tests/bench/bots.py).
_NOTICES = 0.5
_OVERPLAYS = 0.2
_HESITATES = 0.08
_SHOWS_OFF = 0.35
# For styles, in ranks. Set with tests/bench/styles.py.
_TOLERANCES = {
    Style.HOARDER: 1.5,
    Style.SPENDER: -2.5,  # Its move must score this much better, which admits aces and not 2s.
    Style.TRICKSTER: 4.0,
    Style.BIG_SETS: 6.0,
    Style.SINGLES: 2.0,
    Style.PATIENT: 0.0,
}
_PASS_HEIGHT = 13.5  # A pass is a little worse than playing a joker.
_SPLIT_HEIGHT = 14.0  # Breaking up a low set is a little worse still.
_FRESH = 0.8  # With less of its hand left, Easy minds a pass more, and a split less.
_LOW = 9  # the strength of a queen


def easy(view: View, moves: list[Move], rng: DecisionRng) -> Move | None:
    if view.phase is Phase.DECREE:
        return choose_decree(view.rules, rng)
    if view.asking is not None:
        return ask_for(ranks_worth_asking_for(view)[-1])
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


def rate_easy(view: View, moves: list[Move], rng: DecisionRng) -> Rating:
    """Easy plays by habit, with no scores, so styles get rough ones: low cards and whole ranks."""
    strength = strengths(view.rules, view.reversed)
    fresh = len(view.hand) > _FRESH * len(view.dealt)

    def score(move: Move) -> float:
        if not move.cards:
            return -_PASS_HEIGHT if fresh else -inf
        left = {card.rank for card in without(view.hand, move.cards)}
        height = max(strength[card.rank] for card in move.cards)
        splits = height < _LOW and any(card.rank in left for card in move.cards)
        return -_SPLIT_HEIGHT if splits and (fresh or view.top is None) else -height

    scored = [(score(move), move) for move in moves]
    return Rating(easy(view, moves, rng), scored, _TOLERANCES)
