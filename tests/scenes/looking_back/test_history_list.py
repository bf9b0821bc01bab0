"""What the list of matches says of each."""

import pytest

from presi_desktop.rules import Move, Seat
from tests.scenes.player import match_of
from tests.storage.test_stats import seats_of, store


@pytest.mark.parametrize(
    ("who", "orders", "rounds", "words"),
    [
        ("Ana easy easy", "012", 0, "Ana won in 1 round Ana and 2 bots · Easy bots"),
        ("Ana hard easy normal", "1230", 0, "(4th) Ana and 3 bots · Easy to Hard bots"),
        # Level on points, where the last round decides.
        ("Ana easy hard", "201 210", 0, "Ana (3rd)"),
        ("Ana easy hard", "210 201", 0, "Ana (2nd)"),
        ("Ana easy hard", "102", 5, "Unfinished, in round 2 · Ana (2nd)"),
        ("Ana Ben Cy hard", "1320", 0, "Ben won in 1 round · Cy (3rd), Ana (4th)"),
        ("easy hard hard", "012", 0, "easy won in 1 round 3 bots"),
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
    assert player.reads("Unfinished, in round 1")
    assert not player.reads("You are")


def test_a_large_party_has_as_many_places_as_fit(player):
    store(player.services.history, seats_of(*(f"Friend{n}" for n in range(10))), "0123456789")
    player.open("history")
    assert player.reads("Friend0 won in 1 round · Friend1 (2nd), Friend2 (3rd)")
    assert not player.reads("10th")


def test_an_empty_history_leads_to_a_match(player):
    player.open("history")
    assert player.reads("No matches yet") and "tab" not in player.controls
    player.press("return")
    assert player.scene is player.table


def test_the_buttons_act_on_the_chosen_line_and_a_second_press_opens_it(player):
    first, history = player.sit(match_of(seed=1)), player.services.history
    store(history, seats_of("Ana", "easy", "easy"), "012")
    store(history, seats_of("Ben", "easy", "easy"), "012", assisted=True)
    player.open("history")
    assert player.controls["match3"].chosen and "continue" not in player.controls
    assert player.reads("Ben and 2 bots · Easy bots · Classic · With hints or undo")
    for key in ("match2", "delete", "confirm"):
        player.click(key)
    assert [entry.id for entry in history.entries(5)] == [3, 1]
    player.click("match1")
    assert player.scene.form.focus == "continue" and "export" not in player.controls
    player.click("match1")
    assert player.state.view.dealt == first.view(0).dealt
