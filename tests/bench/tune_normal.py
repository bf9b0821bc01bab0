"""Tune Normal's weights by simultaneous perturbation: python -m tests.bench.tune_normal STEPS

Each step plays one deal from every seat, once with all the weights nudged at random and once with
the opposite nudges, and moves them towards the better side. Opponents are greedy or Normal.
"""

import sys
from dataclasses import astuple, dataclass
from math import exp
from random import Random

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.bots.strategies.normal import WEIGHTS, Weights, normal
from presi_desktop.bots.strategies.rng import DecisionRng
from presi_desktop.rules import Match, Rules, legal_moves

NUDGE, RATE = 0.35, 0.015  # The weights wander at this rate: read a trend, not the last line.


@dataclass
class Candidate:
    weights: Weights

    def choose(self, view):
        moves = legal_moves(view)
        return normal(view, moves, DecisionRng(0, view), self.weights) if moves else None


def total_place(weights, rules, rival, seed):
    total = 0
    for seat in range(4):
        match = Match(rules, 4, seed)
        match.deal()
        play_round(match, [Candidate(weights) if at == seat else rival for at in range(4)])
        total += match.places.index(seat)
    return total


def moved(weights, signs, size):
    return Weights(*(w * exp(s * size) for w, s in zip(astuple(weights), signs, strict=True)))


def main(steps):
    random, weights = Random(0), WEIGHTS
    for step in range(1, steps + 1):
        rules = Rules.preset(random.choice(["el_presi", "el_presi", "classic", "daifugo"]))
        rival = make_bot(random.choice(["greedy", "greedy", "normal"]))
        signs = [random.choice([-1, 1]) for _ in astuple(weights)]
        up, down = (
            total_place(moved(weights, signs, size), rules, rival, step) for size in (NUDGE, -NUDGE)
        )
        weights = moved(weights, signs, RATE * (down - up))
        if step % 500 == 0 or step == steps:
            print(step, [round(weight, 2) for weight in astuple(weights)], flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
