"""Several people at one screen, with no curtain."""

import pygame
import pytest

from presi_desktop.career.rating import rating_of
from presi_desktop.rules import parse_cards
from presi_desktop.scenes.stage import open_hands
from presi_desktop.storage.history.origins import OPEN_HANDS
from tests.scenes.listening import Listener
from tests.scenes.pads import Pad
from tests.scenes.player import match_of, watch_faces
from tests.scenes.table.test_hot_seat import moves

HANDS = "3C 5C KC | 6C 7C QD | 8C 9C AD"


def sit(player, hands=HANDS, roles="human human normal", speed="instant", **options):
    match = player.sit(match_of(roles, hands, **options), speed, OPEN_HANDS)
    player.wait(1)
    return match


def viewer(player):
    return player.state.view.seat


def test_people_see_each_others_cards_and_no_bots(player, monkeypatch):
    faces, face = watch_faces(monkeypatch), open_hands.face
    monkeypatch.setattr(open_hands, "face", lambda card, *r: faces.append(card) or face(card, *r))
    sit(player)
    assert set(faces) - {None} == set(parse_cards("3C 5C KC 6C 7C QD"))


def test_nothing_brings_a_curtain_down(player):
    sit(player)
    player.press("v", "escape", "escape")
    player.send(pygame.WINDOWFOCUSLOST)
    player.wait(1)
    assert viewer(player) == 0 and not {"lift", "hide"} & set(player.controls)


def test_the_next_hand_comes_up_by_name_once_the_play_has_landed(player):
    sit(player, speed="normal")
    player.press("3", "return")
    player.wait(0.2)
    assert viewer(player) == 0 and player.table.stage.busy
    player.wait_for(lambda: viewer(player) == 1)
    assert player.reads("Your turn, Friend 1")


@pytest.mark.parametrize("gap", [0.1, 0.4, 1.5])
def test_a_second_click_on_pass_does_not_pass_for_the_next_person(player, gap):
    sit(player, roles="human human human")
    player.press("3", "return")
    player.wait(3)
    at = player.controls["pass"].rect.center
    for _ in range(2 if gap > 1 else 6):
        player.click_at(at)
        player.wait(gap)
    assert moves(player) == ["0 play 3C", "1 pass"]


def test_a_new_hand_takes_no_pick_for_a_moment(player):
    sit(player)
    player.press("3", "return")
    player.wait(0.3)
    player.press("6")
    player.click_at(player.spot("7C"))
    assert viewer(player) == 1 and not player.picked


def test_a_move_can_be_taken_back_from_the_next_hand(player):
    sit(player)
    player.press("3", "return")
    player.wait(2)
    player.click("take_back")
    assert moves(player) == [] and viewer(player) == 0


def test_anybody_may_discard_out_of_turn(player):
    match = sit(player, "3C 5C | 9C 9D 9H 9S KC | 6C 7C")
    player.click("borrow")
    player.click("seat1")
    player.wait(1)
    player.click("aside")
    player.wait(1)
    player.click("pass")
    assert match.hand(1) == list(parse_cards("KC")) and viewer(player) == 0


def test_speech_names_each_hand_and_asks_for_no_headphones(player, monkeypatch):
    ear = Listener(player, monkeypatch)
    ear.press("f2")
    sit(player)
    heard = ear.press("3", "return") + " | " + ear.wait(2)
    assert "Your turn, Friend 1 | You hold 3 cards: a 6, a 7 and a queen." in heard
    assert "headphones" not in heard and "Friend 0: a 5 and a king" in ear.press("f5")


def test_each_person_may_use_their_own_controller(player):
    first, second = Pad(player), Pad(player)
    sit(player)
    for pad in (first, second):
        pad.press("RIGHT", "A")
        player.wait(1)
    second.unplug(), first.unplug()
    assert moves(player)[:2] == ["0 play 3C", "1 play 6C"]


def test_hands_stay_open_through_continue_the_exchange_and_a_rematch_and_are_not_rated(player):
    sit(player, max_rounds=2)
    player.press("3", "return", "escape")
    player.click("leave")
    player.click("continue_shared")
    assert viewer(player) == 1
    player.finish_match()
    history = player.services.history
    assert [len(rating_of(history, each.id).trend) for each in history.profiles()] == [0, 0]
    player.click("rematch")
    assert player.state.sharing.open_hands


def test_a_mistake_can_be_undone_after_the_bots_have_moved(player):
    match = sit(player, "3C 5C AC | 6C 7C QD | 8C 9C KD", "human normal human")
    player.press("3", "return")
    player.wait_for(lambda: viewer(player) == 2)
    player.wait(1)
    player.click("undo")
    assert match.record().rounds[0].moves and viewer(player) == 0
    assert player.state.view.hand == parse_cards("3C 5C AC")
