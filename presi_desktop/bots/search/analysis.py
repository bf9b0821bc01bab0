"""The one judgement of a position, which Expert's play, the hint and the review all share."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from math import hypot
from random import Random

from presi_desktop.rules import Kind, Move, Phase, View, legal_moves
from presi_desktop.rules.handfuls import equivalence_key
from presi_desktop.rules.listing import distinct_cards

from ..network.features import tally
from ..network.policy import Choice, likeness, policy_for
from .comparison import Comparison, Effort, Estimate, Trial, mean_place, sampling_error
from .playout import Playouts
from .proofs import Duel, proven

SEARCH_FROM = 24  # cards in play, from which playouts run to the end
_SHORT_HAND, _SHORT_HAND_FROM = 4, 36  # A short hand is soon played out, even at a full table.
_CANDIDATES = 4
NEAR_TIE = 0.03  # places

# The usual losses and their spreads are those of 5,000 pairs of moves among Hards, each played out
# on the same guesses. The work is what keeps a search under a second, and a round's under three.
_OPENING = Effort(3, 22_000, 12, 64, 5, 0.022, spread=0.08, spread_by_gap=0.006, bias=0.045)
_MIDDLE = Effort(3, 32_000, 16, 128, 10, 0.024, spread=0.13, spread_by_gap=0.008, bias=0.04)
_ENDING = Effort(None, 36_000, 24, 240, 16, 0.028, spread=0.4, spread_by_gap=0.012)
_OUT_OF_TURN = replace(_OPENING, work=4_000, least=8)  # It is offered again after every move.
_MIDDLE_FROM = 36
# Set with `python -m tests.bench.coach steadiness`.
_SETTLED_AT = 2.2  # standard deviations from the limit
_SETTLING_WORK, _MOST_GUESSES = 100_000, 1000


@dataclass(frozen=True)
class Appraisal:
    """What one move leads to, if everybody then plays like Hard."""

    move: Move | None  # None only out of turn, for waiting
    place: float  # expected, from 1
    first: float  # the chance of the best free place
    last: float  # and of the worst
    loss: float = 0.0  # against the best move, in places as the match values them
    error: float = 0.0  # the standard deviation of `loss`
    sure: bool = False  # It is proved to take the best free place.
    chances: tuple[float, ...] = ()  # of each place at the table

    @property
    def equal(self) -> bool:
        """Whether it is the best move, or too near it to call."""
        return self.loss < NEAR_TIE


def analyse(view: View) -> list[Appraisal]:
    """The seat's best moves, up to four, best first. The same view gives the same answer.

    There are none where the seat has no move, or where its move is not searched.
    """
    return Analysis(view).appraisals() if is_searched(view) and legal_moves(view) else []


def is_searched(view: View) -> bool:
    """Decrees and the questions of the exchange are chosen by rule of thumb."""
    return view.phase in (Phase.EXCHANGE, Phase.PLAY) and view.asking is None


def expected_place(view: View) -> float:
    """From 1, for a seat with cards, whoever is on turn."""
    if view.seat == view.turn and is_searched(view):
        analysis = Analysis(view)
        return analysis.appraise(analysis.best).place
    comparison = Comparison(Playouts(view, _rng(view), _OPENING.turns), None, _OPENING)
    comparison.play(comparison.first, _OPENING.least)
    return 1 + mean_place(comparison.estimate(comparison.first).chances)


def is_ending(view: View, seat: int) -> bool:
    """Whether the seat's playouts run to the end, which takes longer. Hand sizes decide it."""
    return sum(view.counts) <= (
        _SHORT_HAND_FROM if view.counts[seat] <= _SHORT_HAND else SEARCH_FROM
    )


