"""How hard each table of the career is, as docs/challenges.md gives it.

python -m tests.bench.career [MATCHES [TABLE...]]. A table with an Expert gets a fifth as many.
"""

import sys
from collections import Counter
from functools import partial

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.bots.pool import run_all
from presi_desktop.bots.roster import style_of
from presi_desktop.progress.career import Star, career_match, stars_earned
from presi_desktop.progress.feats import round_feats
from presi_desktop.progress.tables import TABLES, table_named
from presi_desktop.rules import Seat


def stars(key, level, seed):
    table = table_named(key)
    match, feats = career_match(table, Seat("", level), seed), set()
    bots = [make_bot(who.role, seed, style_of(who.name)) for who in match.seats]
    while match.winner is None:
        match.deal()
        play_round(match, bots)
        feats |= round_feats(match.view(0))
    return stars_earned(table, feats, match.winner == 0, assisted=False)


def shares(table, level, count):
    found = run_all([partial(stars, table.key, level, 2026 + seed) for seed in range(count)])
    times = Counter(star for earned in found for star in earned)
    return [f"{times[star] / count:.0%}" for star in (Star.UNASSISTED, Star.GOAL)]


def main(most="300", *keys):
    print("| Table | Matches | Normal wins | Hard wins | Hard reaches the goal |")
    for table in map(table_named, keys) if keys else TABLES:
        count = int(most) // (5 if any(who.role == "expert" for who in table.rivals) else 1)
        cells = [shares(table, "normal", count)[0], *shares(table, "hard", count)]
        print(f"| {table.key} | {count} | {' | '.join(cells)} |", flush=True)
    print(f"Easy wins {shares(TABLES[0], 'easy', int(most))[0]} at the first table.")


if __name__ == "__main__":
    main(*sys.argv[1:])
