"""Train Hard's policy further by compiled self-play, on one core.

Under the rules that are not compiled, it is held to the choices of the shipped weights. It is
seeded, and the same command goes on from its last checkpoint.
"""

import pickle
from argparse import ArgumentParser
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import trange

from presi_desktop.bots.arena import mean_and_margin
from presi_desktop.bots.network.inputs import ROWS
from presi_desktop.bots.network.weights import FILE_NAME, HIDDEN
from presi_desktop.rules import Rules

from . import examples
from .compiled import play
from .compiled.records import aligned, compiled
from .compiled.tables import make_tables
from .gradients import CRITIC_ROWS, Floats
from .recipe import compiled_tables
from .supervised import ROUNDS_A_FILE, as_file, shipped_policy
from .train import ROOT, WEIGHT_DECAY, between

# The rates, entropies and trace are the best of a few short runs. Pairs are as in `Schedule`.
_RATE, _CRITIC_RATE, _ENTROPY = (1e-3, 1e-4), (1e-3, 3e-4), (0.02, 0.004)
_TRACE = 0.85
_WARM_UP = 300  # steps in which only the critic learns
_TABLES_A_STEP, _ROUNDS_A_TABLE = 20, 16
ROUNDS_A_STEP = _TABLES_A_STEP * _ROUNDS_A_TABLE
_EXAMPLES_A_STEP, _EXAMPLE_WEIGHT = 600, 0.07
_ROUNDS_AN_EXAMPLE_ROUND = 1000
_AVERAGED = 400  # The result is a moving average over about so many steps, which takes out noise.
_CHECKPOINT_STEPS = 500
_DEALS = 10_000  # to measure the result


@compiled
def _adam(arrays: tuple[Floats, ...], rate: float, unbias: float) -> None:
    """As `Adam`, in one pass. The constants that are added keep floats from becoming tiny."""
    weights, gradient, mean, square, average = arrays
    for at in range(len(weights)):
        slope, gradient[at] = gradient[at], 0
        mean[at] += np.float32(0.1) * (slope - mean[at]) + np.float32(1e-15)
        square[at] += np.float32(0.002) * (slope * slope - square[at]) + np.float32(1e-20)
        change = mean[at] / (np.sqrt(square[at] * np.float32(unbias)) + np.float32(0.01))
        weights[at] += np.float32(rate) * (change - np.float32(WEIGHT_DECAY) * weights[at])
        average[at] += np.float32(1 / _AVERAGED) * (weights[at] - average[at])


class Learning:
    """A network, its gradient so far, and the optimiser's averages."""

    def __init__(self, weights: NDArray[Any]) -> None:
        self.weights, self.average = aligned(weights), aligned(weights)
        self.gradient, self.mean, self.square = (aligned(0 * weights) for _ in range(3))

    def step(self, rate: float, number: int) -> None:
        arrays = self.weights, self.gradient, self.mean, self.square, self.average
        _adam(tuple(each.ravel() for each in arrays), rate, 1 / (1 - 0.998**number))


@dataclass
class Progress:
    policy: Learning
    critic: Learning
    steps: int = 0

    @classmethod
    def fresh(cls, seed: int) -> "Progress":
        """If `HIDDEN` has grown, the new units come in pairs that cancel until they learn."""
        rng, (adding, subtracting) = np.random.default_rng(seed), np.hsplit(shipped_policy(), 2)
        new = rng.normal(0, 0.04, (ROWS, HIDDEN // 2 - adding.shape[1]))
        critic = rng.normal(0, 0.015, (CRITIC_ROWS, HIDDEN))
        return cls(Learning(np.hstack([adding, new, subtracting, new])), Learning(critic))


class Trainer:
    def __init__(self, held_to: examples.Examples, seed: int) -> None:
        shares = compiled_tables()
        self.tables, self._shares = make_tables(list(shares)), list(shares.values())
        self._examples, self._seed = held_to, seed
        self._desk = play.Desk.for_networks(HIDDEN)

    def step(self, progress: Progress, steps: int) -> None:
        policy, critic, share = progress.policy, progress.critic, progress.steps / steps
        rng = np.random.default_rng([self._seed, progress.steps])
        play.seed_rounds(int(rng.integers(2**32)))
        networks, gradients = (policy.weights, critic.weights), (policy.gradient, critic.gradient)
        entropy = between(_ENTROPY, share)
        for index in rng.choice(len(self.tables), _TABLES_A_STEP, p=self._shares):
            table = self.tables[index]
            play.learn(table, _ROUNDS_A_TABLE, networks, gradients, entropy, _TRACE, self._desk)
        batch = rng.integers(len(self._examples.tables), size=_EXAMPLES_A_STEP)
        play.imitate(
            policy.weights, policy.gradient, self._examples, batch, _EXAMPLE_WEIGHT, self._desk
        )
        progress.steps += 1
        policy.step(between(_RATE, share) * (progress.steps > _WARM_UP), progress.steps)
        critic.step(between(_CRITIC_RATE, share), progress.steps)


def mean_place(policy: Floats, rules: Rules, players: int) -> tuple[float, float]:
    """In first rounds among the shipped policy, with its 95% margin."""
    places, desk = np.zeros((_DEALS, players), np.int64), play.Desk.for_networks(HIDDEN)
    play.play_against(make_tables([(rules, players)])[0], policy, shipped_policy(), places, desk)
    return mean_and_margin((places + 1).tolist())


def main() -> None:
    parser = ArgumentParser(prog="run.py train refine", description=__doc__)
    parser.add_argument("--rounds", type=int, default=6_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=ROOT / "dist" / "training")
    given = parser.parse_args()
    run = given.folder / f"refine-seed-{given.seed}-rounds-{given.rounds}"
    run.mkdir(parents=True, exist_ok=True)
    files = max(1, given.rounds // _ROUNDS_AN_EXAMPLE_ROUND // ROUNDS_A_FILE)
    paths, checkpoint = [run / f"{n}.npz" for n in range(files)], run / "checkpoint.pickle"
    for path in paths:
        if not path.exists():
            examples.play_into(path, f"examples/{given.seed}/{path.stem}")
    trainer, progress = (
        Trainer(examples.Examples.load(paths), given.seed),
        Progress.fresh(given.seed),
    )
    if checkpoint.exists():
        progress = pickle.loads(checkpoint.read_bytes())
    steps = given.rounds // ROUNDS_A_STEP
    for _ in trange(progress.steps, steps, disable=None):
        trainer.step(progress, steps)
        if progress.steps % _CHECKPOINT_STEPS == 0:
            checkpoint.with_suffix(".draft").write_bytes(pickle.dumps(progress))
            checkpoint.with_suffix(".draft").replace(checkpoint)
    (run / FILE_NAME).write_bytes(as_file(progress.policy.average))
    print(f"To ship the weights, copy {run / FILE_NAME} to presi_desktop/assets/.")
    for preset, players in (("el_presi", 4), ("daifugo", 5)):
        mean, margin = mean_place(progress.policy.average, Rules.preset(preset), players)
        print(f"{preset}, {players} seats: {mean:.3f} ± {margin:.3f} among the shipped Hard")


if __name__ == "__main__":
    main()
