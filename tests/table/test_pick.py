"""What clicks and keys pick."""

from itertools import permutations

import pytest

from presi_desktop.rules import Card, Move, parse_cards
from presi_desktop.table.pick import NO_PICK, slots_of
from presi_desktop.table.picking import Picking
from presi_desktop.table.prompts import Task, prompt_for
from tests.table.guests import match_of

HAND = "4C 5C 7C 7D 7H 9C 9D KC 2S"


def facing(lead, hand=HAND, **options):
    match = match_of(hands=f"{lead} 3D | {hand} | 3H 3S", opener="first_seat", **options)
    match.apply(0, Move.parse(f"play {lead}"))
    return Picking(match.view(1))


def leading(hand=HAND, **options):
    return Picking(
        match_of(hands=f"{hand} | 3D 4D | 3H 3S", opener="first_seat", **options).view(0)
    )


def after_each_click(picking, cards):
    pick, seen = NO_PICK, []
    for card in cards.split():
        pick = pick.click((Card.parse(card), 0), picking)
        seen.append(" ".join(map(str, pick.cards)))
    return seen


def test_one_click_picks_a_fitting_set_with_a_wild_2_only_where_it_is_needed():
    assert after_each_click(facing("6C 6D"), "7H KC 9C") == ["7D 7H", "KC 2S", "9C 9D"]


def test_a_leader_gets_the_whole_rank_or_just_the_cards_clicked():
    seen = after_each_click(leading(), "7C 7D 7D 2S 2S 7C 7H 7H 7H")
    assert seen == ["7C 7D 7H", "7C 7D", "7C", "7C 2S", "7C", "", "7C 7D 7H", "7H", ""]


@pytest.mark.parametrize("wild", ["2S", "JK"])
def test_a_wild_card_joins_three_kings_and_leaves_them_again(wild):
    picking, kings = leading(f"4C KC KD KH {wild}", jokers=1, jokers_wild=True), "KC KD KH"
    assert after_each_click(picking, f"KC {wild} {wild}") == [kings, f"{kings} {wild}", kings]
    hand, pick = slots_of(picking.view.hand), NO_PICK
    for card in parse_cards(f"KC {wild}"):
        pick = pick.press_rank(card.rank, hand, picking)
    assert pick.cards == parse_cards(f"{kings} {wild}")


@pytest.mark.parametrize(
    ("lead", "clicked"),
    [("", "7H 9H JK"), ("", "9H 9S JK"), ("4S 5S 6S", "7H 9H JK"), ("4S 4H", "9S JK")],
)
def test_the_order_of_clicks_makes_no_difference(lead, clicked):
    hand, options = "7H 9H 9S JK", {"preset": "daifugo", "opening": "leads"}
    picking = facing(lead, hand, **options) if lead else leading(f"3C {hand}", **options)
    for order in permutations(clicked.split()):
        assert after_each_click(picking, " ".join(order))[-1] == clicked, order


@pytest.mark.parametrize(
    ("lead", "legal"), [("4S", []), ("QS KS AS", []), ("6S 7S 8S", ["9H 10H JH"])]
)
def test_only_a_run_that_is_legal_can_be_picked(lead, legal):
    picking = facing(lead, "4C 5C 6C 9H 10H JH", runs=True)
    assert picking.runs and picking.legal_runs == list(map(parse_cards, legal))
    assert NO_PICK.next_run(picking).cards == parse_cards("".join(legal))


def test_a_lead_that_allows_no_run_is_not_asked_for_one():
    match = match_of(hands="3C 5H 6H 7H | 4D | 4S", runs=True, opening="alone")
    picking = Picking(match.view(0))
    assert not picking.pickable_runs and prompt_for(picking).task is Task.OPEN
    assert picking.dimmed == set(parse_cards("5H 6H 7H"))


def test_arrows_step_through_the_sets_that_can_be_played():
    picking, pick, seen = facing("6C 6D"), NO_PICK, []
    for _ in range(4):
        pick = pick.next_set(1, slots_of(picking.view.hand), picking)
        seen.append(pick.cards)
    assert seen == list(map(parse_cards, ["7C 7D", "9C 9D", "KC 2S", "7C 7D"]))


def test_of_two_copies_the_one_that_is_raised_stays_raised():
    card = Card.parse("7C")
    pick = NO_PICK.toggle((card, 1))
    assert pick.of((card,)).raised == {(card, 1)}
    assert pick.of((card, card)).raised == {(card, 0), (card, 1)}
    assert pick.within([(card, 0)]) == NO_PICK
