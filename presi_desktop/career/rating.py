"""A profile's rating, from where it finished among the bots. See docs/dev/measurements.md."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement, pairwise
from math import log, sqrt
from statistics import fmean

from openskill.models import BradleyTerryFull

from ..bots import LEVELS
from ..storage.history import History
from ..storage.history.progress import RatedRound

# Measured by `python -m tests.bench.rating landmarks`, with Normal set at 1200.
LANDMARKS = {"easy": 1060, "normal": 1200, "hard": 1350, "expert": 1430}
SCALE = 400 / log(10)  # as in chess: 400 points ahead means odds of ten to one
MOST_ROUNDS = 1000  # By then, earlier rounds have faded to nothing.
_FIRST_GUESS, _FIRST_SIGMA = 1100, 120
_DRIFT = 1.0  # in a round, which lets the rating follow a player who improves
# Titles carry over through the exchange, so rounds tell less than the model takes them to.
_SIGMAS = 3
_RECENT = 20  # rounds that show which level somebody plays against


@dataclass(frozen=True)
class Rating:
    value: float
    uncertainty: float
    trend: Sequence[float] = ()  # after each rated round
    usual_level: str | None = None

    @property
    def suggestion(self) -> str | None:
        """The next level up, once the rating is very likely above that of the usual one."""
        for level, higher in pairwise(LEVELS):
            if level == self.usual_level and self.value - self.uncertainty / 2 > LANDMARKS[level]:
                return higher
        return None

    def rivals(self, count: int) -> tuple[str, ...]:
        """Bots of one level or two neighbouring ones, whose mean is nearest the rating."""
        tables = (
            table
            for pair in pairwise(LEVELS)
            for table in combinations_with_replacement(pair, count)
        )
        return min(
            tables, key=lambda table: abs(fmean(map(LANDMARKS.__getitem__, table)) - self.value)
        )


def rating_of(history: History, profile_id: int | None) -> Rating:
    return rate(history.progress.rated_rounds(profile_id, MOST_ROUNDS))


def rate(rounds: Sequence[RatedRound]) -> Rating:
    model = BradleyTerryFull(beta=SCALE / sqrt(2), tau=_DRIFT, gamma=lambda *_: 1.0)
    own, trend = model.rating(_FIRST_GUESS, _FIRST_SIGMA), []
    for ahead, behind in rounds:
        before, after = (
            [[model.rating(LANDMARKS[level], _DRIFT)] for level in levels if level in LANDMARKS]
            for levels in (ahead, behind)
        )
        if before or after:
            (own,) = model.rate([*before, [own], *after])[len(before)]
            trend.append(own.mu)
    met = Counter(level for each in rounds[-_RECENT:] for level in (*each.ahead, *each.behind))
    usual = next((level for level, _count in met.most_common(1)), None)
    return Rating(own.mu, _SIGMAS * own.sigma, trend, usual)
