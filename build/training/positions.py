"""Positions from Hard's self-play, with the place that each led to, for the value network."""

from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from presi_desktop.bots.arena import play_round
from presi_desktop.bots.network.features import tally
from presi_desktop.bots.network.inputs import START
from presi_desktop.bots.network.policy import policy_for
from presi_desktop.bots.network.value import value_rows
from presi_desktop.rules import Move, View, legal_moves

from .recipe import likely_table, training_match
from .supervised import ROUNDS_A_FILE, padded, write_arrays

INPUTS = START["OUTPUT"]
_ROUNDS_A_TABLE = 8
# The review must also judge the positions that poor moves lead to. So half of the rounds begin with
# up to so many turns, of which this share is random. The network learns from none of those turns,
# since in a playout nobody strays.
_CARELESS_TURNS, _STRAYS = 40, 0.12


@dataclass
class _Recorder:
    """Hard in every seat."""

    rng: Random
    careless: int  # turns
    # By seat: the rows of each position, its best free place, and how many are free.
    positions: dict[int, list[tuple[list[int], int, int]]] = field(default_factory=dict)

    def choose(self, view: View) -> Move | None:
        if not (moves := legal_moves(view)):
            return None
        policy, unseen, places = policy_for(view), tally(view.unseen), view.places
        move = policy.best(view, moves, unseen)
        if move is None or view.turn is None or view.seat != view.turn or view.debt or view.asking:
            return move
        self.careless -= 1
        if self.careless >= 0:
            return self.rng.choice(moves) if self.rng.random() < _STRAYS else move
        rows = value_rows(policy.features, view, move, unseen)
        self.positions.setdefault(view.turn, []).append(
            (rows, places.index(None), places.count(None))
        )
        return move


def play_into(path: Path, seed: str) -> None:
    """Write a file with each seat's positions in order. Any process can run this."""
    rng, rows, facts = Random(seed), [], []
    for _ in range(ROUNDS_A_FILE // _ROUNDS_A_TABLE):
        rules, players = likely_table(rng)
        for _ in range(_ROUNDS_A_TABLE):
            match = training_match(rng, rules, players)
            hard = _Recorder(rng, rng.randrange(-_CARELESS_TURNS, _CARELESS_TURNS))
            play_round(match, [hard] * players)
            for seat, positions in hard.positions.items():
                for index, (its_rows, *free) in enumerate(positions, 1):
                    rows.append(its_rows)
                    facts.append((*free, match.places.index(seat), len(positions) - index))
    write_arrays(path, rows=padded(rows, INPUTS), facts=facts)
