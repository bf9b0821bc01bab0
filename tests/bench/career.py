"""How hard each table of the career is, as docs/dev/measurements.md gives it.

python -m tests.bench.career [MATCHES [TABLE...]]. A table with an Expert gets fewer.
"""

import sys
from functools import partial
from statistics import fmean

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.bots.pool import run_all
from presi_desktop.bots.roster import style_of
from presi_desktop.career.career import Star, career_match, stars_earned
from presi_desktop.career.feats import round_feats
from presi_desktop.career.venues import VENUES, venue_named
from presi_desktop.rules import Seat


def played(key, level, seed):
    """The stars earned, and the mean share of rivals that were left behind in a round."""
    table = venue_named(key)
    match, feats = career_match(table, Seat("", level), seed), set()
    bots = [make_bot(who.role, seed, style_of(who.name)) for who in match.seats]
    while match.winner is None:
        match.deal()
        play_round(match, bots)
        feats |= round_feats(match.view(0))
    place = fmean(result.places.index(0) for result in match.standing.results)
    return stars_earned(table, feats, match.winner == 0, False), 1 - place / len(table.rivals)


def measured(table, level, count):
    """The shares of matches won, of rivals beaten, and of matches with the goal."""
    jobs = [partial(played, table.key, level, 2026 + seed) for seed in range(count)]
    stars, beaten = zip(*run_all(jobs), strict=True)
    won, goal = (fmean(star in each for each in stars) for star in (Star.UNASSISTED, Star.GOAL))
    return [f"{share:.0%}" for share in (won, fmean(beaten), goal)]


def main(most="300", *keys):
    print("| Table | Matches | Normal wins | Rivals that it beats | Hard wins | Hard's goal |")
    for table in map(venue_named, keys) if keys else VENUES:
        slow = any(who.role == "expert" for who in table.rivals)
        normals, hards = (int(most) // 8, int(most) // 15) if slow else (int(most), int(most) // 3)
        cells = [*measured(table, "normal", normals)[:2], *measured(table, "hard", hards)[::2]]
        print(f"| {table.key} | {normals}, {hards} | {' | '.join(cells)} |", flush=True)
    print(f"Easy wins {measured(VENUES[0], 'easy', int(most))[0]} at the first table.")


if __name__ == "__main__":
    main(*sys.argv[1:])
