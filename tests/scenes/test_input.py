"""No stray key, click or drag makes a move."""

import pygame
import pytest

from presi_desktop.rules import Move, parse_cards
from presi_desktop.rules.events import Passed
from presi_desktop.scenes.table.between_rounds.decree import DecreeScene
from presi_desktop.scenes.table.between_rounds.round_summary import RoundSummary
from presi_desktop.scenes.toolkit.core.bindings import commands_of
from presi_desktop.scenes.toolkit.ui.actions import Action, PickRank
from presi_desktop.storage.settings.preferences import PREFERENCES
from tests.scenes.player import match_of
from tests.scenes.table.test_hot_seat import lifted
from tests.scenes.table.test_house_effects import three_wins
from tests.scenes.table.test_picking import facing

CHORDS = [pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_MODE]


def clicks(player, point, times, apart=0.2):
    for _ in range(times):
        player.click_at(point)
        player.wait(apart)


def taps(player, key, times, apart=0.2):
    for _ in range(times):
        player.tap(key)
        player.wait(apart)


def own_moves(match, seat):
    return [line[2:] for line in match.record().rounds[-1].moves if line.startswith(f"{seat} ")]


@pytest.mark.parametrize("chord", CHORDS)
def test_a_chord_is_not_its_letter(player, chord):
    match = facing(player, "6C", "9C 9D 9H 9S KC")
    player.press(*"pdhucls9k", "space", mod=chord)
    assert (own_moves(match, 1), player.picked) == ([], "")
    assert not (player.session.notes.helped or player.services.preferences.tracker)


@pytest.mark.parametrize("locks", [pygame.KMOD_CAPS, pygame.KMOD_NUM, pygame.KMOD_LSHIFT])
def test_locks_and_shift_change_no_letter(locks):
    assert commands_of(pygame.K_p, pygame.KSCAN_P, locks) == (Action.PASS,)


@pytest.mark.parametrize("chord", [pygame.KMOD_LCTRL, pygame.KMOD_RGUI])
def test_ctrl_z_and_cmd_z_undo(player, chord):
    facing(player, "6C")
    before = player.state.view
    player.press("p")
    player.press("z", mod=chord | pygame.KMOD_LSHIFT)
    assert player.state.view != before
    player.press("z", mod=chord)
    assert player.state.view == before


@pytest.mark.parametrize(
    ("sign", "place", "meant"),
    [
        ("з", "P", Action.PASS),  # Russian
        ("л", "K", PickRank(13)),
        ("π", "P", Action.PASS),  # Greek
        (";", "Q", PickRank(12)),
        ("a", "Q", PickRank(14)),  # AZERTY
        ("è", "7", PickRank(7)),
        ("l", "P", Action.LOG),  # Dvorak
        ("'", "Q", None),
        ("é", "P", None),
    ],
)
def test_keys_follow_the_layout_and_fall_back_on_their_place(sign, place, meant):
    commands = commands_of(ord(sign), getattr(pygame, f"KSCAN_{place}"), 0)
    assert commands == ((meant,) if meant else ())


def test_chords_work_on_a_russian_layout():
    assert commands_of(ord("я"), pygame.KSCAN_Z, pygame.KMOD_LCTRL) == (Action.UNDO,)


def test_the_keypad_picks_plays_and_moves_the_focus(player):
    player.tap(pygame.K_KP2)
    assert player.scene.form.focus is not None
    match = facing(player, "6C")
    player.tap(pygame.K_KP7, pygame.KMOD_NUM)
    player.tap(pygame.K_KP_ENTER)
    assert [card.rank for card in match.pile] == [7]


def test_a_trackpad_scrolls_smoothly(player):
    player.open("help")
    (page,) = player.scene.form.shown_scrollers
    offsets = []
    for _ in range(3):
        player.send(pygame.MOUSEWHEEL, y=0, precise_y=-0.125)
        offsets.append(page.offset)
    assert offsets == [7, 14, 21]


def test_a_shortcut_works_before_its_button_is_drawn(player):
    match = facing(player, "6C")
    player.scene.form.begin()
    assert player.scene.act(Action.PASS)
    assert own_moves(match, 1) == ["pass"]


INTERRUPTIONS = {
    "help": lambda player, release: (player.press("f1"), release(), player.press("escape")),
    "focus": lambda player, release: player.send(pygame.WINDOWFOCUSLOST),
    "leaving": lambda player, release: (player.send(pygame.WINDOWLEAVE), release()),
    "escape": lambda player, release: (player.press("escape"), release()),
    "pass": lambda player, release: (player.press("p"), release()),
    "enter": lambda player, release: (player.press("return"), release()),
    "no release": lambda player, release: None,
}


