"""The bots' strength and speed, as docs/bots.md gives them: python -m tests.bench.bots [ROUNDS]"""

import sys
from random import Random
from time import process_time

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import Contest, play_round, simulate
from presi_desktop.rules import PRESETS, Match, Rules
from tests.random_play import random_match

PAIRINGS = [("normal", "greedy"), ("normal", "easy"), ("easy", "greedy"), ("easy", "random")]


class TimedNormal:
    def __init__(self):
        self.seconds = []

    def choose(self, view):
        start = process_time()
        move = make_bot("normal").choose(view)
        self.seconds.append(process_time() - start)
        return move


def print_strength(rounds):
    for level, rival in PAIRINGS:
        cells = []
        for preset in PRESETS:
            contest = Contest(Rules.preset(preset), (level, rival, rival, rival))
            score = simulate(contest, rounds).bots[0]
            cells.append(f"{score.mean_place:.2f} ± {score.interval[1] - score.mean_place:.2f}")
        print(f"| {level} among three {rival} | {' | '.join(cells)} |", flush=True)


def print_speed(label, matches):
    bot = TimedNormal()
    for match in matches:
        match.deal()
        play_round(match, [bot] * match.players)
    mean, most = sum(bot.seconds) / len(bot.seconds), max(bot.seconds)
    print(f"{label}: {mean * 1000:.2f} ms a choice, {most * 1000:.0f} ms at most")


if __name__ == "__main__":
    print_speed("El Presi", (Match(Rules(), 4, seed) for seed in range(100)))
    print_speed("Random rules", (random_match(Random(seed)) for seed in range(100)))
    print_strength(int(sys.argv[1]) if sys.argv[1:] else 2000)
