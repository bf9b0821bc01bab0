"""How often the review flags each level, and how long it takes: python -m tests.bench.review"""

import sys
from time import perf_counter

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.bots.coach.review import decisions, grading_jobs
from presi_desktop.rules import Match, Rules


def review(level, rules, players, rounds):
    grades, seconds = [], []
    for seed in range(2026, 2026 + rounds):
        match = Match(rules, players, seed)
        match.deal()
        play_round(match, [make_bot(level), *[make_bot("normal")] * (players - 1)])
        start = perf_counter()
        grades += [job() for job in grading_jobs(decisions(match.record(), 1, 0))]
        seconds.append(perf_counter() - start)
    flagged = sum(grade.better is not None for grade in grades)
    print(
        f"{level}, {players} seats, {rounds} rounds: {flagged} of {len(grades)} decisions flagged "
        f"({flagged / len(grades):.1%}); slowest round {max(seconds):.1f} s",
        flush=True,
    )


if __name__ == "__main__":
    rounds = int(sys.argv[1]) if sys.argv[1:] else 40
    review("expert", Rules(), 4, rounds)
    review("easy", Rules(), 4, rounds // 2)
    review("easy", Rules.preset("daifugo"), 3, 3)
    review("easy", Rules.preset("classic"), 10, 3)
