"""The table says what a move will do, and what is needed."""

import pygame
import pytest

from presi_desktop.bots.roster import seating
from presi_desktop.rules import Card, Match, Move, Rules
from presi_desktop.scenes.stage import sprites
from presi_desktop.scenes.stage.tween import Pose
from presi_desktop.scenes.table.last_trick import LastTrick
from presi_desktop.scenes.table.tracker import tracked_ranks
from presi_desktop.scenes.toolkit.ui.canvas import Canvas
from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.text.packs import Pack
from presi_desktop.text.previews import preview
from presi_desktop.text.terms import USUAL_TERMS
from tests.scenes.player import match_of
from tests.scenes.table.test_picking import facing, leading


@pytest.mark.parametrize(
    ("hand", "move", "options", "effects"),
    [
        ("6D 9C KC", "6D", {}, ["skips the next player"]),
        ("6D 9C KC", "9C", {}, []),
        ("2S 9C KC", "2S", {}, ["clears the table"]),
        ("9C", "9C", {}, ["you go out 1st"]),
        ("2S", "2S", {"last_two_loses": True}, ["a foul: you finish last", "clears the table"]),
        ("9C 2S", "9C", {"last_two_loses": True}, ["leaves you a foul finish on a 2"]),
        ("9C 2S", "9C", {"last_two_loses": True, "drop_rank": "9"}, ["then throw away 1 card"]),
        ("9C 2S", "9C", {}, []),
        (
            "9C 9D 9H 9S 4C",
            "9C 9D 9H 9S",
            {"revolution": True, "bigger_sets": True},
            ["starts a revolution"],
        ),
        (
            "JC 4C",
            "JC",
            {"jack_reverses": True, "suit_lock": True},
            ["reverses the order for this trick", "locks the trick to clubs"],
        ),
        (
            "7D 4C",
            "7D",
            {"low_rank": "7", "turn_rank": "7"},
            ["sends play the other way", "sends play lower"],
        ),
        ("6D 4C", "6D", {"equal_rank": "binds"}, ["the next player must match it"]),
    ],
)
def test_what_a_move_will_do(hand, move, options, effects):
    match = match_of("normal human normal", f"6C 3C | {hand} | 3H 3S", **options)
    match.apply(0, Move.parse("play 6C"))
    told = preview(match.view(1), Move.parse(f"play {move}"), "ABC", Pack.USUAL)
    assert sorted(told.effects) == sorted(effects)
    assert told.dangerous == any("foul" in effect for effect in effects)


@pytest.mark.parametrize("way", ["key", "button", "double_click"])
def test_a_foul_needs_a_second_press(player, way):
    match = facing(player, "6C", "2S", last_two_loses=True)
    for played in (False, True):
        if way == "double_click":
            player.wait(0.6)
            for _ in range(2):
                player.click_at(player.spot("2S"))
        else:
            if not played:
                player.press("2")
            player.press("return") if way == "key" else player.click("play")
        assert (match.places[-1] == 1) is played
        assert played or player.reads("Press again to play it")


@pytest.mark.parametrize(
    ("lead", "options", "words"),
    [
        (
            "8C 8D",
            {"preset": "classic", "min_players": 3, "opening": "leads"},
            ["Your turn: beat two 8s", "A 2 will do"],
        ),
        ("8C", {}, ["Your turn: match or beat an 8"]),
        ("8C 8D 8H 8S", {"revolution": True}, ["You can't match or beat four 8s", "Low cards win"]),
        ("8C", {"low_rank": "8", "equal_rank": "no"}, ["Go weaker than an 8"]),
    ],
)
def test_prompts_are_true_under_the_rules(player, lead, options, words):
    facing(player, lead, "4C 9C 9D 2S", **options)
    assert set(words) <= set(player.texts())


def test_a_lone_human_is_you(player):
    match = Match(Rules(), 3, 1, seating(["human", "easy", "easy"]))
    match.deal(["3C", "4C 5C", "6C 7C"])
    player.sit(match)
    player.press("l")
    player.play_until(lambda: "next" in player.controls)
    assert player.reads("You are President!")
    player.stack.pop()
    assert "You" in player.texts() and not player.reads("Player 1")
    assert player.reads("You went out 1st")


def test_the_first_launch_offers_a_name_and_a_portrait(player):
    assert player.reads("Choose your name and portrait")
    player.click("profile")
    player.type("Zoë")
    player.click("choice5")
    chosen = player.scene.portrait
    player.click("done")
    player.click("play")
    (profile,) = player.services.history.profiles()
    assert (profile.name, profile.portrait) == ("Zoë", chosen) and player.reads("Zoë")


def test_auto_pass_is_offered_after_three_forced_passes(player):
    player.sit(match_of("normal human normal", "3C 9C 10D JH QS KC | 3D | 3H 3S", equal_rank="no"))
    player.play_until(lambda: "auto_pass" in player.controls)
    player.click("auto_pass")
    assert player.services.preferences.auto_pass


def test_all_bots_are_set_in_one_choice(player):
    player.open("new")
    player.choose("all_bots", "Expert bot")
    assert [seat.role for seat in player.scene.guests.seats] == ["human", *["expert"] * 3]
    assert len({seat.name for seat in player.scene.guests.seats}) == 4


def test_the_tracker_follows_the_order_in_force():
    match = match_of(hands="4C 4D 4H 4S 3C | 5C | 6C", revolution=True, jokers=1)
    assert tracked_ranks(match.view(0)) == list(range(3, 17))
    match.apply(0, Move.parse("play 4C 4D 4H 4S"))
    assert tracked_ranks(match.view(0)) == [*range(15, 2, -1), 16]


def test_the_last_trick_opens_and_the_log_starts_closed(player):
    player.resize((1400, 800))
    leading(player, "3C 2S 9C")
    assert "last_trick" not in player.controls and not player.reads("This round")
    player.press("2", "return")
    player.wait(3)
    player.click("last_trick")
    assert isinstance(player.scene, LastTrick) and player.reads("2s clear the table! You lead.")


def luminance(colour):
    parts = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized[:3]
    ]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize("card", ["9H", "9D", "9C"])
def test_a_dimmed_card_stays_readable_in_high_contrast(player, card, four_colour):
    surface, style = (
        pygame.Surface((200, 280)),
        Preferences(high_contrast=True, four_colour=four_colour),
    )
    sprites.draw_card(
        Canvas(surface, 1, USUAL_TERMS, True),
        Card.parse(card),
        Pose(100, 140, 200),
        style,
        dim=True,
    )
    index = sorted(luminance(surface.get_at((x, y))) for x in range(16, 64) for y in range(16, 80))
    assert (index[-300] + 0.05) / (index[300] + 0.05) >= 4.5


def test_the_summary_and_the_seat_name_a_foul(player):
    player.sit(match_of("human normal normal", "2S | 4C 4D | 5C 6D", last_two_loses=True))
    player.play_until(lambda: "next" in player.controls)
    assert player.texts().count("Foul") == 1
    player.stack.pop()
    assert "Foul · 3rd" in player.texts()
