"""Picking and playing cards, by mouse and by keyboard."""

import pygame
import pytest

from presi_desktop.rules import Move, parse_cards
from tests.scenes.player import match_of

HAND = "4C 5C 7C 7D 7H 9C 9D KC 2S"


def facing(player, lead, hand=HAND, **options):
    """The human in seat 1 has to answer `lead`."""
    match = match_of("normal human normal", f"{lead} 3D | {hand} | 3H 3S", **options)
    match.apply(0, Move.parse(f"play {lead}"))
    return player.sit(match, "normal")


def leading(player, hand=HAND, **options):
    return player.sit(match_of(hands=f"{hand} | 3D 4D | 3H 3S", **options), "normal")


def test_one_click_picks_a_fitting_set_that_holds_the_card(player):
    facing(player, "6C 6D")
    player.click_card("7H")
    assert player.picked == "7D 7H"
    assert player.controls["play"].label == "Play two 7s"


def test_runs_are_shown_and_picked_in_one_gesture(player):
    leading(player, "3C 5H 6H 7H 8H 7S 9S 10S JS", runs=True)
    assert [player.controls[f"run{n}"].label for n in range(2)] == ["5–8", "9–J"]
    player.click("run1")
    assert player.picked == "9S 10S JS"
    player.press("r")
    assert player.picked == "5H 6H 7H 8H"


def test_a_run_that_cannot_be_played_is_dimmed(player):
    facing(player, "4S", "5H 6H 7H", runs=True)
    assert player.reads("5–7") and "run0" not in player.controls


def test_a_wild_card_is_named_on_the_card_and_the_button(player):
    leading(player, "3C 7H 9H JK", preset="daifugo", opening="leads")
    for card in ("7H", "JK", "9H"):
        player.click_card(card)
    assert player.controls["play"].label == "Play 7–9 (wild joker)" and player.reads("Wild")


def test_sorting_is_one_click_away(player):
    leading(player, "3C 4H 5C")
    player.click("sort")
    assert [str(card) for card, _ in player.table.stage.hand.slots] == ["3C", "5C", "4H"]


def test_cards_that_fit_no_play_are_dimmed_and_the_button_says_why(player):
    facing(player, "6C 6D")
    assert player.table.stage.hand.look.dimmed == set(parse_cards("4C 5C"))
    player.click_card("4C")
    assert "play" not in player.controls
    assert player.reads("It takes 2 cards.")


@pytest.mark.parametrize("already_picked", [False, True])
def test_a_double_click_plays(player, already_picked):
    match = facing(player, "6C 6D")
    if already_picked:
        player.click_card("9C")
    player.wait(0.5)
    spot = player.spot("9C")
    player.click_at(spot)
    player.wait(0.1)
    player.click_at(spot)
    assert match.pile == list(parse_cards("9C 9D"))


@pytest.mark.parametrize(("to_pile", "pile"), [(True, "9C 9D"), (False, "6C 6D")])
def test_a_drag_plays_only_if_it_ends_on_the_table(player, to_pile, pile):
    match = facing(player, "6C 6D")
    start = player.spot("9D")
    end = player.table.stage.layout.centre if to_pile else (start[0] + 60, start[1])
    player.mouse(pygame.MOUSEBUTTONDOWN, start, button=1)
    player.mouse(pygame.MOUSEMOTION, end)
    player.wait()
    player.mouse(pygame.MOUSEBUTTONUP, end, button=1)
    assert match.pile == list(parse_cards(pile))


def test_rank_keys_pick_up_and_down_adjust_and_enter_plays(player):
    match = leading(player)
    player.press("7", "down", "down")
    assert player.picked == "7C"
    player.press("up", "return")
    assert match.pile == list(parse_cards("7C 7D"))


def test_the_cursor_picks_single_cards(player):
    leading(player)
    for _ in range(4):
        player.press("right", mod=pygame.KMOD_SHIFT)
    player.press("space")
    assert player.picked == "7D"


def test_p_passes(player):
    match = facing(player, "6C 6D")
    player.press("p")
    assert match.view(1).passed == {1}


def test_four_of_a_kind_is_discarded_while_a_bot_thinks(player):
    match = player.sit(match_of(hands="9C 9D 9H 9S KC | 3C 4D | 3H 3S"), "slow")
    assert match.turn == 1
    player.click("aside")
    assert match.hand(0) == list(parse_cards("KC"))


def test_a_wild_card_on_the_pile_shows_what_it_stands_for(player):
    facing(player, "6C 2D")
    assert player.reads("=6")
    assert player.reads("Carmen played two 6s")
    player.press("l")
    assert player.reads("Carmen played two 6s (6 + wild 2).")


def test_the_president_sees_what_came_chooses_what_goes_and_sees_both(player):
    match = match_of(hands="4C | 5C | 6C", returns="choice")
    for seat, card in enumerate(["4C", "5C"]):
        match.apply(seat, Move.parse(f"play {card}"))
    match.deal(["3C 4C 9C", "5D 6D", "7H KH AH"])
    player.sit(match, "normal")
    assert player.reads("From Hugo")
    player.press("3", "9", "return")
    assert match.hand(2) == list(parse_cards("3C 7H 9C"))
    player.wait(2)
    assert player.reads("To Hugo")
    assert "seen" not in player.controls
    player.wait_for(lambda: match.pile)


def test_arrows_skip_unplayable_cards_while_a_play_is_still_landing(player):
    player.sit(match_of("normal human normal", "3C 3D | 3H 4C 4D | 5H 3S"), "slow")
    player.wait_for(lambda: player.state.picking.on_turn)
    assert player.table.stage.busy
    player.press("right")
    assert player.picked == "4C 4D"


@pytest.mark.parametrize("key", ["right", "up", "2", "7", "k", "h"])
def test_keys_work_at_every_moment_of_the_deal_and_the_exchange(player, key):
    for tenths in range(2, 60, 7):
        match = match_of(hands="4C | 5C | 6C", seed=tenths)
        match.apply(0, Move.parse("play 4C"))
        match.apply(1, Move.parse("play 5C"))
        player.sit(match, "normal")
        player.wait_for(lambda: "next" in player.controls)
        player.click("next")
        player.wait(tenths / 10)
        player.press(key, key)
        assert set(player.table.tabletop.picked) <= set(match.hand(0))
