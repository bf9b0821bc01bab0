"""What the list of matches says of each."""

import pytest

from presi_desktop.rules import Move, Seat
from tests.scenes.player import match_of
from tests.storage.test_stats import seats_of, store


@pytest.mark.parametrize(
    ("who", "orders", "rounds", "words"),
    [
        ("Ana easy easy", "012", 0, "Easy bots Ana won in 1 round Ana and 2 bots"),
        ("Ana hard easy normal", "1230", 0, "Easy to Hard bots hard won in 1 round · Ana (4th)"),
        # Level on points, where the last round decides.
        ("Ana easy hard", "201 210", 0, "Ana (3rd)"),
        ("Ana easy hard", "210 201", 0, "Ana (2nd)"),
        ("Ana easy hard", "102", 5, "Unfinished, in round 2 · Ana (2nd)"),
        ("Ana Ben Cy hard", "1320", 0, "Hard bot Ben won in 1 round · Cy (3rd), Ana (4th)"),
        ("easy hard hard", "012", 0, "bots easy won in 1 round 3 bots"),
    ],
)
def test_a_row_has_the_places_of_people_and_the_level_of_bots(player, who, orders, rounds, words):
    store(player.services.history, seats_of(*who.split()), *orders.split(), rounds=rounds)
    player.open("history")
    assert player.reads(words)


def test_only_somebody_with_no_name_is_you(player):
    store(player.services.history, (Seat("", "human"), *seats_of("easy", "easy")), "102")
    player.open("history")
    assert player.reads("You came 2nd")


def test_there_is_no_place_before_a_round_is_over(player):
    player.sit(match_of(hands="3C 9D | 4C 5D | 6C 7D"))
    player.make(Move.parse("play 3C"))
    player.stack.go_home()
    player.open("history")
    assert player.reads("Normal bots Unfinished, in round 1")
    assert not player.reads("You are")


def test_a_large_party_has_as_many_places_as_fit(player):
    store(player.services.history, seats_of(*(f"Friend{n}" for n in range(10))), "0123456789")
    player.open("history")
    assert player.reads("Friend0 won in 1 round · Friend1 (2nd), Friend2 (3rd)")
    assert not player.reads("10th")
