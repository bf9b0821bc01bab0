"""Hints, Show me and a retry's verdict, as docs/dev/measurements.md gives them.

python -m tests.bench.show_me [MATCHES]
"""

import sys
from collections import Counter, defaultdict
from random import Random
from statistics import median
from time import process_time

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.coach.advice import full_hint
from presi_desktop.coach.lines import Basis, place_in
from presi_desktop.coach.playing_out import lines_for
from presi_desktop.coach.review import grade
from presi_desktop.rules import Match, Phase, Rules, legal_moves

TABLES = (("el_presi", 4), ("classic", 3), ("daifugo", 5), ("daifugo_local", 10))


class Asker:
    """Normal, which asks the coach about one choice in ten."""

    def __init__(self):
        self.rng, self.seconds, self.counts = Random(2026), defaultdict(list), Counter()

    def timed(self, name, job, *arguments):
        start, result = process_time(), job(*arguments)
        self.seconds[name].append(process_time() - start)
        return result

    def choose(self, view):
        chooses = view.seat == view.turn and view.phase is not Phase.DECREE
        if chooses and len(moves := legal_moves(view)) > 1 and self.rng.random() < 0.1:
            advice = self.timed("hint", full_hint, view).advice
            self.timed("verdict on a try", grade, view, self.rng.choice(moves))
            self.counts["hints"] += 1
            if advice.against:
                lines = self.timed("Show me", lines_for, view, advice.move, advice.against)
                better, worse = (place_in([*each.positions()][-1][view.seat]) for each in lines)
                self.counts["with a worse move"] += 1
                self.counts["the better move ends better"] += better < worse
                self.counts["with a remark"] += any(each.highlights for each in lines)
                self.counts["proofs"] += lines[0].basis is Basis.PROOF
        return make_bot("normal").choose(view)


def main(matches=4):
    asker = Asker()
    for name, players in TABLES * matches:
        rules = Rules.preset(name, min_players=3, max_players=10)
        match = Match(rules, players, asker.rng.randrange(10**6))
        for _ in range(2):
            match.deal()
            play_round(match, [asker] * players)
    for name, times in asker.seconds.items():
        times.sort()
        figures = median(times), times[len(times) * 95 // 100], times[-1]
        print(f"| {name} | {len(times)} | {' | '.join(f'{each:.2f}' for each in figures)} |")
    print(dict(asker.counts))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
