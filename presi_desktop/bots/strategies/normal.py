"""Normal looks one move ahead, counts the cards, and makes the move that it scores highest.

A move is worth the hand that it leaves, the chance that it wins the lead, the chance of running
out from there, and the trouble that it makes for a player who is nearly out. The habits that a
good guide advises follow from those four.
"""

from dataclasses import dataclass
from itertools import combinations
from math import prod

from presi_desktop.rules import Cards, Kind, Move, Outcome, Phase, View
from presi_desktop.rules.cards import JOKER, without
from presi_desktop.rules.combos import strengths

from ..names import Style
from ..payments import least_useful_first, likely_payment
from ..questions import best_question
from ..runs import RunShape
from ..styles import Rating
from .decrees import choose_decree
from .odds import Odds
from .plan import PlannedPlay, planned_plays
from .rng import DecisionRng

NEARLY_OUT = 2  # cards
_GIFT_CHOICES = 8  # Only so many of the weakest cards are considered, which bounds the work.
_DECISIVE = 1000.0  # Outweighs every other term.
# For styles, in the units of `Weights`. Set with tests/bench/styles.py.
_TOLERANCES = {
    Style.HOARDER: 0.27,
    Style.SPENDER: 0.35,
    Style.TRICKSTER: 0.3,
    Style.BIG_SETS: 0.6,
    Style.SINGLES: 0.35,
    Style.PATIENT: 0.1,
}


@dataclass(frozen=True, slots=True)
class Weights:
    """In units of one play still to be made.

    First guesses, moved the way that tests/bench/tune_normal.py drifted and rounded. Of three such
    sets, this one did best against the first guesses on other deals.
    """

    height: float = 0.9  # a set of the top rank, over one of the bottom rank
    extra_card: float = 0.5  # the same, for each further card of the set
    master: float = 1.5  # a card that would win a trick by itself
    master_set: float = 0.15  # a set that would
    lead: float = 0.8  # winning this trick
    keep_lead: float = 0.3  # winning it with a lead of the bottom rank, which costs no good card
    sheds: float = 0.4  # a card that takes another with it; a guess, which was not tuned
    tempo: float = 0.1  # playing rather than passing
    run_out: float = 8.0  # being sure to empty the hand without losing the lead
    run_out_later: float = 0.35  # the share of that which is left while somebody else leads
    block: float = 1.5  # leaving a player who is nearly out with no answer
    skip: float = 0.5  # costing that player a turn


WEIGHTS = Weights()


def normal(
    view: View, moves: list[Move], rng: DecisionRng, weights: Weights = WEIGHTS
) -> Move | None:
    if view.phase is Phase.DECREE:
        return choose_decree(view.rules, rng)
    if view.asking is not None:
        return best_question(view)
    if len(moves) == 1 and view.seat == view.turn:
        return moves[0]
    scorer = _Scorer(view, weights)
    if view.debt is not None:
        weakest = least_useful_first(view, view.hand, view.revolution)
        spare = weakest[: max(_GIFT_CHOICES, view.debt.count)]
        return view.debt.paid_with(max(combinations(spare, view.debt.count), key=scorer.gift))
    # A discard costs no turn, so it is weighed against keeping the cards, not against a play.
    discards = [move for move in moves if move.kind is Kind.DISCARD]
    others = [move for move in moves if move.kind is not Kind.DISCARD]
    best = max(others, key=scorer.move, default=None)
    if best is not None and scorer.move(best) >= _DECISIVE:
        return best
    waiting = scorer.waiting(view.hand)
    discard = max(discards, key=scorer.move, default=None)
    if discard is not None and scorer.move(discard) > waiting:
        return discard
    if best is not None and (view.seat == view.turn or scorer.move(best) > waiting):
        return best
    return None


def rate_normal(view: View, moves: list[Move], rng: DecisionRng) -> Rating:
    scorer = _Scorer(view, WEIGHTS)
    scored = [(scorer.move(move), move) for move in moves]
    return Rating(normal(view, moves, rng), scored, _TOLERANCES)


