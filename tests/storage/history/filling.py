"""A history of any size, for benchmarks and pictures."""

import time
from contextlib import closing
from dataclasses import replace
from random import Random

from presi_desktop.bots import LEVELS, make_bot
from presi_desktop.rules import HUMAN, PRESETS, Match, Rules, Seat
from presi_desktop.storage.history import History, files, writing

FRIENDS = ("Ben", "Carmen", "Dev")
BOTS = ("Otto", "Mabel", "Iris", "Hugo", "Vera")
YEAR = 365 * 24 * 3600


def fill(folder, count, name="Ana", different=12):
    """Store `count` matches of ten rounds over the past year, all with `name` in the first seat.

    Only `different` matches are played, by bots; the rest repeat them. The last is unfinished.
    """
    path = folder / files.database_path().name
    History(path).close()
    rng = Random(1)
    played = [_played(rng, name, seed) for seed in range(min(count, different))]
    with closing(files.connect(path)) as db, db:
        db.execute("BEGIN")
        for index in range(count):
            preset, snapshot = rng.choice(played)
            if index == count - 1:
                cut = Match.from_record(snapshot.record.until(4, 12))
                snapshot = writing.Snapshot(cut.record(), cut.standing)
            started = time.time() - 3600 - YEAR * (count - 1 - index) / count
            heading = writing.Heading(started, preset, practice=False)
            match_id = writing.insert(db, heading, replace(snapshot, assisted=index % 7 == 3))
            db.execute("UPDATE matches SET updated = started + 900 WHERE id = ?", (match_id,))


def _played(rng, name, seed):
    preset = rng.choice(list(PRESETS))
    rules = Rules.preset(preset, target_points=0, max_rounds=10)
    players = max(rules.min_players, min(rules.max_players, rng.randint(4, 6)))
    level = rng.choice(LEVELS[:2])
    seats = [Seat(who, HUMAN) for who in (name, *rng.sample(FRIENDS, rng.randint(0, 2)))]
    seats += [Seat(who, level) for who in BOTS[: players - len(seats)]]
    bots = [make_bot("normal" if seat.is_human else level, seed) for seat in seats]
    match = Match(rules, players, seed, seats)
    while match.winner is None:
        if match.turn is None:
            match.deal()
        else:
            match.apply(match.turn, bots[match.turn].choose(match.view(match.turn)))
    return preset, writing.Snapshot(match.record(), match.standing)
