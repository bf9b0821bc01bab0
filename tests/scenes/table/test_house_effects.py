"""Rules from other tables, decrees and party mode, as they show at the table."""

import pytest

from presi_desktop.rules import OPTIONS, Match, Move, parse_cards
from presi_desktop.rules.decrees import Call, Change, Saying
from presi_desktop.scenes.table.between_rounds.decree import DecreeScene
from presi_desktop.text.decrees import decree_text
from presi_desktop.text.terms import USUAL_TERMS
from tests.scenes.player import match_of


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
        ("4C 5C 6C", {"runs": True}, "You played a run from 4 to 6."),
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
    assert player.table.stage.hand.look.dimmed == set(parse_cards("7H"))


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
    player.choose("tab", "Change a rule")
    assert "proclaim" not in player.controls
    player.click("passing")
    player.choose("value", "Sit it out")
    player.click("proclaim")
    player.click("next")
    assert player.controls["decrees"].label == "Those who pass shall sit the trick out!"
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


def test_a_few_ideas_are_offered_first_and_none_is_chosen(player):
    match = at_the_decree(player)
    assert "proclaim" not in player.controls
    player.click("idea0")
    player.click("proclaim")
    (decree,) = match.standing.decrees
    assert player.reads(decree_text(decree, player.stack.terms))


def test_a_president_builds_a_decree(player):
    match = at_the_decree(player)
    player.click("make")
    player.choose("tab", "Build your own")
    for key in ("rank:5", "effect:skip", "keep", "proclaim"):
        player.click(key)
    assert match.record().rounds[2].moves[-1] == "0 decree power 5: skip"


def test_a_saying_is_typed_with_no_click_on_its_field(player):
    match = at_the_decree(player)
    player.choose("tab", "In my own words")
    player.type("No pointing")
    player.press("return")
    assert [each.words for each in match.standing.decrees] == ["No pointing"]


def test_every_decree_is_a_proclamation_of_its_own():
    changes = [Change(name, v) for name, o in OPTIONS.items() if o.by_decree for v in o.values]
    texts = {decree_text(change, USUAL_TERMS) for change in changes}
    assert len(texts) == len(changes)
    assert all(text.endswith("!") and "{" not in text for text in texts)
