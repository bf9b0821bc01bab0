import ctypes
import sys

import pygame
import pytest

from presi_desktop.scenes.toolkit.core import sdl
from presi_desktop.scenes.toolkit.ui import text_rendering
from tests.scenes.player import match_of

pytestmark = pytest.mark.filterwarnings("error::UserWarning")
BY_WORD = pygame.KMOD_LALT if sys.platform == "darwin" else pygame.KMOD_LCTRL


@pytest.fixture
def field(player, sampler):
    player.click("name")
    player.type("Ana María López")
    player.wait(1)
    return player.controls["name"].field


def after(player, text):
    """The point in the field that has `text` to its left."""
    rect = player.controls["name"].rect
    return rect.x + 12 + text_rendering.measure(text, 15), rect.centery


def drag(player, start, end):
    player.mouse(pygame.MOUSEBUTTONDOWN, start, button=1)
    player.mouse(pygame.MOUSEMOTION, end)
    player.mouse(pygame.MOUSEBUTTONUP, end, button=1)


def test_clicks_place_the_caret_then_select_a_word_then_everything(player, field):
    for selection in ((6, 6), (4, 9), (0, 15)):
        player.click_at(after(player, "Ana Ma"))
        assert field.selection == selection


def test_a_drag_selects(player, sampler, field):
    drag(player, after(player, "Ana María"), after(player, "Ana"))
    player.type("!")
    assert sampler.text == "Ana! López"


def test_taking_the_focus_selects_everything(player, sampler, field):
    player.press("tab")
    player.click("name")
    player.type("Bo")
    assert sampler.text == "Bo"


def test_keys_move_select_and_delete_by_word(player, sampler, field):
    player.press("left", mod=BY_WORD)
    player.press("left", mod=BY_WORD | pygame.KMOD_LSHIFT)
    assert field.selection == (4, 10)
    player.press("delete", "end")
    player.press("backspace", mod=BY_WORD)
    assert sampler.text == "Ana "


def test_the_caret_survives_a_resize(player, sampler, field):
    player.press("home", "right")
    player.resize((1920, 1200))
    player.type("n")
    assert sampler.text == "Anna María López"


@pytest.mark.parametrize("chord", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI])
def test_the_clipboard_works_on_a_russian_layout(player, sampler, field, chord):
    def press(letter, place):
        player.tap(ord(letter), chord, getattr(pygame, f"KSCAN_{place}"))

    press("ф", "A")
    press("ч", "X")
    assert sampler.text == ""
    press("м", "V")
    press("ф", "A")
    press("с", "C")
    for _ in range(3):
        press("м", "V")
    assert sampler.text == ("Ana María López" * 3)[:40]


def test_a_right_to_left_name_is_edited_where_it_is_seen(player, sampler, field):
    player.press("a", mod=pygame.KMOD_LCTRL)
    player.type("דוד כהן")
    player.click_at(after(player, "כה"))
    player.wait(1)
    for _ in range(2):
        player.click_at(after(player, "כה"))
    assert field.selection == (4, 7)
    player.press("home")
    right_edge = field.caret_rect.x
    player.press("left")
    assert field.selection == (1, 1) and field.caret_rect.x < right_edge


def test_a_composition_shows_in_the_field_and_keeps_the_keys(player, sampler, field):
    player.send(pygame.TEXTEDITING, text="やま", start=2, length=0)
    player.press("backspace", "return")
    assert player.reads("Ana María Lópezやま")
    assert (sampler.text, sampler.pressed) == ("Ana María López", [])
    player.type("山")
    player.press("return")
    assert (sampler.text, sampler.pressed) == ("Ana María López山", ["submit"])


@pytest.fixture
def system(monkeypatch):
    """What the system has been told about text input."""
    told = {}
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: told.update(on=True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: told.update(on=False))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", lambda rect: told.update(rect=rect))
    return told


def test_text_input_is_on_only_in_a_field(system, player, sampler):
    assert not system["on"]
    player.click("name")
    assert system["on"]
    player.click("round")
    assert not system["on"]
    player.press("escape")
    player.click("name")
    player.sit(match_of())
    assert not system["on"]


def test_the_candidates_are_placed_at_the_caret(system, player, field):
    player.resize((2560, 1600))
    x, y = after(player, "Ana María López")
    assert system["rect"].midleft == pytest.approx((2 * x, 2 * y), abs=8)


@pytest.mark.parametrize(("platform", "zoom"), [("win32", 1.5), ("darwin", 1)])
def test_windows_is_told_the_caret_in_pixels(system, player, field, monkeypatch, platform, zoom):
    monkeypatch.setattr("sys.platform", platform)
    player.app._text_input._caret = None
    player.app._text_input.follow(player.scene.form, 1.5, 1.5)
    assert system["rect"].x == int(zoom * field.caret_rect.x)


def test_a_long_composition_comes_whole_and_in_its_turn(player, field):
    library, text = sdl._library(), "にほんごのながいなまえをかきます"
    assert library.SDL_GetHintBoolean(b"SDL_IME_SUPPORT_EXTENDED_TEXT", 0)
    library.SDL_strdup.restype = ctypes.c_void_p
    long = sdl._Event(sdl._Composition((0x305, 0, 0), library.SDL_strdup(text.encode()), 16))
    pygame.event.clear()
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="a"))
    library.SDL_PushEvent(ctypes.byref(long))
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="b"))
    events = [event for event in player.app._text_input.events() if hasattr(event, "text")]
    assert [event.text for event in events] == ["a", text, "b"]
    assert (events[1].type, events[1].start) == (pygame.TEXTEDITING, 16)


def test_a_letter_typed_just_after_tab_is_not_lost(player, sampler):
    player.press("tab", "tab")
    pygame.event.clear()
    for key, text in ((pygame.K_TAB, "\t"), (pygame.K_b, "b")):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0, unicode=text))
    for event in player.app._text_input.events():
        player.app.handle(event)
    assert sampler.text == "b"
