"""The bots' strength and speed, as docs/dev/bots.md gives them.

python -m tests.bench.bots [PART ...], where a part is one of PARTS.
"""

import sys
from itertools import pairwise
from random import Random
from statistics import fmean, median
from time import perf_counter

from presi_desktop.bots import LEVELS, make_bot
from presi_desktop.bots.arena import Contest, mean_and_margin, play_round, simulate
from presi_desktop.rules import PRESETS, Match, Rules, legal_moves
from tests.random_play import random_rules, random_sentences

SEED = 2026  # Training has seeds of its own, and tuning used seeds under 100.
FIRST_THREE = ("el_presi", "classic", "daifugo")


def measure(level, rival, rules, players, games, whole_matches=False, seed=SEED):
    contest = Contest(rules, (level, *[rival] * (players - 1)), seed, whole_matches)
    score = simulate(contest, games).bots[0]
    return score.mean_place, score.interval[1] - score.mean_place


def row(label, figures):
    cells = " | ".join(f"{mean:.2f} ± {margin:.2f}" for mean, margin in figures)
    print(f"| {label} | {cells} |", flush=True)


def yardstick():
    for level in LEVELS[:-1]:
        figures = [measure(level, "greedy", Rules.preset(name), 4, 1200) for name in FIRST_THREE]
        row(f"{level} among greedy", figures)


def seats():
    row("hard at 3, 6 and 8", [measure("hard", "greedy", Rules(), n, 480) for n in (3, 6, 8)])


def any_rules():
    places = []
    for number in range(30):
        rules, _ = random_rules(Random(SEED + number), min_players=4, max_players=4)
        places.append(measure("hard", "normal", rules, 4, 240))
        row(f"random rules {number}", places[-1:])
    summary("random rules", places)


def summary(label, places):
    overall = fmean(mean for mean, _ in places), sum(m**2 for _, m in places) ** 0.5 / len(places)
    row(f"{label}: overall, and the worst", [overall, max(places)])


def sentences(seed=SEED, rounds=400):
    """One to five random sentences, added to each of the first three presets in turn."""
    hard, normal = [], []
    for number in range(30):
        powers = random_sentences(Random(f"{seed}/{number}"), 1 + number % 5)
        rules = Rules.preset(FIRST_THREE[number % 3], powers=powers)
        hard.append(measure("hard", "normal", rules, 4, rounds, seed=seed))
        normal.append(measure("normal", "easy", rules, 4, rounds, seed=seed))
        row(f"{FIRST_THREE[number % 3]}, {rules.powers}", [hard[-1], normal[-1]])
    summary("hard among normal", hard)
    summary("normal among easy", normal)


def gain(level, sentence, seat, rounds, seed=SEED):
    """The places that a bot gains among its like, on the same deals, if only it has `sentence`."""

    def place(rules, deal):
        match = Match(rules, 4, seed * rounds + deal)
        match.deal()
        play_round(match, [make_bot(level, deal)] * 4)
        return match.places.index(seat)

    own = Rules(powers=sentence.format(f"seat{seat}"))
    plain = [place(Rules(), deal) for deal in range(rounds)]
    return mean_and_margin([[before - place(own, deal)] for deal, before in enumerate(plain)])


def one_seat():
    row("hard, 6: drop, in seats 0 and 2", [gain("hard", "6 {}: drop", s, 2000) for s in (0, 2)])
    for sentence in ("7 {}: clear", "any matching {}: drop", "5 {}: on_any_rank, clear"):
        row(sentence, [gain(level, sentence, 0, 600) for level in ("normal", "hard")])


def among(level, rival):
    for name in PRESETS:
        row(f"{level} among {rival}, {name}", [measure(level, rival, Rules.preset(name), 4, 800)])


def normal_rounds():
    among("normal", "easy")


def hard_rounds():
    among("hard", "normal")


def whole_matches():
    for rival, level in pairwise(LEVELS[:-1]):
        figures = [measure(level, rival, Rules.preset(p), 4, 100, True) for p in FIRST_THREE]
        row(f"{level} among {rival}, whole matches", figures)


def expert_rounds():
    for name in ("french", "spanish", "daifugo_local", "el_presi"):
        row(f"expert among hard, {name}", [measure("expert", "hard", Rules.preset(name), 4, 400)])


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
    tables = [("el_presi", 4), ("french", 4), ("daifugo_local", 4), ("daifugo_local", 10)]
    for level, rounds in (("hard", 40), ("expert", 12)):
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
    normal_rounds,
    hard_rounds,
    expert_rounds,
    any_rules,
    sentences,
    one_seat,
    yardstick,
    seats,
    whole_matches,
    speed,
]

if __name__ == "__main__":
    for part in PARTS:
        if part.__name__ in sys.argv or not sys.argv[1:]:
            part()
