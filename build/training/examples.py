"""Decisions from rounds under any rules, with how a teacher weighed each move."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from presi_desktop.bots.arena import play_round
from presi_desktop.bots.network.features import PositionFeatures, tally
from presi_desktop.bots.network.policy import Choice, decide, policy_for
from presi_desktop.rules import Move, View, legal_moves

from .compiled.records import Ints, Numbers, records
from .gradients import Floats
from .recipe import training_match, uncompiled_table
from .selfplay import ROUNDS_A_TABLE
from .supervised import ROUNDS_A_FILE

_MOST_MOVES = 24  # The teacher's best are kept.
# Scores are divided by this on both sides, so that the order of the unlikely moves counts too.
_SOFTNESS = 2.0


class Examples(NamedTuple):
    tables: Any  # the rows that a decision's moves share
    starts: Ints  # each decision's first move, and then the end
    moves: Any
    chances: Floats
    softness: float = _SOFTNESS

    @classmethod
    def load(cls, paths: Sequence[Path]) -> "Examples":
        files = [dict(np.load(path)) for path in paths]
        tables, sizes, moves, scores = (
            np.concatenate([file[name] for file in files])
            for name in ("tables", "sizes", "moves", "scores")
        )
        starts = np.cumsum([0, *sizes])
        odds = np.exp((scores - np.repeat(scores[starts[:-1]], sizes)) / _SOFTNESS)
        chances = odds / np.repeat(np.add.reduceat(odds, starts[:-1]), sizes)
        kind = records(Numbers).dtype  # A file doesn't say that its records are aligned.
        return cls(tables.view(kind), starts, moves.view(kind), chances.astype(np.float32))


@dataclass
class _Teacher:
    """Hard, which keeps its decisions."""

    tables: list[list[int]] = field(default_factory=list)
    sizes: list[int] = field(default_factory=list)
    moves: list[list[int]] = field(default_factory=list)
    scores: list[float] = field(default_factory=list)

    def choose(self, view: View) -> Move | None:
        moves = legal_moves(view)
        return decide(view, moves, tally(view.unseen), self._pick) if moves else None

    def _pick(self, view: View, choices: Sequence[Choice], unseen: int) -> int:
        policy = policy_for(view)
        scores = policy.scores(view, choices, unseen)
        kept = sorted(range(len(scores)), key=lambda index: -scores[index])[:_MOST_MOVES]
        position = PositionFeatures(policy.features, view, unseen)
        self.tables.append(policy.features.constant + position.table())
        self.sizes.append(len(kept))
        self.moves += (position.move(choices[index]) for index in kept)
        self.scores += (scores[index] for index in kept)
        return kept[0]


def _as_records(lists: Sequence[list[int]]) -> Any:
    found = records(Numbers, len(lists))
    found.length, numbers = [len(rows) for rows in lists], found.at
    for index, rows in enumerate(lists):
        numbers[index, : len(rows)] = rows
    return found


def play_into(path: Path, seed: str) -> None:
    rng, teacher = Random(seed), _Teacher()
    for _ in range(ROUNDS_A_FILE // ROUNDS_A_TABLE):
        rules, players = uncompiled_table(rng)
        for _ in range(ROUNDS_A_TABLE):
            play_round(training_match(rng, rules, players), [teacher] * players)
    tables, moves = _as_records(teacher.tables), _as_records(teacher.moves)
    np.savez(path, tables=tables, sizes=teacher.sizes, moves=moves, scores=teacher.scores)
