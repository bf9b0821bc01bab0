"""Train the value network on Hard's self-play. Run again, it reuses the rounds that it played."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from presi_desktop.bots.network.inputs import ROWS, VALUE_NAMES
from presi_desktop.bots.network.value import FILE_NAME
from presi_desktop.bots.network.weights import HIDDEN, SCALE, shipped_weights

from .gradients import Floats
from .positions import INPUTS, play_into
from .supervised import Indexes, dense, descend, prepare_run

_PLACES = 10
_BATCH = 512
_RATE = 2e-3
_WEIGHT_DECAY = 0.05
# A position's target is partly the next one's value, which has less noise than the real place.
# The first pass has no values yet, and uses the real place alone.
_LAMBDA = 0.6
_CHOOSE = np.array([[math.comb(n, k) for k in range(_PLACES)] for n in range(_PLACES)], np.float32)


class Positions:
    """The contents of files from `play_into`."""

    def __init__(self, paths: Sequence[Path]) -> None:
        files = [dict(np.load(path)) for path in paths]
        self.rows = np.concatenate([file["rows"] for file in files])
        facts = np.concatenate([file["facts"] for file in files])
        self.best_free, self.free, self.place, self.turns_left = facts.T
        self.all = np.arange(len(self.rows))

    def steps(self, batch: Indexes) -> Floats:
        """For each place, how far it is below the best free one."""
        steps: Floats = (np.arange(_PLACES) - self.best_free[batch, None]).astype(np.float32)
        return steps


def forward(weights: Floats, data: Positions, batch: Indexes) -> tuple[Floats, Floats, Floats]:
    """The inputs, the hidden units, and the chances of first and last with the depth between."""
    inputs = dense(data.rows[batch], INPUTS)
    units = np.maximum(inputs @ weights[:INPUTS], 0)
    odds = np.exp(np.clip(units @ weights[INPUTS:].T, -30, 30))
    odds[:, :2] /= (odds[:, 0] + odds[:, 1] + (data.free[batch] > 2))[:, None]
    odds[:, 2] /= 1 + odds[:, 2]
    return inputs, units, odds


def chances(weights: Floats, data: Positions) -> Floats:
    """Of each place, in every position, as `place_chances` gives them."""
    found = []
    for batch in np.array_split(data.all, 1 + len(data.all) // 4096):
        first, last, depth = forward(weights, data, batch)[2].T[:, :, None]
        steps, free = data.steps(batch), data.free[batch, None]
        down, up = np.maximum(steps - 1, 0), np.maximum(free - 2 - steps, 0)
        ways = _CHOOSE[np.maximum(free - 3, 0), down.astype(int)]
        between = (1 - first - last) * ways * depth**down * (1 - depth) ** up
        cases = [steps == 0, steps == free - 1, (steps > 0) & (steps < free - 1)]
        found.append(np.select(cases, [first, last, between]).astype(np.float32))
    return np.concatenate(found)


def targets(data: Positions, values: Floats) -> Floats:
    """TD(λ) returns."""
    returns = np.eye(_PLACES, dtype=np.float32)[data.place]
    for turns_left in range(1, data.turns_left.max() + 1):
        at = np.flatnonzero(data.turns_left == turns_left)
        returns[at] = _LAMBDA * returns[at + 1] + (1 - _LAMBDA) * values[at + 1]
    return returns


def gradient(weights: Floats, data: Positions, batch: Indexes, wanted: Floats) -> Floats:
    """Of the log chance of the places that are `wanted`."""
    inputs, units, odds = forward(weights, data, batch)
    steps, free = data.steps(batch), data.free[batch, None]
    between = wanted * ((steps > 0) & (steps < free - 1) & (free > 3))
    depths = (steps - 1) / np.maximum(free - 3, 1)
    slopes = np.stack(
        [
            (wanted * (steps <= 0)).sum(axis=1) - odds[:, 0],
            (wanted * (steps >= free - 1)).sum(axis=1) - odds[:, 1],
            (between * (depths - odds[:, 2:])).sum(axis=1),
        ],
        axis=1,
        dtype=np.float32,
    )
    slopes[np.abs(slopes) < 1e-6] = 0  # Tiny floats are very slow.
    return np.vstack([inputs.T @ ((slopes @ weights[INPUTS:]) * (units > 0)), slopes.T @ units])


def error(weights: Floats, data: Positions) -> float:
    """The root mean square difference between the expected place and the real one."""
    expected = chances(weights, data) @ np.arange(_PLACES)
    return float(np.sqrt(np.mean((expected - data.place) ** 2)))


def fit(data: Positions, passes: int, seed: int, held_out: Positions) -> Floats:
    rng = np.random.default_rng(seed)
    weights = rng.normal(0, 0.03, (len(VALUE_NAMES), HIDDEN)).astype(np.float32)
    # The policy's units already describe a position, so half of these start as copies of them.
    weights[:ROWS, ::2] = np.reshape(shipped_weights(), (ROWS, HIDDEN))[:, ::2] / SCALE / 2
    wanted, usable = np.eye(_PLACES, dtype=np.float32)[data.place], data.all

    def slope(batch: Indexes) -> Floats:
        return gradient(weights, data, batch, wanted[batch])

    for number in descend(weights, slope, usable, rng, passes, _BATCH, _RATE, _WEIGHT_DECAY):
        print(f"Pass {number}: an error of {error(weights, held_out):.4f}", flush=True)
        if number < passes:
            wanted = targets(data, chances(weights, data))
    return weights


def main() -> None:
    run = prepare_run("value", __doc__, play_into, rounds=64_000, passes=5)
    weights = fit(Positions(run.paths[1:]), run.passes, run.seed, Positions(run.paths[:1]))
    run.write(FILE_NAME, weights, VALUE_NAMES)


if __name__ == "__main__":
    main()
