from random import Random

import pytest

from presi_desktop.rules import Match
from tests.random_play import random_match, random_steps


def same(match, other):
    views = all(match.view(seat) == other.view(seat) for seat in range(match.players))
    return views and match.record() == other.record()


@pytest.mark.parametrize("seed", range(12))
def test_until_gives_what_replaying_from_the_start_would(seed):
    rng = Random(seed)
    match = random_match(rng)
    list(random_steps(rng, match, 3))
    record = match.record()
    for rounds in range(len(record.rounds) + 1):
        for moves in (0, rng.randrange(40), None):
            earlier, replayed = (
                match.until(rounds, moves),
                Match.from_record(record.until(rounds, moves)),
            )
            assert same(earlier, replayed)
            assert same(earlier.until(1, 2), replayed.until(1, 2))
    assert match.record() == record


@pytest.mark.parametrize("seed", range(12))
def test_a_copy_goes_its_own_way(seed):
    rng = Random(seed)
    match = random_match(rng)
    for _ in random_steps(rng, match, 3):
        if rng.random() < 0.05:
            before, twin = Match.from_record(match.record()), match.copy()
            assert same(twin, match)
            list(zip(range(30), random_steps(Random(1), twin, 3), strict=False))
            assert same(match, before) and same(twin, Match.from_record(twin.record()))
