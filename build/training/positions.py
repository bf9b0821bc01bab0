"""Positions from Hard's self-play, with the place that each led to, for the value network.

A file has each seat's positions in order. The facts of one are the best free place, how many are
free, the seat's place in the end, how many turns it has left, and how often to learn from it.
"""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from presi_desktop.bots.arena import play_round
from presi_desktop.bots.network.features import tally
from presi_desktop.bots.network.inputs import START
from presi_desktop.bots.network.policy import policy_for
from presi_desktop.bots.network.value import value_rows
from presi_desktop.rules import Move, View, legal_moves

from .compiled import play
from .compiled.records import Ints
from .compiled.tables import make_tables
from .recipe import CARELESS_TURNS, STRAYS, compiled_tables, training_match, uncompiled_table
from .supervised import MOST_ROWS, ROUNDS_A_FILE, padded, shipped_policy, write_arrays

INPUTS = START["OUTPUT"]
COMPILED_ROUNDS_A_FILE = 40_000  # They take less time than the referee's, and are added to those.
_REPEATS = 4  # of the referee's positions, so that they aren't lost among the others
_ROUNDS_A_TABLE = 8
_MOST_TURNS = 1000


@dataclass
class _Recorder:
    """Hard in every seat."""

    rng: Random
    careless: int  # turns
    rows: list[list[int]] = field(default_factory=list)
    facts: list[tuple[int, int, int]] = field(default_factory=list)

    def choose(self, view: View) -> Move | None:
        if not (moves := legal_moves(view)):
            return None
        policy, unseen, places = policy_for(view), tally(view.unseen), view.places
        move = policy.best(view, moves, unseen)
        if move and view.turn is not None and view.seat == view.turn:
            if view.debt or view.asking:
                return move
            self.careless -= 1
            if self.careless >= 0:
                return self.rng.choice(moves) if self.rng.random() < STRAYS else move
            self.rows.append(value_rows(policy.features, view, move, unseen))
            self.facts.append((places.index(None), places.count(None), view.turn))
        return move


def _by_seat(rows: Ints, facts: Ints, repeats: int) -> tuple[Ints, Ints]:
    """One round's positions as in a file, from those that `record_positions` describes."""
    order = np.argsort(facts[:, 3], kind="stable")
    found = np.full((len(order), 5), repeats, np.int16)
    found[:, :4] = facts[order]
    found[:, 3] = np.searchsorted(found[:, 3], found[:, 3], "right") - np.arange(len(order)) - 1
    return rows[order], found


def _refereed(rng: Random) -> list[tuple[Ints, Ints]]:
    rounds = []
    for _ in range(ROUNDS_A_FILE // _ROUNDS_A_TABLE):
        rules, players = uncompiled_table(rng)
        for _ in range(_ROUNDS_A_TABLE):
            match = training_match(rng, rules, players)
            hard = _Recorder(rng, rng.randrange(-CARELESS_TURNS, CARELESS_TURNS))
            play_round(match, [hard] * players)
            if facts := [(*some, match.places.index(seat), seat) for *some, seat in hard.facts]:
                rows = np.array(padded(hard.rows, INPUTS), np.int16)
                rounds.append(_by_seat(rows, np.array(facts), _REPEATS))
    return rounds


@cache
def _tables() -> Any:
    return make_tables(list(compiled_tables()))


def _compiled(rng: Random) -> list[tuple[Ints, Ints]]:
    policy, shares, rounds = shipped_policy(), list(compiled_tables().values()), []
    desk = play.Desk.for_networks(policy.shape[1])
    rows = np.full((_MOST_TURNS, MOST_ROWS), INPUTS, np.int16)
    facts = np.zeros((_MOST_TURNS, 4), np.int16)
    play.seed_rounds(rng.getrandbits(32))
    for index in sorted(rng.choices(range(len(shares)), shares, k=COMPILED_ROUNDS_A_FILE)):
        found = play.record_positions(_tables()[index], policy, rows, facts, desk)
        rounds.append(_by_seat(rows[:found], facts[:found], 1))
        rows[:found] = INPUTS
    return rounds


def play_into(path: Path, seed: str) -> None:
    """Any process can run this."""
    rng = Random(seed)
    rows, facts = map(np.concatenate, zip(*_refereed(rng), *_compiled(rng), strict=True))
    write_arrays(path, rows=rows, facts=facts)
