"""What the value and habits recipes share: files of played rounds, and fitting weights to them."""

import math
import os
from argparse import ArgumentParser
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from tqdm import tqdm

from presi_desktop.bots.network.weights import SCALE, encode
from presi_desktop.bots.pool import cores

from .adam import Adam
from .gradients import Floats
from .train import ROOT

Indexes = NDArray[np.intp]

ROUNDS_A_FILE = 1000
_MOST_ROWS = 100  # The few positions that switch on more lose their last ones.


@dataclass(frozen=True)
class Run:
    paths: list[Path]  # The first is held out.
    passes: int
    seed: int

    def write(self, file_name: str, weights: Floats, names: Sequence[str]) -> None:
        path = self.paths[0].with_name(file_name)
        path.write_bytes(encode(np.rint(weights * SCALE).astype(int).ravel().tolist(), names))
        print(f"To ship the weights, copy {path} to presi_desktop/assets/.")


def prepare_run(
    name: str, about: str, play_into: Callable[[Path, str], None], rounds: int, passes: int
) -> Run:
    """Read the command line, and play the rounds that are missing, on every core."""
    parser = ArgumentParser(prog=f"run.py train {name}", description=about)
    parser.add_argument("--rounds", type=int, default=rounds)
    parser.add_argument("--passes", type=int, default=passes)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=ROOT / "dist" / "training")
    given = parser.parse_args()
    if given.rounds < 2 * ROUNDS_A_FILE or given.passes < 1:
        parser.error(f"--rounds must be {2 * ROUNDS_A_FILE} or more, and --passes 1 or more")
    folder = given.folder / f"{name}-seed-{given.seed}"
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{number}.npz" for number in range(given.rounds // ROUNDS_A_FILE)]
    missing = [path for path in paths if not path.exists()]
    seeds = [f"{name}/{given.seed}/{path.stem}" for path in missing]
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    with ProcessPoolExecutor(cores(), get_context("spawn")) as pool:
        list(tqdm(pool.map(play_into, missing, seeds), total=len(missing), disable=None))
    return Run(paths, given.passes, given.seed)


def write_arrays(path: Path, **arrays: ArrayLike) -> None:
    small: dict[str, Any] = {name: np.array(each, np.int16) for name, each in arrays.items()}
    draft = path.with_suffix(".draft.npz")
    np.savez(draft, **small)
    draft.replace(path)


def padded(lists: Sequence[Collection[int]], inputs: int) -> list[list[int]]:
    """Lists of rows, made equally long with a row that is past the last of the `inputs`."""
    return [[*rows, *[inputs] * _MOST_ROWS][:_MOST_ROWS] for rows in lists]


def dense(rows: NDArray[np.int16], inputs: int) -> Floats:
    """A line for each `padded` list, with a 1 for each of its rows."""
    lines = np.zeros((len(rows), inputs + 1), np.float32)
    np.put_along_axis(lines, rows, 1, axis=1)
    return lines[:, :inputs]


def descend(
    weights: Floats,
    slope: Callable[[Indexes], Floats],
    examples: Indexes,
    rng: np.random.Generator,
    passes: int,
    batch_size: int,
    rate: float,
    weight_decay: float,
) -> Iterator[int]:
    """Change `weights` in place, at a rate that falls by a cosine. Yields after each pass."""
    adam, batches = Adam.fresh(weights), math.ceil(len(examples) / batch_size)
    for number in range(1, passes + 1):
        for batch in np.array_split(rng.permutation(examples), batches):
            share = (1 + math.cos(math.pi * adam.step / (passes * batches))) / 2
            weights += rate * share * (adam.change(slope(batch)) - weight_decay * weights)
        yield number
