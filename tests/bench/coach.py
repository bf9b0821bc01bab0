"""The analysis and the review, as docs/dev/measurements.md and docs/dev/bots.md give them.

python -m tests.bench.coach PART [COUNT], where a part is one of PARTS.
"""

import math
import sys
from collections import defaultdict
from functools import partial
from hashlib import sha256
from itertools import chain
from random import Random
from statistics import fmean, median, stdev
from time import perf_counter, process_time

from presi_desktop.bots import LEVELS, analyse, make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.bots.pool import run_all
from presi_desktop.bots.search import stakes as model
from presi_desktop.coach.advice import full_hint
from presi_desktop.coach.review import decisions_in, grade
from presi_desktop.rules import PRESETS, Match, Phase, Rules, legal_moves
from tests.bots.positions import review_round
from tests.random_play import random_sentences

SEED = 2026  # Training has seeds of its own, and tuning used others.
FIRST_THREE = ("el_presi", "classic", "daifugo")
HARD = make_bot("hard")


def dealt(number, rules, players=4):
    """The deals of `presi simulate --seed 2026`, in any release."""
    seed = int.from_bytes(sha256(f"deal/{SEED}/{number}".encode()).digest()[:6])
    return Match(rules, players, seed)


def spread(values):
    return f"{fmean(values):.3f} ± {1.96 * stdev(values) / math.sqrt(len(values)):.3f}"


class Forecaster:
    """Hard, which now and then asks the analysis what its own move will lead to."""

    def __init__(self, rng):
        self.rng, self.expected = rng, []

    def choose(self, view):
        move = HARD.choose(view)
        if view.seat == view.turn and view.phase is not Phase.DECREE and self.rng.random() < 0.06:
            self.expected += [each.place for each in analyse(view) if each.move == move]
        return move


def forecasts(name, number):
    """Each forecast in a match's first two rounds, with the real place."""
    match, found = dealt(number, Rules.preset(name)), []
    for _ in range(2):
        seats = [Forecaster(Random(f"{number}/{seat}/{match.scores}")) for seat in range(4)]
        match.deal()
        play_round(match, seats)
        for seat, each in enumerate(seats):
            found += [(place, match.places.index(seat) + 1) for place in each.expected]
    return found


def calibration(deals=400):
    """The real place less the expected one: by half a place of the expected, and overall."""
    numbers, pooled = range(1000, 1000 + deals), []
    for name in FIRST_THREE:
        found = list(chain(*run_all([partial(forecasts, name, number) for number in numbers])))
        calibration_row(name, found)
        pooled += found
    calibration_row("all", pooled)


def calibration_row(label, found):
    bins = defaultdict(list)
    for expected, real in found:
        bins[min(int(2 * expected) / 2, 3.5)].append(real - expected)
    groups = [*(bins[low] for low in sorted(bins)), list(chain(*bins.values()))]
    cells = [f"{spread(errors)} ({len(errors)})" for errors in groups]
    print(f"| {label} | {' | '.join(cells)} |", flush=True)


def reviewed(level, number):
    match = dealt(number, Rules())
    match.deal()
    play_round(match, [make_bot(level, number), HARD, HARD, HARD])
    start = perf_counter()
    return review_round(match, 1, 0), perf_counter() - start


def accuracy(count=50):
    for level in LEVELS:
        reports, seconds = zip(
            *run_all([partial(reviewed, level, n) for n in range(count)]), strict=True
        )
        choices = sum(len(report.choices) for report in reports)
        flagged = sum(len(report.mistakes) for report in reports)
        figures = spread([report.accuracy for report in reports])
        times = f"{median(seconds):.1f} s, {max(seconds):.1f} s"
        print(f"| {level} | {figures} | {flagged} of {choices} | {times} |", flush=True)