class _Scorer:
    """Scores the choices in one view. Higher is better."""

    def __init__(self, view: View, weights: Weights) -> None:
        self.view = view
        self.weights = weights
        self.odds = Odds(view)
        self._best = strengths(view.rules)[JOKER]
        self._runs = RunShape.of(view.rules)

    def gift(self, cards: Cards) -> float:
        view, kept = self.view, self.waiting(without(self.view.hand, cards))
        if view.debt is not None and view.debt.receiver is None:
            return kept
        given = self.odds.facts[False].as_ranked(cards)
        return kept - self.weights.height * sum(
            self._height(c.rank, view.revolution) for c in given
        )

    def move(self, move: Move) -> float:
        rest = without(self.view.hand, move.cards)
        if rest and move.kind is not Kind.PLAY:
            return self.waiting(rest)
        result = Outcome(self.view, move)
        if result.debt is not None:
            rest = without(rest, likely_payment(result, rest))
        if not rest:
            return -2 * _DECISIVE if result.foul else _DECISIVE
        return self._play(result, rest)

    def waiting(self, hand: Cards) -> float:
        return self._hand(hand, self.view.revolution, 0.0)

    def _play(self, result: Outcome, rest: Cards) -> float:
        view, weights, play = self.view, self.weights, result.play
        assert play is not None
        seats, counts = result.answerers, view.counts
        wins = self.odds.stands(result, seats)
        score = self._hand(rest, result.revolution, wins)
        if view.top is not None:
            score += weights.tempo + weights.lead * wins
        elif play.size > 1:
            score += weights.keep_lead * wins * (1 - self._height(play.rank, view.reversed))
        # Clearing blocks nobody on a lead: the same choice is only put off.
        fewest = min(counts[seat] for seat in self.odds.rivals)
        if fewest <= NEARLY_OUT and (seats or view.top is not None):
            short = tuple(seat for seat in seats if counts[seat] <= NEARLY_OUT)
            score += weights.block * self.odds.stands(result, short)
        if any(counts[seat] <= NEARLY_OUT for seat in result.to_skip):
            score += weights.skip
        return score

    def _hand(self, hand: Cards, reverse: bool, leads: float) -> float:
        """What `hand` is worth, given the chance that it `leads` the next trick."""
        weights, facts = self.weights, self.odds.facts[reverse]
        plan = planned_plays(facts.as_ranked(hand), self._runs)
        worth = sum(self._planned_play(planned, reverse) for planned in plan)
        chances = [self._wins(planned, reverse) for planned in plan]
        endings = [
            index
            for index, planned in enumerate(plan)
            if not facts.is_foul(planned.rank, 1 if planned.is_run else planned.size)
        ]
        if not endings:
            return worth - _DECISIVE
        # The last play needn't win its trick, so the likeliest loser is kept for it.
        del chances[min(endings, key=chances.__getitem__)]
        soon = leads + (1 - leads) * weights.run_out_later * self._entry(plan, reverse)
        return worth + weights.run_out * soon * prod(chances)

    def _entry(self, plan: tuple[PlannedPlay, ...], reverse: bool) -> float:
        """Roughly, the chance of winning the lead, or of going out with the only play left."""
        if len(plan) == 1:
            return self._height(plan[0].rank, reverse)
        return max(self.odds.set_wins(planned.rank, 1, reverse) for planned in plan)

    def _planned_play(self, planned: PlannedPlay, reverse: bool) -> float:
        weights, facts = self.weights, self.odds.facts[reverse]
        height = self._height(planned.rank, reverse)
        if planned.is_run:
            return weights.height * height - 1
        worth = height * (weights.height + weights.extra_card * (planned.size - 1)) - 1
        wins = self.odds.set_wins(planned.rank, 1, reverse)
        worth += weights.master * planned.size * wins
        worth += weights.master * len(facts.clearing_cards.intersection(planned.cards)) * (1 - wins)
        if planned.rank in facts.sheds:
            worth += weights.sheds * planned.size
        if planned.size > 1:
            worth += weights.master_set * self.odds.set_wins(planned.rank, 2, reverse)
        return worth

    def _wins(self, planned: PlannedPlay, reverse: bool) -> float:
        if self.odds.facts[reverse].clears_with(planned.cards):
            return 1.0
        if planned.is_run:
            return self.odds.run_stands(planned.rank, planned.size, reverse, self.odds.rivals)
        return self.odds.set_wins(planned.rank, planned.size, reverse)

    def _height(self, rank: int, reverse: bool) -> float:
        """From 0 for the weakest rank to 1 for a joker."""
        return self.odds.facts[reverse].worth[rank] / self._best
