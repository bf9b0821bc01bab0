"""Deals, titles and points."""

import pytest

from presi_desktop.rules import Match, Problem, Rules
from presi_desktop.rules.cards import deck
from presi_desktop.rules.dealing import shuffled_hands
from presi_desktop.rules.scoring import points, titles
from tests.rules.tables import wins


@pytest.mark.parametrize(
    ("options", "between"),
    [
        ({}, ""),
        ({"cabinet": "trade"}, ""),
        ({}, "vice_president vice_scumbag"),
        ({"vice_tribute": 0}, "vice_president citizen"),
        ({"vice_tribute": 0, "cabinet": "titles"}, "vice_president vice_scumbag"),
        ({}, "vice_president citizen citizen vice_scumbag"),
        ({"cabinet": "titles"}, "vice_president treasurer vice_scumbag"),
        ({"cabinet": "trade"}, "vice_president treasurer secretary citizen vice_scumbag"),
    ],
)
def test_titles(options, between):
    expected = ("president", *(between or "citizen").split(), "scumbag")
    assert titles(Rules.preset(**options), len(expected)) == expected


def test_points():
    assert points(Rules(), 5) == (2, 1, 0, 0, 0)
    assert points(Rules(scoring="every_place"), 5) == (4, 3, 2, 1, 0)


def test_a_match_ends_at_its_target_or_its_last_round_or_never():
    assert [wins(rounds).winner for rounds in (5, 6)] == [None, 0]
    assert [wins(rounds, max_rounds=2).winner for rounds in (1, 2)] == [None, 0]
    assert wins(60, target_points=0).winner is None


def test_the_odd_card_goes_round():
    deals = [shuffled_hands(deck(1, 0), 3, seed=1, index=index) for index in range(4)]
    assert [[len(hand) for hand in deal].index(18) for deal in deals] == [0, 1, 2, 0]
    assert len(set(deals)) == 4


@pytest.mark.parametrize(("players", "cards"), [(7, 53), (8, 106)])
def test_the_second_deck_brings_its_jokers(players, cards):
    match = Match(Rules.preset("classic", jokers=1), players)
    match.deal()
    assert sum(match.view(None).counts) == cards


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        (["3C", "4C"], "each of the 3 seats"),
        (["3C", "4C", ""], "at least one card"),
        (["3C", "4C", "3C"], "more of 3C"),
        (["3C", "4C", "JK"], "more of JK"),
        (["3C", "4C", "5X"], "not a card"),
    ],
)
def test_a_bad_set_deal_is_refused_and_changes_nothing(hands, cause):
    match = wins(1)
    before = match.to_json()
    with pytest.raises(Problem, match=cause):
        match.deal(hands)
    assert match.to_json() == before
