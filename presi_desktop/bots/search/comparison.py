"""Comparing choices with the policy's own, on the same guesses at the hidden hands.

A few playouts say little, and the policy's scores say something too. So a choice's loss starts as
what its gap in score usually costs, and moves toward what the playouts show as they grow in number.
"""

from dataclasses import dataclass, field
from math import exp, sqrt
from statistics import fmean

from ..network.policy import Choice
from .playout import Ending, Playouts

_BATCH = 8
_HEAVY_TAIL = 4  # degrees of freedom: now and then a choice is far from its usual loss
_DROPPED_AT = 1.6  # standard deviations behind the leader
_NEGLIGIBLE = 0.01  # places
# Where whole places are at stake, one more guess could always have come out differently.
_ONE_SURPRISE = 0.5


@dataclass(frozen=True)
class Effort:
    """How a stage of the round is searched, and what is known of its choices beforehand."""

    turns: int | None  # see `Playouts`
    work: int  # see `Playouts.work`
    least: int  # guesses for any choice that is judged
    most: int
    plausible: float  # the largest gap in score at which a choice may still be the best
    loss_by_gap: float  # in places, for each unit of the gap
    spread: float  # of the true loss around that
    spread_by_gap: float
    bias: float = 0.0  # the value network's error in a difference, which no guesses remove


@dataclass(frozen=True)
class Estimate:
    chances: tuple[float, ...]  # of each place
    loss: float  # against the policy's choice, by `Stakes`
    error: float


@dataclass
class Trial:
    choice: Choice
    gap: float
    endings: list[Ending] = field(default_factory=list)


class Comparison:
    def __init__(self, playouts: Playouts, first: Choice, effort: Effort) -> None:
        self._playouts = playouts
        self._effort = effort
        self.first = Trial(first, 0)

    def race(self, rivals: list[Trial]) -> Trial:
        """The best of them and the first. Those that fall behind are dropped along the way."""
        effort, running, guesses = self._effort, [self.first, *rivals], 0
        while running[1:] and guesses < effort.most and self._playouts.work < effort.work:
            guesses += _BATCH
            for trial in running:
                self.play(trial, guesses)
            judged = [(*self._loss(trial)[:2], trial) for trial in running]
            least, its_error, leader = min(judged, key=lambda each: each[0])
            running = [
                trial
                for loss, error, trial in judged
                if trial is leader
                or loss - _DROPPED_AT * max(error, its_error) < least - _NEGLIGIBLE
            ]
        return min([self.first, *rivals], key=lambda trial: self._loss(trial)[0])

    def play(self, trial: Trial, guesses: int) -> None:
        """Bring a trial, and the first that it is measured against, up to so many guesses."""
        for each in (self.first, trial):
            missing = range(len(each.endings), guesses)
            each.endings += [self._playouts.ending(each.choice, guess) for guess in missing]

    def estimate(self, trial: Trial) -> Estimate:
        first = _mean_chances(self.first.endings)
        if trial is self.first:
            return Estimate(first, 0, 0)
        loss, error, trust = self._loss(trial)
        own = _mean_chances(trial.endings)
        shared = _mean_chances(self.first.endings[: len(trial.endings)])
        usual = _shifted(first, self._usual_loss(trial))
        mixed = [
            max(0, trust * (base + mine - theirs) + (1 - trust) * prior)
            for base, mine, theirs, prior in zip(first, own, shared, usual, strict=True)
        ]
        return Estimate(tuple(chance / sum(mixed) for chance in mixed), loss, error)

    def _usual_loss(self, trial: Trial) -> float:
        return self._effort.loss_by_gap * min(trial.gap, self._effort.plausible * 2)

    def _loss(self, trial: Trial) -> tuple[float, float, float]:
        """The likeliest loss, its standard deviation, and the weight given to the playouts."""
        if trial is self.first:
            return 0, 0, 1
        effort, usual = self._effort, self._usual_loss(trial)
        spread = (effort.spread + effort.spread_by_gap * min(trial.gap, effort.plausible * 2)) ** 2
        losses = [a.cost - b.cost for a, b in zip(trial.endings, self.first.endings, strict=False)]
        if not losses:
            return usual, sqrt(spread), 0
        mean, count = fmean(losses), len(losses)
        squares = sum((loss - mean) ** 2 for loss in losses)
        squares += 0.1 if effort.turns else _ONE_SURPRISE
        noise = squares / count**2 + effort.bias**2
        trust = spread / (spread + noise)
        for _ in range(3):
            surprise = trust * (mean - usual)
            wider = (_HEAVY_TAIL * spread + surprise**2 + trust * noise) / (_HEAVY_TAIL + 1)
            trust = wider / (wider + noise)
        return usual + trust * (mean - usual), sqrt(trust * noise), trust


def sampling_error(trial: Trial, against: Trial | None = None) -> float:
    """The standard deviation of a trial's mean cost, or of its mean loss against another."""
    costs = [ending.cost for ending in trial.endings]
    if against is not None:
        costs = [cost - other.cost for cost, other in zip(costs, against.endings, strict=False)]
    mean = fmean(costs)
    return sqrt(sum((cost - mean) ** 2 for cost in costs) + _ONE_SURPRISE) / len(costs)


def mean_place(chances: tuple[float, ...]) -> float:
    """From 0."""
    return sum(place * chance for place, chance in enumerate(chances))


def _mean_chances(endings: list[Ending]) -> tuple[float, ...]:
    return tuple(map(fmean, zip(*(ending.chances for ending in endings), strict=True)))


def _shifted(chances: tuple[float, ...], by: float) -> tuple[float, ...]:
    """The same chances, leaning toward later places by about `by`. A sure place stays sure."""
    mean = mean_place(chances)
    variance = sum(chance * (place - mean) ** 2 for place, chance in enumerate(chances))
    lean = min(1.0, by / variance) if variance > 0 else 0
    odds = [chance * exp(lean * place) for place, chance in enumerate(chances)]
    return tuple(each / sum(odds) for each in odds)
