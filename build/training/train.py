"""Trains Hard's policy by self-play: python3 build/run.py train

It is seeded, and can be stopped at any moment: the same command goes on from its last checkpoint.
"""

import ctypes
import math
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from presi_desktop.bots.network.inputs import ROWS
from presi_desktop.bots.network.model import HIDDEN, SCALE, WEIGHTS_FILE

from .recipe import Plans, training_plans
from .simulator import CRITIC_ROWS, Job, library

ROOT = Path(__file__).resolve().parents[2]
WORKERS = 2  # fixed, because the result depends on it
ROUNDS_A_STEP = 256
PLANS = 20_000
CHECKPOINT_STEPS = 200  # The past opponent is renewed as often.
# Usual values for actor-critic, which met the targets as they were; they were not searched.
LEARNING_RATE = (1.5e-3, 4e-5)
ENTROPY = (0.03, 0.004)
LAMBDA = 0.75

Weights = NDArray[np.float32]


@dataclass
class Learner:
    """The policy's rows and then the critic's, with Adam's two averages."""

    weights: Weights
    mean: Weights
    square: Weights
    past: Weights
    step: int = 0

    @classmethod
    def fresh(cls, seed: int) -> "Learner":
        noise = np.random.default_rng(seed).normal(0, 0.015, (ROWS + CRITIC_ROWS, HIDDEN))
        weights = noise.astype(np.float32)
        return cls(weights, np.zeros_like(weights), np.zeros_like(weights), weights[:ROWS].copy())

    @classmethod
    def load(cls, path: Path) -> "Learner":
        with np.load(path) as kept:
            arrays = (kept[name] for name in ("weights", "mean", "square", "past"))
            return cls(next(arrays), next(arrays), next(arrays), next(arrays), int(kept["step"]))

    def save(self, path: Path) -> None:
        draft = path.with_suffix(".draft.npz")
        np.savez(draft, **vars(self))
        draft.replace(path)

    def climb(self, gradient: Weights, rate: float) -> None:
        self.step += 1
        self.mean += 0.1 * (gradient - self.mean)
        self.square += 0.005 * (gradient * gradient - self.square)
        rate *= math.sqrt(1 - 0.995**self.step) / (1 - 0.9**self.step)
        self.mean[np.abs(self.mean) < 1e-20] = 0  # tiny floats are very slow
        self.weights += rate * self.mean / (np.sqrt(self.square) + 1e-4)


class Worker:
    def __init__(self) -> None:
        self.gradient = np.zeros((ROWS + CRITIC_ROWS, HIDDEN), np.float32)
        self._workspace = ctypes.create_string_buffer(library().workspace_bytes())

    def play(self, learner: Learner, plans: Plans, seed: int, entropy: float) -> Job:
        """Play a round for each plan, whose roles become places. C runs without the GIL."""
        self.gradient.fill(0)
        weights, gradient = learner.weights, self.gradient
        arrays = (weights, learner.past, weights[ROWS:], gradient, gradient[ROWS:])
        job = Job(*(array.ctypes.data for array in arrays), entropy, LAMBDA, seed)
        address = ctypes.c_void_p(plans.ctypes.data)
        library().play_rounds(ctypes.byref(job), self._workspace, address, len(plans))
        return job


def _between(ends: tuple[float, float], share: float) -> float:
    return ends[1] + (ends[0] - ends[1]) * (1 + math.cos(math.pi * share)) / 2


def train(rounds: int, seed: int, checkpoint: Path, stop_after: int | None = None) -> Learner:
    learner = Learner.load(checkpoint) if checkpoint.exists() else Learner.fresh(seed)
    steps = math.ceil(rounds / ROUNDS_A_STEP)
    plans = training_plans(min(PLANS, rounds), seed)
    workers = [Worker() for _ in range(WORKERS)]

    def work(index: int) -> Job:
        rng = np.random.default_rng([seed, learner.step, index])
        chosen = plans[rng.integers(len(plans), size=ROUNDS_A_STEP // WORKERS)]
        entropy = _between(ENTROPY, learner.step / steps)
        return workers[index].play(learner, chosen, int(rng.integers(2**63)), entropy)

    bar = tqdm(total=steps * ROUNDS_A_STEP, initial=learner.step * ROUNDS_A_STEP, unit=" rounds")
    with ThreadPoolExecutor(WORKERS) as pool, bar:
        while learner.step < (stop_after or steps):
            job, *_ = pool.map(work, range(WORKERS))
            gradient = sum((worker.gradient for worker in workers[1:]), workers[0].gradient)
            learner.climb(gradient, _between(LEARNING_RATE, learner.step / steps))
            bar.update(ROUNDS_A_STEP)
            if learner.step % CHECKPOINT_STEPS == 0:
                learner.past = learner.weights[:ROWS].copy()
                learner.save(checkpoint)
                bar.set_postfix(
                    entropy=job.uncertainty / job.decisions, error=job.critic_error / job.decisions
                )
    learner.save(checkpoint)
    return learner


def export(learner: Learner, path: Path) -> None:
    whole = np.rint(learner.weights[:ROWS] * SCALE)
    if np.abs(whole).max() >= 2**15:
        raise OverflowError("a weight is too large for 16 bits; lower network.SCALE")
    path.write_bytes(whole.astype("<i2").tobytes())


def main() -> None:
    parser = ArgumentParser(prog="run.py train", description=__doc__)
    parser.add_argument("--rounds", type=int, default=2_400_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=ROOT / "presi_desktop/assets" / WEIGHTS_FILE)
    parser.add_argument("--checkpoints", type=Path, default=ROOT / "dist" / "training")
    given = parser.parse_args()
    given.checkpoints.mkdir(parents=True, exist_ok=True)
    checkpoint = given.checkpoints / f"seed-{given.seed}-rounds-{given.rounds}.npz"
    export(train(given.rounds, given.seed, checkpoint), given.out)


if __name__ == "__main__":
    main()
