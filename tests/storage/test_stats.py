from contextlib import closing
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from presi_desktop.rules import HUMAN, Match, Rules, Seat, Title
from presi_desktop.rules.record import RoundRecord
from presi_desktop.rules.scoring import Standing, score_round
from presi_desktop.storage import stats
from presi_desktop.storage.history import History
from presi_desktop.storage.stats import Filter, Rival, Share


def seats_of(*who):
    return [Seat(name, name if name.islower() else HUMAN) for name in who]


def store(history, seats, *orders, rules="classic", rounds=0, practice=False, assisted=False):
    """A match whose rounds end in `orders` of seats, best first, and that lasts `rounds`."""
    options = Rules.preset(
        "classic", min_players=3, target_points=0, max_rounds=rounds or len(orders)
    )
    match = Match(options, len(seats), 1, seats)
    results = Standing((0,) * len(seats))
    for order in orders:
        results = score_round(results, options, tuple(map(int, order)))
    record = replace(match.record(), rounds=(RoundRecord(()),) * len(orders))
    played = SimpleNamespace(record=lambda: record, standing=results)
    history.begin(match, rules, practice).save(played, assisted=assisted)


@pytest.fixture
def history():
    with closing(History()) as opened:
        yield opened


def figures(history, name="Ana", **chosen):
    profile = next(profile for profile in history.profiles() if profile.name == name)
    return stats.figures(stats.past_matches(history, profile.id), Filter(**chosen))


@pytest.fixture
def evening(history):
    # Ana comes 4th, 1st, 1st and wins; 1st, 3rd, 2nd and loses; 1st in an unfinished match.
    store(history, seats_of("Ana", "Ben", "easy", "easy"), "1230", "0231", "0132")
    store(history, seats_of("normal", "ANA", "Ben"), "102", "201", "012", rules="Ours")
    store(history, seats_of("Ana", "normal", "easy"), "012", rounds=5, assisted=True)
    store(history, seats_of("Ana", "Ben", "easy"), "012", practice=True)
    store(history, seats_of("Ana", "Ben", "easy"), rounds=5)
    return history


def test_the_figures_of_an_evening(evening):
    ana = figures(evening)
    assert (ana.matches, ana.rounds, ana.climbs) == ((1, 2), (4, 7), (1, 2))
    assert (ana.match_streak, ana.round_streak) == ((0, 1), (1, 3))
    assert ana.titles == {Title.PRESIDENT: 4, Title.CITIZEN: 1, Title.SCUMBAG: 2}
    assert [point.over_par for point in ana.form] == pytest.approx([1 / 3, 0, 1])
    assert ana.over_par == pytest.approx(2 / 7)
    assert ana.rivals == [
        Rival("Ben", False, Share(4, 6)),
        Rival("easy", True, Share(5, 7)),
        Rival("normal", True, Share(2, 4)),
    ]
    assert figures(evening, "Ben").rivals[0] == Rival("Ana", False, Share(2, 6))


@pytest.mark.parametrize(
    ("chosen", "rounds"),
    [
        ({"rules": "Ours"}, (1, 3)),
        ({"players": 3}, (2, 4)),
        ({"level": "easy"}, (3, 4)),
        ({"unassisted": True}, (3, 6)),
        ({"level": "easy", "players": 3}, (1, 1)),
        ({"level": "easy", "rules": "Ours"}, (0, 0)),
    ],
)
def test_filters(evening, chosen, rounds):
    assert figures(evening, **chosen).rounds == rounds


def test_a_rival_follows_a_rename_and_goes_with_a_deletion(evening):
    ben = evening.profiles()[1]
    evening.rename_profile(ben.id, "easy")
    assert figures(evening).rivals[0] == Rival("easy", False, Share(4, 6))
    evening.delete_profile(ben.id)
    assert [rival.is_bot for rival in figures(evening).rivals] == [True, True]


def test_a_new_profile_does_not_inherit_a_deleted_rival(evening):
    evening.delete_profile(evening.profiles()[1].id)
    evening.create_profile("Ben")
    assert [rival.name for rival in figures(evening).rivals] == ["easy", "normal"]


def test_a_deleted_match_leaves_every_figure(evening):
    evening.delete(evening.entries(9)[-1].id)
    ana = figures(evening)
    assert (ana.matches, ana.rounds) == ((0, 1), (2, 4))
    assert [rival.ahead for rival in ana.rivals] == [(2, 3), (2, 4), (1, 1)]


def test_a_history_that_cannot_be_read_has_no_figures(evening):
    past = stats.past_matches(evening, evening.profiles()[0].id)
    evening.close()
    assert stats.figures(past, Filter()).rounds == (0, 0)


def test_a_long_history_is_bucketed_in_order(history):
    for order in ["120"] * stats.MOST_POINTS + ["012", "102"] * (stats.MOST_POINTS // 2):
        store(history, seats_of("Ana", "easy", "easy"), order)
    ana, half = figures(history), stats.MOST_POINTS // 2
    assert [point.over_par for point in ana.form] == [-1] * half + [0.5] * half
    assert ana.matches_per_point == 2
    assert ana.climbs == (0, 0)  # a new match is no climb


def test_head_to_head_at_a_table_of_ten(history):
    rng = Random(1)
    orders = ["".join(rng.sample("0123456789", 10)) for _ in range(90)]
    store(history, seats_of("Ana", "Ben", *["easy"] * 8), *orders)
    ahead = sum(order.index("0") < order.index("1") for order in orders)
    assert figures(history).rivals[0] == Rival("Ben", False, Share(ahead, 90))
