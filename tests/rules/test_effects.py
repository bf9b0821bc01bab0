"""The kinds of result that the table of effects offers, as `outcome` reports them."""

from functools import partial

import pytest

from presi_desktop.rules import IllegalMove, Move, outcome, parse_cards
from presi_desktop.rules.events import ClearCause
from tests.rules import tables
from tests.rules.tables import after

POWERS = {
    "skip_rank": "5",
    "clear_rank": "6",
    "pass_rank": "7",
    "turn_rank": "9",
    "drop_rank": "10",
}
table = partial(tables.table, **POWERS)


def test_an_outcome_refuses_what_the_referee_would():
    with pytest.raises(IllegalMove):
        outcome(table("3C 4C | 5C | 6C").view(0), Move.parse("play 5C"))


def test_a_row_that_clears():
    result = outcome(table("3C 6C | 8C | 9C").view(0), Move.parse("play 6C"))
    assert (result.clear_cause, result.turn, result.top) == (ClearCause.EFFECT, 0, None)


def test_a_row_that_skips_a_player_for_each_card():
    match = table("3C 5C 5D | 8C | 8D | 8H")
    assert outcome(match.view(0), Move.parse("play 5C 5D")).skipped == (1, 2)


def test_after_a_reversal_the_skip_goes_the_other_way():
    match = table("3C 9C | 4C JC | 4D JD | 4H JH", "play 9C")
    assert match.turn == 3
    result = outcome(after(match, "play JH").view(2), Move.parse("play JD"))
    assert (result.skipped, result.turn) == ((1,), 0)


def test_a_gift_is_owed_before_anybody_answers_and_only_two_seats_see_it():
    match = table("3C 4C 7C | 8C | 8D", "play 7C")
    assert (match.turn, match.legal_moves(1)) == (0, [])
    after(match, "give 4C")
    assert (match.turn, match.view(1).hand) == (1, parse_cards("4C 8C"))
    assert [match.view(seat).given(0, 1) for seat in range(3)] == [parse_cards("4C")] * 2 + [()]


def test_paying_with_the_last_card_goes_out():
    match = table("3C 10C | 8C JC | 8D", "play 10C", "discard 3C")
    assert (match.places[0], match.turn) == (0, 1)


def test_one_play_can_set_off_several_results():
    queens = dict.fromkeys(("turn_rank", "pass_rank", "drop_rank", "skip_rank"), "Q")
    match = table("3C 4C 4D QC | KC | KD | KH", "play QC", "give 3C", "discard 4C", **queens)
    assert (match.view(None).counts, match.turn) == ((1, 1, 1, 2), 2)
