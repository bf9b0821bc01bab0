"""The policy and its critic in numpy, and the actor-critic gradient of a batch of decisions.

Each is a sum of rows through a ReLU, with the second half of the units subtracted from the first.
The critic only steadies the training and is not shipped, so it may see the other hands.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, chain

import numpy as np
from numpy.typing import NDArray

from presi_desktop.bots.network.inputs import ROWS, START
from presi_desktop.bots.network.weights import HIDDEN

Floats = NDArray[np.float32]

# The critic has four more copies of the rows about a hand: three rivals, and all the others.
HAND_ROWS = ROWS - START["ENDING"]
CRITIC_ROWS = ROWS + 4 * HAND_ROWS
_CRITIC_SCALE = 0.125
_LAMBDA = 0.75  # of generalised advantage estimation; a usual value, which was not searched
_SIGNS = np.repeat(np.array([1, -1], np.float32), HIDDEN // 2)


@dataclass
class Decision:
    table: list[int]  # the rows that all its moves share
    moves: list[list[int]]
    chosen: int
    critic: list[int]


@dataclass
class Episode:
    """One seat's decisions in a round, and its reward: from 1 for first place to -1 for last."""

    decisions: list[Decision]
    reward: float


def chances(policy: Floats, table: list[int], moves: list[list[int]]) -> Floats:
    """How likely the policy is to make each move."""
    starts = list(accumulate(map(len, moves[:-1]), initial=0))
    units = np.add.reduceat(policy[list(chain(*moves))], starts) + policy[table].sum(axis=0)
    scores = np.maximum(units, 0) @ _SIGNS
    odds: Floats = np.exp(scores - scores.max())
    odds /= odds.sum()
    return odds


def gradient(weights: Floats, episodes: Sequence[Episode], entropy: float) -> Floats:
    """The way to change `weights`, which are the policy's rows and then the critic's."""
    decisions = [decision for episode in episodes for decision in episode.decisions]
    if not decisions:
        return np.zeros_like(weights)
    seen = _counts([decision.critic for decision in decisions], CRITIC_ROWS)
    critic_units = seen @ weights[ROWS:]
    advantages = _advantages(episodes, _CRITIC_SCALE * (np.maximum(critic_units, 0) @ _SIGNS))
    for_critic = _back(seen, critic_units, advantages * _CRITIC_SCALE)
    return np.vstack([policy_gradient(weights[:ROWS], decisions, advantages, entropy), for_critic])


def policy_gradient(
    policy: Floats, decisions: Sequence[Decision], advantages: Floats, entropy: float
) -> Floats:
    """Of each advantage times its move's log chance, plus `entropy` times the entropy."""
    sizes = [len(decision.moves) for decision in decisions]
    starts = np.cumsum([0, *sizes[:-1]])
    inputs = _counts([each.table + move for each in decisions for move in each.moves], ROWS)
    units = inputs @ policy
    scores = np.maximum(units, 0) @ _SIGNS
    scores -= np.repeat(np.maximum.reduceat(scores, starts), sizes)
    logs = scores - np.repeat(np.log(np.add.reduceat(np.exp(scores), starts)), sizes)
    likely = np.exp(logs)
    uncertainty = np.repeat(-np.add.reduceat(likely * logs, starts), sizes)
    made = np.zeros_like(likely)
    made[starts + [decision.chosen for decision in decisions]] = 1
    slopes = np.repeat(advantages, sizes) * (made - likely) - entropy * likely * (
        logs + uncertainty
    )
    return _back(inputs, units, slopes)


def _advantages(episodes: Sequence[Episode], values: Floats) -> Floats:
    advantages, end = np.zeros_like(values), 0
    for episode in episodes:
        start, end, target = end, end + len(episode.decisions), episode.reward
        for index in reversed(range(start, end)):
            advantages[index] = target - values[index]
            target = values[index] + _LAMBDA * advantages[index]
    return advantages


def _counts(rows: Sequence[list[int]], width: int) -> Floats:
    """A line for each list, with how often it names each row."""
    lines = np.repeat(np.arange(len(rows)), list(map(len, rows)))
    counts = np.zeros((len(rows), width), np.float32)
    np.add.at(counts, (lines, np.fromiter(chain.from_iterable(rows), np.intp)), np.float32(1))
    return counts


def _back(inputs: Floats, units: Floats, slopes: Floats) -> Floats:
    """From the slope at each output back to the rows."""
    slopes = np.where(np.abs(slopes) < 1e-6, np.float32(0), slopes)  # Tiny floats are very slow.
    result: Floats = inputs.T @ ((units > 0) * _SIGNS * slopes[:, None])
    return result
