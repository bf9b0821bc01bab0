"""Train the habits network to tell the true hidden hands from ones with two cards swapped.

Its loss is 0.69 with no evidence at all. Run again, it reuses the rounds that it played.
"""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import numpy as np

from presi_desktop.bots import Bot, make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.bots.network.habits import FILE_NAME, MOST_HELD, NAMES, START, habit_rows
from presi_desktop.bots.network.weights import HIDDEN
from presi_desktop.rules import Match, Move, Phase, View

from .gradients import Floats
from .recipe import likely_table, training_match
from .supervised import ROUNDS_A_FILE, Indexes, dense, descend, padded, prepare_run, write_arrays

_INPUTS = START["OUTPUT"]
_ROUNDS_A_TABLE = 8
_LOOKED_AT = 0.06  # of the turns. Those of one round are much alike.
_SWAPS = 48
_BATCH = 24
_RATE, _WEIGHT_DECAY = 2e-3, 0.1
# People differ, so a fifth of the players are not Hard.
_LEVELS = ("hard",) * 16 + ("normal",) * 2 + ("easy", "greedy")


@dataclass
class _Samples:
    """A position has an item for each rival and rank. A swap changes four items' counts."""

    rng: Random
    rows: list[set[int]] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)  # each position's first item
    swaps: list[list[list[tuple[int, int, int]]]] = field(default_factory=list)

    def add(self, match: Match, view: View) -> None:
        rng, items = self.rng, list(habit_rows(view))
        index = {(seat, rank): at for at, (seat, rank, _rows) in enumerate(items)}
        hands = {seat: [card.rank for card in match.hand(seat)] for seat, _rank in index}
        held = {seat: Counter(ranks) for seat, ranks in hands.items()}
        cards = [(seat, rank) for seat, ranks in hands.items() for rank in ranks]
        pairs = (rng.sample(cards, 2) for _ in range(4 * _SWAPS * (len(hands) > 1)))
        swaps = [
            [
                (index[seat, rank], held[seat][rank], held[seat][rank] + change)
                for seat, rank, change in ((a, x, -1), (a, y, 1), (b, x, 1), (b, y, -1))
            ]
            for (a, x), (b, y) in pairs
            if a != b and x != y
        ]
        if len(swaps) >= _SWAPS:
            self.starts.append(len(self.rows))
            self.rows += [rows for _seat, _rank, rows in items]
            self.swaps.append(swaps[:_SWAPS])


@dataclass
class _Watched:
    bot: Bot
    match: Match
    samples: _Samples

    def choose(self, view: View) -> Move | None:
        on_turn = view.seat == view.turn and view.phase is not Phase.DECREE
        if on_turn and self.samples.rng.random() < _LOOKED_AT:
            self.samples.add(self.match, view)
        return self.bot.choose(view)


def play_into(path: Path, seed: str) -> None:
    samples = _Samples(rng := Random(seed))
    for _ in range(ROUNDS_A_FILE // _ROUNDS_A_TABLE):
        rules, players = likely_table(rng)
        for _ in range(_ROUNDS_A_TABLE):
            match = training_match(rng, rules, players)
            bots = (make_bot(rng.choice(_LEVELS), rng.getrandbits(32)) for _ in range(players))
            play_round(match, [_Watched(bot, match, samples) for bot in bots])
    sizes = np.diff([*samples.starts, len(samples.rows)])
    write_arrays(path, rows=padded(samples.rows, _INPUTS), sizes=sizes, swaps=samples.swaps)


class Swaps:
    """The contents of files from `play_into`."""

    def __init__(self, paths: list[Path]) -> None:
        files = [dict(np.load(path)) for path in paths]
        self.rows, self.sizes, self.swaps = (
            np.concatenate([file[name] for file in files]) for name in ("rows", "sizes", "swaps")
        )
        self.starts = np.cumsum(self.sizes, dtype=np.intp) - self.sizes
        self.all = np.arange(len(self.sizes))


def loss_and_gradient(weights: Floats, data: Swaps, batch: Indexes) -> tuple[float, Floats]:
    """The mean loss, and the way to change the weights to lessen it."""
    sizes = data.sizes[batch].astype(np.intp)
    firsts = np.cumsum(sizes) - sizes
    wanted = np.repeat(data.starts[batch] - firsts, sizes) + np.arange(sizes.sum())
    inputs = dense(data.rows[wanted], _INPUTS)
    units = np.maximum(inputs @ weights[:_INPUTS], 0)
    odds = np.pad(units @ weights[_INPUTS:].T, ((0, 0), (1, 0)))
    swaps = data.swaps[batch]
    item, counts = swaps[..., 0] + firsts[:, None, None], swaps[..., 1:]
    # More than `MOST_HELD` cards are scaled up from so many, as `evidence` does it.
    true, swapped = np.moveaxis(np.minimum(counts, MOST_HELD), -1, 0)
    true_scale, swapped_scale = np.moveaxis(np.maximum(counts / MOST_HELD, 1), -1, 0)
    margin = (odds[item, true] * true_scale - odds[item, swapped] * swapped_scale).sum(axis=-1)
    fooled = 1 / (1 + np.exp(np.clip(margin, -12, 12)))[..., None]
    slopes = np.zeros_like(odds)
    np.add.at(slopes, (item, true), (fooled * true_scale).astype(odds.dtype))
    np.add.at(slopes, (item, swapped), (-fooled * swapped_scale).astype(odds.dtype))
    slopes = slopes[:, 1:]
    hidden = inputs.T @ ((slopes @ weights[_INPUTS:]) * (units > 0))
    return float(np.logaddexp(0, -margin).mean()), np.vstack([hidden, slopes.T @ units])


def loss(weights: Floats, data: Swaps) -> float:
    batches = np.array_split(data.all, 1 + len(data.all) // _BATCH)
    return float(np.mean([loss_and_gradient(weights, data, batch)[0] for batch in batches]))


def fit(data: Swaps, passes: int, seed: int, held_out: Swaps) -> Floats:
    rng = np.random.default_rng(seed)
    weights = rng.normal(0, 0.03, (len(NAMES), HIDDEN)).astype(np.float32)

    def slope(batch: Indexes) -> Floats:
        return loss_and_gradient(weights, data, batch)[1]

    for number in descend(weights, slope, data.all, rng, passes, _BATCH, _RATE, _WEIGHT_DECAY):
        print(f"Pass {number}: a loss of {loss(weights, held_out):.4f}", flush=True)
    return weights


def main() -> None:
    run = prepare_run("habits", __doc__, play_into, rounds=16_000, passes=4)
    weights = fit(Swaps(run.paths[1:]), run.passes, run.seed, Swaps(run.paths[:1]))
    run.write(FILE_NAME, weights, NAMES)


if __name__ == "__main__":
    main()