def flagged_twice(number):
    """For each decision of a round: its seconds, whether it is a mistake, and whether again."""
    match = dealt(number, Rules())
    match.deal()
    play_round(match, [make_bot(LEVELS[number % 3], number), HARD, HARD, HARD])
    found = []
    for each in decisions_in(match, 1, 0):
        start = process_time()
        flagged = grade(each.view, each.move).better is not None
        seconds = process_time() - start
        found.append((seconds, flagged, flagged and bool(grade(each.view, each.move, 1).better)))
    return found


def steadiness(count=60):
    """Easy, Normal and Hard take turns to be reviewed, among Hards."""
    rounds = run_all([partial(flagged_twice, number) for number in range(count)])
    _, flagged, again = map(sum, zip(*chain(*rounds), strict=True))
    print(f"{flagged} mistakes in {sum(map(len, rounds))} decisions, and {again} flagged again")
    seconds = [sum(each[0] for each in decisions) for decisions in rounds]
    print(f"A round takes {median(seconds):.1f} s, and at most {max(seconds):.1f}")


class Hinted:
    def __init__(self):
        self.seconds = []

    def choose(self, view):
        if view.seat == view.turn and len(legal_moves(view)) > 1 and view.phase is not Phase.DECREE:
            start = process_time()
            full_hint(view)
            self.seconds.append(process_time() - start)
        return HARD.choose(view)

    def report(self, label):
        times = sorted(self.seconds)
        figures = f"{median(times):.2f} | {times[len(times) * 99 // 100]:.2f} | {times[-1]:.2f}"
        print(f"| {label} | {len(times)} | {figures} |", flush=True)


def speed(count=4):
    """A hint is Expert's move and more, so no move is slower. Half the rounds have an exchange."""
    for name, players in (*((name, 4) for name in PRESETS), ("daifugo_local", 10)):
        bot = Hinted()
        for seed in range(max(1, count * 2 // players)):
            match = Match(Rules.preset(name, max_players=10), players, SEED + seed)
            for _ in range(2):
                match.deal()
                play_round(match, [bot] * players)
        bot.report(f"{name}, {players} seats")


def crowded(count=3):
    """The largest hands and listings, over two rounds of each match, so with an exchange."""
    big = {"second_deck_from": 3, "tribute": 3, "twos_wild": True, "bigger_sets": True}
    own = {"second_deck_from": 3, "jokers": 2, "declare_jokers": True, "run_suits": "any"}
    for name, players in (("big hands", 3), ("20 sentences", 3), ("20 sentences", 4)):
        bot = Hinted()
        for seed in range(SEED, SEED + count):
            powers = random_sentences(Random(seed), 20, players)
            options = (
                big | {"suit_order": "cdhs"} if name == "big hands" else own | {"powers": powers}
            )
            match = Match(Rules.preset("daifugo_local", min_players=3, **options), players, seed)
            for _ in range(2):
                match.deal()
                play_round(match, [bot] * players)
        bot.report(f"{name}, {players} seats")


def stakes(count=100):
    """How well `Stakes` foretells the winner, as it is and with each number changed."""
    results = []
    for name, number in ((name, number) for name in FIRST_THREE for number in range(count)):
        match, played = Match(Rules.preset(name), 4, number), []
        while match.winner is None:
            match.deal()
            view = match.view(0)
            play_round(match, [HARD] * 4)
            played.append((view, match.places))
        results += [(view._replace(seat=match.winner), order) for view, order in played[:-1]]

    def loss():
        return -fmean(math.log(model.Stakes(view).chance_to_win(order)) for view, order in results)

    print(f"Log loss: {loss():.3f}, where guessing has {math.log(4):.3f}")
    for name in ("_WORTH_OF_A_CARD", "_LASTING", "_SPREAD", "_PACE"):
        shipped = getattr(model, name)
        for factor in (0.8, 1.2):
            setattr(model, name, shipped * factor)
            print(f"{name} × {factor}: {loss():.3f}")
        setattr(model, name, shipped)


PARTS = {
    part.__name__: part for part in (calibration, accuracy, steadiness, speed, crowded, stakes)
}

if __name__ == "__main__":
    PARTS[sys.argv[1]](*map(int, sys.argv[2:]))
