"""Rules from other tables, decrees and party mode, as they show at the table."""

import pygame
import pytest

from presi_desktop.rules import Match, Move, parse_cards
from presi_desktop.rules.decrees import Call, Change, Saying
from presi_desktop.scenes.between_rounds.decree import DecreeScene
from presi_desktop.scenes.stage.layout import Layout
from tests.scenes.player import match_of, watch_faces


def made(match, *moves):
    for line in moves:
        seat, move = line.split(" ", 1)
        match.apply(int(seat), Move.parse(move))
    return match


def announced(player, words):
    player.wait_for(lambda: player.reads(words), 4)
    return True


@pytest.mark.parametrize(
    ("cards", "options", "words"),
    [
        ("5C 5D 5H 5S", {"revolution": True}, "Revolution! Low cards win."),
        ("JC", {"jack_reverses": True}, "Jacks reverse! Low cards win."),
        ("8C", {"eight_clears": True}, "8s clear the table!"),
        ("4C 5C 6C", {"runs": True}, "A run from 4 to 6, by Friend 0"),
    ],
)
def test_an_effect_announces_itself(player, cards, options, words):
    player.sit(match_of(hands=f"{cards} KC | QD | QH", **options), "normal")
    player.make(Move.parse(f"play {cards}"))
    assert announced(player, words)


def test_a_revolution_keeps_a_badge_and_turns_the_hand_round(player):
    player.sit(match_of(hands="4C 5C 5D 5H 5S 9C KC | QD | QH", revolution=True))
    player.make(Move.parse("play 5C 5D 5H 5S"))
    player.wait(2)
    assert player.reads("Low cards win")
    assert [str(card) for card, _ in player.table.stage.hand.slots] == ["KC", "9C", "4C"]


def test_locked_suits_keep_a_badge_and_dim_the_others(player):
    match = match_of("normal normal human", "4S KC | 5S KD | 6S 7H", suit_lock=True)
    player.sit(made(match, "0 play 4S", "1 play 5S"))
    assert player.reads("Suit lock")
    assert player.table.stage.hand.dimmed == set(parse_cards("7H"))


def test_one_click_picks_a_whole_run_to_follow_a_run(player):
    match = match_of("normal human normal", "4S 5S 6S KC | 7D 8D 9D 9H | QH", runs=True)
    player.sit(made(match, "0 play 4S 5S 6S"))
    player.click_card("8D")
    assert player.controls["play"].label == "Play a run from 7 to 9"


def test_a_human_gets_a_moment_to_jump_in_even_at_instant_speed(player):
    match = match_of("normal normal human", "9C 9D 4C | KC KD 5C | 9H 9S 7C", complete_four=True)
    player.sit(made(match, "0 play 9C 9D"))
    player.wait(1.8)
    assert player.controls["aside"].label == "Jump in: two 9s"
    player.press("d")
    assert (match.turn, match.pile) == (2, [])


def test_a_bot_jumps_in(player):
    match = match_of(hands="9C 9D 4C | KC KD 5C | 9H 9S 7C", complete_four=True)
    player.sit(made(match, "0 play 9C 9D"), "normal")
    assert announced(player, "Hugo jumps in!")


def three_wins(roles="human normal normal"):
    match = match_of(roles, decrees=True, tribute=0, later_lead="president")
    for _ in range(3):
        match.deal(["4C", "5C", "6C"])
        made(match, "0 play 4C", "1 play 5C")
    return match


def at_the_decree(player):
    match = player.sit(three_wins())
    player.play_until(lambda: isinstance(player.scene, DecreeScene))
    player.wait(0.5)
    return match


def test_a_decree_changes_a_rule_shows_at_the_table_and_is_recorded(player):
    match = at_the_decree(player)
    player.click("passing")
    player.choose("value", "Sit it out")
    player.click("proclaim")
    player.click("next")
    assert player.controls["decrees"].label == "After a pass: Sit it out"
    assert Match.from_json(match.to_json()).standing.decrees == (Change("passing", "locks"),)
    player.click("help")
    assert player.reads("Once you pass, you sit out")


def test_a_saying_needs_words_and_keeps_them_as_typed(player):
    match = at_the_decree(player)
    player.choose("tab", "In my own words")
    assert "proclaim" not in player.controls
    player.click("words")
    player.type("<b>No {names}</b> & no pointing")
    player.press("return")
    assert player.reads("“<b>No {names}</b> & no pointing”")
    assert match.standing.decrees == (Saying("<b>No {names}</b> & no pointing"),)


def test_a_party_call_can_be_decreed(player):
    match = at_the_decree(player)
    player.choose("tab", "A party call")
    player.choose("suit", "Hearts")
    player.click("proclaim")
    assert match.standing.decrees == (Call(*parse_cards("8H")),)