class Analysis:
    """For a seat that has a move. It searches no more than it is asked to.

    Another `seed` makes other guesses at the hidden hands.
    """

    def __init__(self, view: View, seed: int = 0) -> None:
        assert view.seat is not None
        self._view, self._seed = view, seed
        self._unproved: dict[Choice, Comparison] = {}
        self._unseen = tally(view.unseen)
        self._gaps = policy_for(view).gaps(view, legal_moves(view), self._unseen)
        self._effort = _effort(view, view.seat)
        self._free = [place for place, seat in enumerate(view.places) if seat is None]
        # Of moves that differ only in their suits, the policy's choice stands for all.
        by_ranks: dict[object, Choice] = {}
        key = likeness(view.rules)
        for choice in self._gaps:
            by_ranks.setdefault(choice and (choice.kind, key(choice)), choice)
        self._candidates = list(islice(by_ranks.values(), _CANDIDATES))

    @cached_property
    def best(self) -> Choice:
        if self._proof is not None:
            return self._proof
        first, *others = self._candidates
        rivals = [each for each in others if self._gaps[each] < self._effort.plausible]
        return self._comparison.race(list(map(self._trial, rivals))).choice if rivals else first

    def appraisals(self) -> list[Appraisal]:
        others = [each for each in self._candidates if each != self.best][: _CANDIDATES - 1]
        appraised = sorted(map(self.appraise, others), key=lambda each: (each.loss, each.place))
        return [self.appraise(self.best), *appraised]

    def appraise(self, move: Choice) -> Appraisal:
        """Any legal move. None that was left out of the search is rated above the best."""
        best = self._estimate(self.best)
        own = best if self._alike(move, self.best) else self._estimate(move)
        sure = self._proof is not None and (own is best or bool(proven(self._view, [move])))
        loss, error = own.loss - best.loss, 0 if own is best else hypot(own.error, best.error)
        if not self._view.standing.results:  # The place is all that counts.
            loss = mean_place(own.chances) - mean_place(best.chances)
        if loss <= 0 or sure:
            own, loss = best, 0
        chances = own.chances
        first, last = chances[self._free[0]], chances[self._free[-1]]
        return Appraisal(move, 1 + mean_place(chances), first, last, loss, error, sure, chances)

    def settle(self, move: Choice, limit: float) -> Appraisal:
        """As `appraise`, after enough more guesses to tell whether it loses more than `limit`.

        That can take several times as long as the search. The best move stays the same, and so do
        the `appraisals` that are equal to it, since a hint may have shown them.
        """
        appraisal, work = self.appraise(move), self._playouts.work + _SETTLING_WORK
        shown = (self.best, *self._candidates)
        if appraisal.equal and any(self._alike(move, each) for each in shown):
            return appraisal
        while self._playouts.work < work:
            if self._proof is None:
                comparison, trials = self._comparison, [self._trial(move), self._trial(self.best)]
            elif move in self._unproved and not appraisal.sure:
                comparison = self._unproved[move]
                trials = [comparison.first]
            else:
                break
            guesses = min(len(trial.endings) for trial in trials)
            is_clear = abs(appraisal.loss - limit) > _SETTLED_AT * sampling_error(*trials)
            if is_clear or guesses >= _MOST_GUESSES:
                break
            for trial in trials:
                comparison.play(trial, guesses + self._effort.least)
            appraisal = self.appraise(move)
        return appraisal

    def _estimate(self, move: Choice) -> Estimate:
        if self._proof is not None:
            return self._against_proof(move)
        self.best  # noqa: B018  The race comes first, so that asking about a move can't change it.
        trial = self._trial(move)
        self._comparison.play(trial, self._effort.least)
        return self._comparison.estimate(trial)

    def _against_proof(self, move: Choice) -> Estimate:
        """Any risk is a loss beside a proved win, so the policy's opinion doesn't count."""
        view, best, worst = self._view, self._free[0], self._free[-1]
        if move == self._proof:
            return Estimate(self._certain(best), 0, 0)
        if move not in self._unproved:
            duel = Duel.of(view) if view.seat == view.turn else None
            if duel and move and duel.wins(view, move) is False:
                return Estimate(self._certain(worst), worst - best, 0)
            self._unproved[move] = Comparison(self._playouts, move, self._effort)
        alone = self._unproved[move]
        alone.play(alone.first, 2 * self._effort.least)
        chances = alone.estimate(alone.first).chances
        return Estimate(chances, mean_place(chances) - best, 0)

    def _certain(self, place: int) -> tuple[float, ...]:
        return tuple(float(each == place) for each in range(self._view.players))

    @cached_property
    def _proof(self) -> Move | None:
        in_play = self._view.phase is Phase.PLAY
        return proven(self._view, list(self._gaps)) if in_play else None

    @cached_property
    def _playouts(self) -> Playouts:
        return Playouts(self._view, _rng(self._view, self._seed), self._effort.turns)

    @cached_property
    def _comparison(self) -> Comparison:
        return Comparison(self._playouts, self._candidates[0], self._effort)

    @cached_property
    def _trials(self) -> list[Trial]:
        return [self._comparison.first]

    def _trial(self, move: Choice) -> Trial:
        for trial in self._trials:
            if self._alike(trial.choice, move):
                return trial
        view, gap = self._view, self._gaps.get(move)
        if gap is None:
            gap = policy_for(view).gap(view, self._candidates[0], move, self._unseen)
        self._trials.append(Trial(move, gap))
        return self._trials[-1]

    def _alike(self, one: Choice, other: Choice) -> bool:
        if one is None or other is None or Kind.PASS in (one.kind, other.kind):
            return one == other
        distinct = distinct_cards(self._view)
        same_cards = equivalence_key(one.cards, distinct) == equivalence_key(other.cards, distinct)
        return one.kind is other.kind and same_cards and one.declared == other.declared


def _effort(view: View, seat: int) -> Effort:
    if seat != view.turn:
        return _OUT_OF_TURN
    if is_ending(view, seat):
        return _ENDING
    return _MIDDLE if sum(view.counts) <= _MIDDLE_FROM else _OPENING


def _rng(view: View, seed: int = 0) -> Random:
    # Seeded with text, because hash() differs from one process to the next.
    return Random(f"{view.seat}/{view.hand}/{view.counts}/{len(view.log)}" + "/" * seed)
