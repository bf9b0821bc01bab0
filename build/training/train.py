"""Train Hard's policy by self-play, on every core.

It is seeded, and can be stopped at any moment: the same command goes on from its last checkpoint.
"""

import math
import os
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from tqdm import tqdm

from presi_desktop.bots.network.inputs import ROWS
from presi_desktop.bots.network.weights import FILE_NAME, HIDDEN, SCALE, encode, shipped_weights
from presi_desktop.bots.pool import cores
from presi_desktop.rules import PRESETS, Rules

from .adam import Adam
from .evaluation import SEATS, mean_place
from .gradients import CRITIC_ROWS, Floats
from .selfplay import ROUNDS_A_TABLE, learn_from

ROOT = Path(__file__).resolve().parents[2]
CHECKPOINT_STEPS = 50  # The past opponent is renewed as often.
# Each step shrinks a weight by this share of the learning rate, so that scores can't drift away.
WEIGHT_DECAY = 0.02
_CRITIC_RATE = 1.5e-3
_NEW_INPUT_BOOST = 8  # Inputs that start at zero have far to go, and nothing to forget.


@dataclass(frozen=True)
class Schedule:
    """Pairs are the first and the last value, with a cosine between."""

    rounds_a_step: int
    learning_rate: tuple[float, float]
    entropy: tuple[float, float]
    warm_up: float  # the share of the run in which only the critic learns
    rival: str  # the level that the result is measured against


# Usual values for actor-critic. They were not searched. No critic is shipped, so a run from the
# shipped weights must first learn one, or its early steps would be noise.
SCHEDULES = {
    "shipped": Schedule(128, (1e-4, 2e-5), (0.004, 0.004), warm_up=0.1, rival="hard"),
    "nothing": Schedule(64, (1.5e-3, 1e-4), (0.03, 0.004), warm_up=0, rival="easy"),
}


@dataclass
class Learner:
    """The policy's rows and then the critic's, with Adam's two averages."""

    weights: Floats
    mean: Floats
    square: Floats
    past: Floats
    boost: Floats  # of the learning rate, for each of the policy's rows
    step: int = 0

    @classmethod
    def fresh(cls, start: str, seed: int) -> "Learner":
        noise = np.random.default_rng(seed).normal(0, 0.015, (ROWS + CRITIC_ROWS, HIDDEN))
        weights = noise.astype(np.float32)
        if start == "shipped":
            weights[:ROWS] = np.reshape(shipped_weights(), (ROWS, HIDDEN)) / SCALE
        is_new = ~weights[:ROWS].any(axis=1, keepdims=True)
        boost = np.where(is_new, _NEW_INPUT_BOOST, 1).astype(np.float32)
        zeros = np.zeros_like(weights)
        return cls(weights, zeros, zeros.copy(), weights[:ROWS].copy(), boost)

    @classmethod
    def load(cls, path: Path) -> "Learner":
        with np.load(path) as kept:
            arrays = {name: kept[name] for name in kept if name != "step"}
            return cls(**arrays, step=int(kept["step"]))

    def save(self, path: Path) -> None:
        draft = path.with_suffix(".draft.npz")
        np.savez(draft, **vars(self))
        draft.replace(path)

    def update(self, gradient: Floats, policy_rate: float) -> None:
        """One step of Adam, with decoupled weight decay."""
        adam = Adam(self.mean, self.square, self.step)
        change, self.step = adam.change(gradient) - WEIGHT_DECAY * self.weights, adam.step
        self.weights[:ROWS] += policy_rate * self.boost * change[:ROWS]
        self.weights[ROWS:] += _CRITIC_RATE * change[ROWS:]

    def to_file(self, from_shipped: bool = False) -> bytes:
        """After a run `from_shipped` weights, each row that they had goes halfway back to them.

        A short run adds noise to what was learned in a long one, and the average takes it out.
        """
        exact = self.weights[:ROWS] * SCALE
        if from_shipped:
            shipped = np.reshape(shipped_weights(), (ROWS, HIDDEN))
            exact = np.where(shipped.any(axis=1, keepdims=True), (exact + shipped) / 2, exact)
        whole = np.rint(exact)
        if np.abs(whole).max() >= 2**15:
            raise OverflowError("a weight is too large for 16 bits; lower weights.SCALE")
        return encode(whole.astype(int).ravel().tolist())


def train(
    start: str, rounds: int, seed: int, checkpoint: Path, stop_after: int | None = None
) -> Learner:
    learner = Learner.load(checkpoint) if checkpoint.exists() else Learner.fresh(start, seed)
    schedule, workers = SCHEDULES[start], cores()
    batch = schedule.rounds_a_step
    steps, tables = math.ceil(rounds / batch), batch // ROUNDS_A_TABLE
    # Each worker has a core, so numpy's own threads would only be in the way.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    bar = tqdm(total=steps * batch, initial=learner.step * batch, unit=" rounds", disable=None)
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool, bar:
        while learner.step < (stop_after or steps):
            share = learner.step / steps
            seeds = [f"training/{seed}/{learner.step}/{index}" for index in range(tables)]
            job = partial(learn_from, learner.weights, learner.past, _at(schedule.entropy, share))
            gradients = pool.map(job, [seeds[first::workers] for first in range(workers)])
            rate = 0 if share < schedule.warm_up else _at(schedule.learning_rate, share)
            learner.update(np.sum(list(gradients), axis=0), rate)
            bar.update(batch)
            if learner.step % CHECKPOINT_STEPS == 0:
                learner.past = learner.weights[:ROWS].copy()
                learner.save(checkpoint)
    learner.save(checkpoint)
    return learner


def _at(ends: tuple[float, float], share: float) -> float:
    return ends[1] + (ends[0] - ends[1]) * (1 + math.cos(math.pi * share)) / 2


def main() -> None:
    parser = ArgumentParser(prog="run.py train", description=__doc__)
    parser.add_argument("--from", dest="start", choices=SCHEDULES, default="shipped")
    parser.add_argument("--rounds", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--deals", type=int, default=100, help="to measure the result, by preset")
    parser.add_argument("--folder", type=Path, default=ROOT / "dist" / "training")
    given = parser.parse_args()
    if min(given.rounds, given.deals) < 1:
        parser.error("--rounds and --deals must be 1 or more")
    run = given.folder / f"{given.start}-seed-{given.seed}-rounds-{given.rounds}"
    run.mkdir(parents=True, exist_ok=True)
    learner = train(given.start, given.rounds, given.seed, run / "checkpoint.npz")
    file = learner.to_file(from_shipped=given.start == "shipped")
    (run / FILE_NAME).write_bytes(file)
    print(f"To ship the weights, copy {run / FILE_NAME} to presi_desktop/assets/.", flush=True)
    rival = SCHEDULES[given.start].rival
    for preset in PRESETS:
        mean, margin = mean_place(file, rival, Rules.preset(preset), given.deals)
        print(f"{preset}: {mean:.2f} ± {margin:.2f} among {rival}; par is {(SEATS + 1) / 2:.2f}")


if __name__ == "__main__":
    main()
