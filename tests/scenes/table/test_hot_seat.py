"""Several people at one screen."""

import pygame
import pytest

from presi_desktop.rules import Move, parse_cards
from presi_desktop.rules.events import Discarded, Played
from tests.scenes.player import match_of, watch_faces


def lifted(player, hands, roles="human human human", speed="instant", **options):
    match = player.sit(match_of(roles, hands, **options), speed)
    lift(player)
    return match


def lift(player):
    player.wait_for(lambda: "lift" in player.controls)
    player.click("lift")
    player.wait(0.5)


@pytest.mark.parametrize(("preset", "speed"), [("el_presi", "fast"), ("classic", "instant")])
def test_no_frame_shows_a_card_to_the_wrong_person(player, monkeypatch, preset, speed):
    """Whoever last lifted the curtain is at the screen, until they have made their move."""
    match = match_of("human human normal human", preset=preset, max_rounds=2)
    faces = watch_faces(monkeypatch)
    at_screen, private_frames, draw = None, 0, player.stack.draw

    def checked_draw():
        nonlocal at_screen, private_frames
        faces.clear()
        player.stack.repaint()
        draw()
        if at_screen is not None and match.turn != at_screen:
            others_play_on = any(match.hand(seat) for seat in (0, 1, 3) if seat != at_screen)
            at_screen = None if others_play_on or match.turn is None else at_screen
        view = match.view(at_screen)
        public = {c for e in view.log if isinstance(e, Played) for c in e.combo.cards}
        public |= {c for e in view.log if isinstance(e, Discarded) for c in e.cards}
        own = {*view.hand, *(card for transfer in view.transfers for card in transfer.cards)}
        assert set(faces) - {None} <= public | own
        private_frames += bool(set(faces) - {None} - public)

    player.sit(match, speed)
    monkeypatch.setattr(player.stack, "draw", checked_draw)
    while match.winner is None:
        if "lift" in player.controls:
            at_screen = match.turn
        player.act()
    assert private_frames > 50


def test_a_double_click_cannot_lift_the_next_curtain(player):
    lifted(player, "4C 5C | 6C 7C | 8C 9C")
    player.press("4", "return")
    for _ in range(5):
        player.wait(0.1)
        for y in range(400, 600, 20):
            player.click_at((480, y))
        player.press("return")
    assert player.table.controller.view.hand == ()


def test_a_held_enter_key_cannot_lift_it_either(player):
    lifted(player, "4C 5C | 6C 7C | 8C 9C")
    player.press("4")
    for _ in range(30):
        player.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        player.wait(0.1)
    assert player.controls["lift"].label == "I am Friend 1: show my cards"


def test_lifting_it_tells_what_happened_since(player):
    lifted(player, "4C 5C KC | 6C 7C | 8C 9C")
    for rank in "468":
        player.press(rank, "return")
        lift(player)
    assert player.reads("Since you last looked")
    assert player.reads("Friend 1 played a 6. Friend 2 played an 8.")
    assert not player.reads("Round 1 was dealt")


def test_anybody_may_ask_for_the_screen_and_discard(player):
    match = lifted(player, "4C 5C | 6C 7C | 9C 9D 9H 9S KC")
    player.click("borrow")
    assert {"seat0", "seat1", "seat2"} <= set(player.controls)  # whatever they hold
    assert player.table.controller.view.hand == ()
    player.click("seat2")
    lift(player)
    player.click("aside")
    assert match.hand(2) == list(parse_cards("KC"))
    player.click("pass")
    assert player.table.controller.view.hand == ()
    lift(player)
    assert player.table.controller.view.seat == 0


def test_auto_pass_gives_nothing_away(player):
    player.services.prefer(auto_pass=True)
    match = lifted(player, "AC 5C | 6C 7C | 8C 9C")
    player.press("a", "return")
    lift(player)
    player.wait(5)
    assert match.turn == 1


def test_the_curtain_never_lifts_for_another_than_the_one_it_names(player):
    hands = "3C 9D KD | 4D 8S QS | 3H 3D 3S | 5S 6H JH AS"
    match = match_of("human human normal human", hands, complete_four=True)
    match.apply(0, Move.parse("play 3C"))
    player.sit(match, "normal")
    player.wait_for(lambda: match.turn == 3)  # The bot has jumped in, and gone out.
    player.wait_for(lambda: "lift" in player.controls)
    assert player.controls["lift"].label == "I am Friend 3: show my cards"