def test_escape_leaves_the_decree_owed(player):
    match = at_the_decree(player)
    player.press("escape")
    player.wait(1)
    assert player.controls["next"].label == "On to the decree"
    assert match.turn == 0


def test_a_bot_president_decrees_and_play_goes_on(player):
    match = player.sit(three_wins("normal human normal"))
    player.play_until(lambda: player.reads("By order of President Carmen"))
    player.play_until(lambda: match.phase == "play")
    assert match.record().rounds[2].moves[-1].startswith("0 decree")


@pytest.mark.parametrize(
    ("mode", "words"),
    [("sips", "Carmen passed: sip!"), ("forfeits", "Carmen passed: pull a face!")],
)
def test_party_calls_show_and_are_tallied_while_play_goes_on(player, mode, words):
    player.services.prefer(party=mode)
    match = player.sit(match_of(hands="AC 4C | 5C 6C | 7C 8C"))
    player.press("a", "return")
    assert announced(player, words)
    player.wait(0.5)
    assert (match.turn, player.table.controller.session.party.tally) == (0, [0, 1, 1])


def test_party_mode_is_off_by_default(player):
    player.sit(match_of(hands="AC 4C | 5C 6C | 7C 8C"))
    player.press("a", "return")
    player.wait(1)
    assert player.table.controller.session.party.tally == [0, 0, 0]
    assert "party" not in player.controls


def test_the_president_calls_on_anybody_and_holds_a_board_meeting(player):
    player.services.prefer(party="sips")
    match = made(three_wins(), "0 decree none")
    match.deal()
    player.sit(match)
    player.click("party")
    player.click("call1")
    player.click("meeting")
    assert player.table.controller.session.party.tally == [1, 2, 1]
    assert announced(player, "Hugo, refill the glasses!")


def test_a_bound_player_gets_a_badge_and_a_prompt(player):
    match = match_of("normal normal human", "3C 7C | 7D 4D | 7H KC", equal_rank="binds")
    player.sit(made(match, "0 play 7C", "1 play 7D"))
    assert player.reads("Only 7s") and player.reads("Match a 7, or miss your turn")


def test_a_low_rank_gets_a_badge_and_dims_higher_cards(player):
    match = match_of("normal human normal", "3C 7C | 4D 9D | KC", low_rank="7")
    player.sit(made(match, "0 play 7C"))
    assert player.reads("Go lower")
    assert player.table.stage.hand.dimmed == set(parse_cards("9D"))


def test_pass_says_why_it_is_off(player):
    match = match_of("normal human normal", "3C 7C | 4D 9D | KC", must_play=True)
    player.sit(made(match, "0 play 7C"))
    player.press("p")
    assert player.reads("Must play") and match.turn == 1


def test_owed_cards_are_asked_for_and_not_passed_on_automatically(player):
    match = player.sit(match_of(hands="3C 4C 10C | 4D | KC", drop_rank="10"))
    player.services.prefer(auto_pass=True)
    player.make(Move.parse("play 10C"))
    player.wait(2)
    assert player.reads("Pick 1 card to discard")
    player.make(Move.parse("discard 4C"))
    assert "0 discard 4C" in match.record().rounds[0].moves


def test_a_passed_card_is_seen_only_by_its_two_players(player, monkeypatch):
    match = match_of("human human human", "3C 4C 7C | 8D 9D | KC KD", pass_rank="7")
    player.sit(made(match, "0 play 7C"), "normal")
    player.play_until(lambda: player.table.controller.view.seat == 0)
    player.wait(1)
    player.make(Move.parse("give 4C"))
    faces = watch_faces(monkeypatch)
    player.wait_for(lambda: "lift" in player.controls)
    assert parse_cards("4C")[0] not in faces
    player.click("lift")
    assert player.table.stage.hand.fresh == parse_cards("4C")


def test_players_sit_in_the_order_that_they_finished(player):
    match = match_of("human normal normal normal", "3C | 9C | 5C 4C | KC", reseat=True)
    made(match, "0 play 3C", "1 pass", "2 pass", "3 play KC", "1 pass", "2 pass", "1 play 9C")
    layout = Layout(960, 600, 4, 0)
    match.deal()
    player.sit(match)
    seats = player.table.stage.layout.seats
    assert [seats[seat] for seat in (0, 3, 1, 2)] == list(layout.seats)


def test_pointing_at_a_marked_card_names_its_power(player):
    player.sit(match_of(hands="3C 4C 10C | 4D | KC", drop_rank="10"))
    player.mouse(pygame.MOUSEMOTION, player.spot("10C"))
    assert player.reads("10s drop cards")


def test_undo_unpicks_the_card_that_was_to_be_dropped(player):
    player.sit(match_of(hands="3C 4C 10C | 4D | KC", drop_rank="10"))
    player.make(Move.parse("play 10C"))
    player.wait(1)
    player.click_card("3C")
    player.click("undo")
    assert not player.picked