@pytest.mark.parametrize("kind", INTERRUPTIONS)
def test_an_interrupted_drag_plays_nothing(player, kind):
    match, pile = facing(player, "6C 6D"), player.table.stage.layout.centre
    player.mouse(pygame.MOUSEBUTTONDOWN, player.spot("9D"), button=1)
    player.mouse(pygame.MOUSEMOTION, pile)
    INTERRUPTIONS[kind](player, lambda: player.mouse(pygame.MOUSEBUTTONUP, pile, button=1))
    player.wait(1)
    player.click_at(pile)
    assert (own_moves(match, 1), player.table.tabletop.dragged_to) == ([], None)


@pytest.mark.parametrize("end", [(480, -40), (480, 0), (-5, 200), (959, 200), (1500, 200)])
def test_a_drag_released_outside_the_window_plays_nothing(player, end):
    match = facing(player, "6C 6D")
    player.mouse(pygame.MOUSEBUTTONDOWN, player.spot("9D"), button=1)
    player.mouse(pygame.MOUSEMOTION, end)
    player.mouse(pygame.MOUSEBUTTONUP, end, button=1)
    assert (own_moves(match, 1), player.table.tabletop.dragged_to) == ([], None)


@pytest.mark.parametrize("by_key", [False, True])
def test_quick_presses_pass_once_and_a_pause_lets_the_next_through(player, by_key):
    match = match_of("normal human normal", "3C 4C 6C 8C QC | 5D 7D AS | 4H 5H 7H 9H KH")
    match.apply(0, Move.parse("play 3C"))
    player.sit(match)
    spot = player.controls["pass"].rect.center
    for passes in (1, 2):
        taps(player, pygame.K_p, 6) if by_key else clicks(player, spot, 6)
        assert own_moves(match, 1) == ["pass"] * passes
        player.wait(0.5)


def test_a_double_click_discards_one_four(player):
    match = player.sit(match_of(hands="3C 8C 8D 8H 8S 9C 9D 9H 9S | 4C 4D | 3H 3S"))
    clicks(player, player.controls["aside"].rect.center, 2, apart=0.1)
    assert len(match.hand(0)) == 5


def test_extra_clicks_on_a_2_lead_nothing(player):
    match = facing(player, "6C", "4C 5C 7C 7D 9C KC 2S 2H")
    player.services.prefer(speed="instant", sort="high_first")
    player.wait(1)
    clicks(player, player.spot("2S") + pygame.Vector2(25, 0), 8, apart=0.1)
    assert len(own_moves(match, 1)) == 1


@pytest.mark.parametrize("apart", [0.1, 0.4, 1])
def test_enter_proclaims_no_decree_by_itself(player, apart):
    match = player.sit(three_wins())
    player.wait_for(lambda: isinstance(player.scene, RoundSummary))
    player.wait(1)
    taps(player, pygame.K_RETURN, 5, apart)
    assert isinstance(player.scene, DecreeScene) and not match.standing.decrees


def test_tapping_enter_lifts_no_curtain(player):
    lifted(player, "KC 5C | 6C 7C | 8C AH")
    player.press("k")
    taps(player, pygame.K_RETURN, 20)
    assert player.state.view.hand == ()
    player.wait(1)
    taps(player, pygame.K_RETURN, 1)
    assert player.state.view.hand == parse_cards("6C 7C")


def test_taps_that_begin_before_the_curtain_is_ready_do_not_lift_it(player):
    lifted(player, "KC 5C | 6C 7C | 8C AH")
    player.press("k")
    player.click("play")
    taps(player, pygame.K_RETURN, 20)
    assert player.state.view.hand == ()


def test_enter_never_passes_for_the_next_player(player):
    match = lifted(player, "KC 5C | 6C 7C | 8C AH")
    player.press("k")
    taps(player, pygame.K_RETURN, 8, apart=1)
    assert not any(isinstance(event, Passed) for event in match.view(None).log)


def test_a_double_click_does_not_reach_the_next_screen_but_a_stepper_takes_each(player):
    clicks(player, player.controls["no_thanks"].rect.center, 2, apart=0.1)
    assert len(player.stack.scenes) == 1 and player.services.running
    player.click("settings")
    player.choose("tab", "Play")
    player.press("page down")
    clicks(player, player.controls["sort"].rect.move(-10, 0).midright, 2, apart=0.1)
    assert player.services.preferences.sort == PREFERENCES["sort"].values[2]


@pytest.mark.parametrize("moves_away", [True, False])
def test_clicks_that_go_on_where_pass_was_do_not_leave_the_summary(player, moves_away):
    player.sit(match_of(hands="3C | 4C | 6C"))
    player.play_until(lambda: "leave" in player.controls)
    summary, spot = player.scene, player.controls["leave"].rect.center
    player.stack.pop()
    player.mouse(pygame.MOUSEMOTION, spot)
    player.stack.push(summary)
    player.click("leave")
    assert player.scene is summary
    if moves_away:
        player.mouse(pygame.MOUSEMOTION, (5, 5))
    else:
        player.wait(3)
    player.click("leave")
    assert player.scene is not summary
