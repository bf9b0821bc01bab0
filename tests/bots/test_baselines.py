import pytest

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from tests.bots.positions import choice, position

OTHERS = ["QC QD 6H", "KC KD 6S", "JC JD 6D"]


@pytest.mark.parametrize(
    ("hand", "options", "expected"),
    [
        ("4C 4D 4H 5C 2C", {}, "play 4C 4D 4H"),
        ("4C 4D 4H 4S 5C", {}, "play 4C 4D 4H 4S"),
        ("4C 5C 6C", {"runs": True}, "play 4C"),
        ("4C 2C 2D", {"twos": "low"}, "play 2C 2D"),
        ("3C 3D 2C", {"opening": "alone"}, "play 3C"),
        ("3C 3D 2C", {"opening": "in_set", "twos": "low"}, "play 3C 3D"),
    ],
)
def test_greedy_leads_all_that_it_may_of_its_weakest_rank(hand, options, expected):
    assert choice("greedy", position([hand, *OTHERS], **options)) == expected


@pytest.mark.parametrize(
    ("hand", "options", "expected"),
    [
        ("8C 9C 9D 9H AC AD", {}, "play 9C 9D"),
        ("7H 7S 9C 9D", {}, "play 7H 7S"),
        ("9C 2C", {}, "pass"),
        ("9C 2C 2D", {"twos_needed": "one"}, "play 2C"),
        ("4C 4D 4H 4S 9C 9D", {"bigger_sets": True}, "play 4C 4D 4H"),
        ("4C 4D 4H 4S", {}, "pass"),
    ],
)
def test_greedy_follows_with_the_fewest_natural_cards_of_the_weakest_rank(hand, options, expected):
    match = position(["7C 7D 5S", hand, *OTHERS[:2]], "play 7C 7D", **options)
    assert choice("greedy", match) == expected


def test_greedy_follows_the_order_in_force():
    hands = ["JH 5S", "4C 9C AC", *OTHERS[:2]]
    assert choice("greedy", position(hands, "play JH", jack_reverses=True)) == "play 9C"


def test_greedy_never_moves_out_of_turn():
    match = position(["5S 7C", "4C 4D 4H 4S", *OTHERS[:2]])
    assert match.legal_moves(1)
    assert choice("greedy", match, 1) is None


def test_greedy_gives_its_lowest_cards_and_declines_decrees():
    match = position(["AC", "5C", "4C"], returns="choice", decrees=True)
    bots = [make_bot("greedy")] * 3
    play_round(match, bots)
    for _ in range(2):
        match.deal(["4C 4D", "5C 6C 7C 8C", "3D 3H AC AD"])
        assert choice("greedy", match) == "give 4C 4D"
        play_round(match, bots)
    assert match.standing.wins(0) == 3
    assert match.record().rounds[-1].moves[-1].endswith("decree none")
