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
# The review must also judge the positions that poor moves lead to.
_STRAYS = 0.03


@dataclass
class _Position:
    rows: list[int]
    best_free: int
    free: int
    strayed: bool  # The seat then made another move than Hard's.


@dataclass
class _Recorder:
    """Hard, but for a random move now and then."""

    rng: Random
    positions: list[_Position] = field(default_factory=list)

    def choose(self, view: View) -> Move | None:
        if not (moves := legal_moves(view)):
            return None
        policy, unseen = policy_for(view), tally(view.unseen)
        move = best = policy.best(view, moves, unseen)
        if best is not None and view.seat == view.turn and not (view.debt or view.asking):
            move = self.rng.choice(moves) if self.rng.random() < _STRAYS else best
            rows, places = value_rows(policy.features, view, best, unseen), view.places
            self.positions.append(
                _Position(rows, places.index(None), places.count(None), move != best)
            )
        return move


def play_into(path: Path, seed: str) -> None:
    """Write a file with each seat's positions in order. Any process can run this."""
    rng, rows, facts = Random(seed), [], []
    for _ in range(ROUNDS_A_FILE // _ROUNDS_A_TABLE):
        rules, players = likely_table(rng)
        for _ in range(_ROUNDS_A_TABLE):
            match = training_match(rng, rules, players)
            seats = [_Recorder(rng) for _ in range(players)]
            play_round(match, seats)
            for seat, recorder in enumerate(seats):
                place, count = match.places.index(seat), len(recorder.positions)
                for index, each in enumerate(recorder.positions, 1):
                    rows.append(each.rows)
                    facts.append((each.best_free, each.free, each.strayed, place, count - index))
    write_arrays(path, rows=padded(rows, INPUTS), facts=facts)
