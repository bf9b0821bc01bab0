"""Controllers, touch, and a mouse with one button."""

import pygame
import pytest

from presi_desktop.scenes.table.between_rounds.match_result import MatchResult
from presi_desktop.scenes.toolkit.dialogs.keyboard import ScreenKeyboard
from tests.scenes.pads import Pad
from tests.scenes.player import match_of

HANDS = "3C 5C 5D KH | 4C 9D AS | 6H 7S QD"


def on_turn(player):
    table = player.scene
    return table is player.table and table.state.picking.on_turn and not table.stage.busy


def test_a_match_is_played_with_a_controller(player):
    pad = Pad(player)
    assert "A controller is ready." in player.texts()
    match = player.sit(match_of("human easy easy easy", max_rounds=2, returns="choice"))
    for _step in range(3000):
        if isinstance(player.scene, MatchResult):
            break
        picking = player.state.picking
        if not on_turn(player):
            player.wait()
            if "next" in player.controls:
                pad.press("A")
        elif picking.owed > 1:
            pad.press(*["RIGHT", "UP"] * picking.owed, "A")
        elif picking.plays or picking.owed:
            pad.press("RIGHT", "A")
        else:
            pad.press("X")
    assert len(match.standing.results) == 2


def test_buttons_show_their_hints_until_the_mouse_is_used(player):
    pad = Pad(player)
    player.sit(match_of(hands="4C 5C KH | 9D AS | 3C 7S QD"))
    player.wait_for(lambda: on_turn(player))
    pad.press("RIGHT")
    assert {"X", "A", "RT"} <= set(player.texts())
    player.click_at((5, 300))
    assert "RT" not in player.texts()


def test_a_name_is_typed_with_a_controller(player):
    pad = Pad(player)
    pad.go_to("profile")
    pad.press("A", "A")
    assert isinstance(player.scene, ScreenKeyboard)
    pad.press("A", "DOWN", "A", "LEFT", "A", "X", "UP", "A", "B")
    assert player.controls["name"].value == "Aoa"
    pad.go_to("done")
    pad.press("A")
    assert player.services.people.player.name == "Aoa"


def test_a_stick_moves_once_and_then_repeats_while_it_is_held(player):
    pad = Pad(player)
    player.sit(match_of(hands=HANDS))
    for value in (25_000, 19_000, 26_000):
        pad.push(0, value)
    assert player.picked == "3C"
    player.wait(0.4)
    player.wait(0.05)
    pad.push(0, 0)
    picked = player.picked
    player.wait(1)
    assert player.picked == picked != "3C"


@pytest.mark.parametrize("leaving", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_a_held_stick_stops_repeating_when_the_window_is_left(player, leaving):
    pad = Pad(player)
    player.sit(match_of(hands=HANDS))
    pad.push(0, 30_000)
    player.send(leaving)
    pad.push(0, 25_000)
    for _step in range(20):
        player.wait(0.1)
        assert player.picked == "3C"


def test_the_screen_saver_waits_while_a_controller_is_in_use(player):
    pad = Pad(player)
    assert pygame.display.get_allow_screensaver()
    for leave in (
        lambda: player.app.step(601),
        lambda: player.send(pygame.WINDOWFOCUSLOST),
        pad.unplug,
    ):
        pad.press("RB")
        player.app.step(300)
        player.wait(0)
        assert not pygame.display.get_allow_screensaver()
        leave()
        player.wait(0)
        assert pygame.display.get_allow_screensaver()


def test_a_click_on_a_fields_icon_brings_a_keyboard(player):
    for key in ("new", "more", "deal"):
        player.click(key)
    assert "key0" not in player.controls
    player.pause()
    icon = player.controls["deal"].keyboard_icon.center
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        player.mouse(kind, icon, button=1)
    player.wait(0)
    player.click(next(each.key for each in player.controls.values() if each.label == "7"))
    player.click("close")
    assert player.controls["deal"].value == "7"


def test_two_controllers_share_a_screen_and_one_is_unplugged(player):
    first, second = Pad(player), Pad(player)
    match = player.sit(match_of("human human normal", HANDS))
    player.wait(3)
    first.press("A")
    player.wait(1)
    second.press("RIGHT", "A")
    assert match.turn == 0 and not player.picked  # It is not that player's hand.
    first.press("RIGHT", "A")
    player.wait(4)
    second.press("A")
    player.wait(1)
    assert player.state.view.seat == 1
    second.unplug()
    assert player.state.view.seat is None
    player.wait(4)
    first.press("A")
    player.wait(1)
    first.press("RIGHT", "A")
    assert len(match.hand(1)) == 2


def tap(player, point):
    player.wait(0.6)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        player.mouse(kind, point, button=1, touch=True)
    player.wait(0)


def test_taps_alone_pick_any_part_of_a_set_and_play_it(player):
    match = player.sit(match_of(hands="3C 5C 5D 5H KH | 4C 9D AS | 6H 7S QD"))
    player.wait(0.5)
    for card, picked in (("5C", "5C 5D 5H"), ("5C", "5C"), ("5H", "5C 5H")):
        tap(player, player.spot(card))
        assert player.picked == picked
    tap(player, player.controls["play"].rect.center)
    assert len(match.hand(0)) == 3


@pytest.mark.parametrize("touch", [True, False])
def test_a_drag_scrolls_a_list_and_presses_nothing(player, touch):
    player.click("settings")
    player.choose("tab", "Play")
    row, scroller = player.controls["auto_pass"], player.controls["auto_pass"].scroller
    player.pause()
    player.mouse(pygame.MOUSEBUTTONDOWN, row.rect.center, button=1, touch=touch)
    for up in (20, 60):
        player.mouse(pygame.MOUSEMOTION, (row.rect.centerx, row.rect.centery - up))
    player.wait(0)
    player.mouse(pygame.MOUSEBUTTONUP, player.controls["auto_pass"].rect.center, button=1)
    assert scroller.offset == 60 and not player.services.preferences.auto_pass


def test_a_tap_on_a_field_brings_a_keyboard(player):
    player.open("new")
    player.click("more")
    tap(player, player.controls["deal"].rect.center)
    seven = next(each for each in player.controls.values() if each.label == "7")
    tap(player, seven.rect.center)
    tap(player, player.controls["close"].rect.center)
    assert player.controls["deal"].value == "7"
