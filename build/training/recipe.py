"""Which tables the policy trains at, and against whom."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from presi_desktop.rules import OPTIONS, PRESETS, Rules

from .simulator import SEATS, rule_numbers

# The learner explores; SETTLED is its best move; PAST is an older copy; PLAIN sheds its weakest
# set, as `greedy` does; SLOPPY is PLAIN with one move in five at random.
LEARNER, SETTLED, PAST, PLAIN, SLOPPY = range(5)
_SEAT_COUNTS = (3, 3, 4, 4, 4, 4, 5, 5, 6, 6, 7, 8, 8, 9, 10)
_ABOUT_SEATS = ("min_players", "max_players")

Plans = NDArray[np.int32]


def plan(rules: Rules, roles: list[int], exchange: bool) -> list[int]:
    return [*rule_numbers(rules), len(roles), exchange, *roles, *[0] * (SEATS - len(roles))]


def training_plans(count: int, seed: int) -> Plans:
    rng = Random(f"training/{seed}")
    return np.array([_training_plan(rng) for _ in range(count)], np.int32)


def _training_plan(rng: Random) -> list[int]:
    """A quarter is the usual game; the rest is presets, presets with changes, and anything."""
    kind, players = rng.random(), rng.choice(_SEAT_COUNTS)
    rules = Rules.preset(rng.choice(list(PRESETS)))
    options = [option for name, option in OPTIONS.items() if name not in _ABOUT_SEATS]
    if kind < 0.25:
        rules, players = Rules(), 4
    elif kind > 0.6:
        changed = options if kind > 0.8 else rng.sample(options, rng.randint(2, 10))
        rules = rules.changed({option.name: rng.choice(option.values) for option in changed})
    roles = [LEARNER] * players
    if rng.random() < 0.4:  # The other three fifths are pure self-play.
        company = rng.choice([[PLAIN], [PLAIN, SLOPPY, PAST], [PAST, LEARNER], [PLAIN, LEARNER]])
        roles = [rng.choice(company) for _ in roles]
        roles[rng.randrange(players)] = LEARNER
    return plan(rules, roles, rng.random() < 0.45)
