"""The rating's landmarks, and whether each level is rated at its own. See docs/dev/measurements.md.

python -m tests.bench.rating landmarks [MATCHES] | profiles [PROFILES]
"""

import sys
from collections import Counter
from functools import partial
from itertools import combinations
from math import log
from random import Random

from presi_desktop.bots import LEVELS, make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.bots.pool import run_all
from presi_desktop.career.rating import LANDMARKS, SCALE, rate
from presi_desktop.rules import Match, Rules
from presi_desktop.storage.history.progress import RatedRound

QUICK = LEVELS[:3]
ROUNDS = 150


def played(first, seed):
    """The levels and finishing orders of a match with `first` in seat 0, among quick bots."""
    rng = Random(seed)
    levels = [first, *rng.choices(QUICK, k=3)]
    match = Match(Rules(), 4, rng.randrange(10**9))
    bots = [make_bot(level, rng.randrange(10**9)) for level in levels]
    while match.winner is None:
        match.deal()
        play_round(match, bots)
    return levels, [result.places for result in match.standing.results]


def landmarks(count=200):
    """Fits Bradley-Terry strengths. Expert, which is slow, sits down a quarter as often."""
    firsts = [*QUICK * count, *["expert"] * (count // 4)]
    wins = Counter()
    for levels, orders in run_all([partial(played, f, f"fit/{n}") for n, f in enumerate(firsts)]):
        wins.update((levels[a], levels[b]) for order in orders for a, b in combinations(order, 2))
    strength = dict.fromkeys(LEVELS, 1.0)
    for _ in range(500):
        for one in LEVELS:
            others = [other for other in LEVELS if other != one]
            met = sum((wins[one, o] + wins[o, one]) / (strength[one] + strength[o]) for o in others)
            strength[one] = sum(wins[one, other] for other in others) / met
    print({each: round(1200 + SCALE * log(strength[each] / strength["normal"])) for each in LEVELS})


def as_profile(level, number):
    rounds = []
    while len(rounds) < ROUNDS:
        levels, orders = played(level, f"check/{level}/{number}/{len(rounds)}")
        for order in orders:
            named, place = [levels[seat] for seat in order], order.index(0)
            rounds.append(RatedRound(named[:place], named[place + 1 :]))
    return rate(rounds[:ROUNDS])


def profiles(count=20):
    for level in LEVELS:
        times = 2 if level == "expert" else count
        ratings = run_all([partial(as_profile, level, number) for number in range(times)])
        inside = sum(abs(each.value - LANDMARKS[level]) <= each.uncertainty for each in ratings)
        first = f"{ratings[0].value:.0f} ± {ratings[0].uncertainty:.0f}"
        print(f"| {level} | {LANDMARKS[level]} | {first} | {inside} of {times} |", flush=True)


if __name__ == "__main__":
    {"landmarks": landmarks, "profiles": profiles}[sys.argv[1]](*map(int, sys.argv[2:]))
