"""The bots' strength and speed, as docs/bots.md gives them.

python -m tests.bench.bots [PART ...], where a part is one of PARTS. Together they take 40 minutes.
"""

import sys
from itertools import pairwise
from random import Random
from statistics import fmean, median
from time import perf_counter

from presi_desktop.bots import LEVELS, make_bot
from presi_desktop.bots.arena import Contest, play_round, simulate
from presi_desktop.rules import PRESETS, Match, Rules, legal_moves
from tests.random_play import random_rules

SEED = 2026  # Training deals its own cards in C, and tuning used seeds under 100.


def measure(level, rival, rules, players, games, whole_matches=False):
    contest = Contest(rules, (level, *[rival] * (players - 1)), SEED, whole_matches)
    score = simulate(contest, games).bots[0]
    return score.mean_place, score.interval[1] - score.mean_place


def row(label, figures):
    cells = " | ".join(f"{mean:.2f} ± {margin:.2f}" for mean, margin in figures)
    print(f"| {label} | {cells} |", flush=True)


def yardstick():
    for level in LEVELS[:-1]:
        figures = [measure(level, "greedy", Rules.preset(name), 4, 4000) for name in PRESETS]
        row(f"{level} among greedy", figures)


def seats():
    for name in PRESETS:
        rules = Rules.preset(name)
        counts = (rules.min_players, 6, 8)
        row(f"{name} at {counts}", [measure("hard", "greedy", rules, n, 1200) for n in counts])


def any_rules():
    gains = []
    for number in range(20):
        rules, players = random_rules(Random(SEED + number))
        mean, margin = measure("hard", "normal", rules, players, 400)
        gains.append(((players + 1) / 2 - mean, margin))
        row(f"random rules {number}, {players} seats: better than par by", gains[-1:])
    overall = fmean(gain for gain, _ in gains), sum(m**2 for _, m in gains) ** 0.5 / len(gains)
    row("overall, and the least", [overall, min(gains)])


def ladder():
    for rival, level in pairwise(LEVELS[:-1]):
        for label, games in (("first rounds", 2000), ("whole matches", 200)):
            whole = label == "whole matches"
            figures = [measure(level, rival, Rules.preset(p), 4, games, whole) for p in PRESETS]
            row(f"{level} among {rival}, {label}", figures)


def expert_yardstick():
    row("expert among greedy", [measure("expert", "greedy", Rules(), 4, 1600)])


def expert_rounds():
    for name, games in zip(PRESETS, (2000, 800, 800), strict=True):
        row(f"expert among hard, {name}", [measure("expert", "hard", Rules.preset(name), 4, games)])


def expert_matches():
    for name in PRESETS:
        figure = measure("expert", "hard", Rules.preset(name), 4, 100, whole_matches=True)
        row(f"expert among hard, {name}, whole matches", [figure])


class Timed:
    def __init__(self, level):
        self.bot, self.seconds = make_bot(level), []

    def choose(self, view):
        start = perf_counter()
        move = self.bot.choose(view)
        if len(legal_moves(view)) > 1:
            self.seconds.append(perf_counter() - start)
        return move


def speed():
    tables = [("el_presi", 4), ("daifugo", 4), ("classic", 10), ("el_presi", 10), ("daifugo", 10)]
    for level, rounds in (("hard", 200), ("expert", 12)):
        for name, players in tables:
            bot = Timed(level)
            for seed in range(rounds * 4 // players):
                match = Match(Rules.preset(name, max_players=10), players, SEED + seed)
                match.deal()
                play_round(match, [bot] * players)
            times = sorted(1000 * seconds for seconds in bot.seconds)
            figures = median(times), times[len(times) * 99 // 100], times[-1]
            cells = " | ".join(f"{figure:.1f}" for figure in figures)
            print(
                f"| {level}, {name}, {players} seats, {len(times)} choices | {cells} |", flush=True
            )


PARTS = [
    yardstick,
    seats,
    any_rules,
    ladder,
    expert_yardstick,
    expert_rounds,
    expert_matches,
    speed,
]

if __name__ == "__main__":
    for part in PARTS:
        if part.__name__ in sys.argv or not sys.argv[1:]:
            part()
