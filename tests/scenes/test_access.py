"""By keyboard alone, at any scale, without motion, and in high contrast."""

import pygame
import pytest

from presi_desktop.scenes.home.main_menu import Menu
from presi_desktop.scenes.house_rules.how_to_play import HowToPlay
from presi_desktop.scenes.table.between_rounds.match_result import MatchResult
from presi_desktop.scenes.toolkit.core import sdl
from presi_desktop.scenes.toolkit.ui import theme
from tests.scenes.player import match_of

PAGES = ["new", "friends", "history", "statistics", "settings", "tutorial", "help"]


def tab_to(player, key):
    for _ in range(len(player.controls) + 1):
        if player.scene.form.focus == key:
            return
        player.press("tab")
    raise AssertionError(f"Tab never reaches {key}")


def activate(player, key):
    tab_to(player, key)
    player.press("return")


def test_a_house_rule_is_changed_and_a_match_won_without_the_mouse(player):
    player.services.prefer(speed="instant")
    activate(player, "settings")
    activate(player, "more")
    tab_to(player, "tab")
    player.press("left")
    tab_to(player, "max_rounds")
    player.type("2")
    for key in ("done", "done", "play"):
        activate(player, key)
    assert player.state.view.rules.max_rounds == 2
    for _ in range(5000):
        if isinstance(player.scene, MatchResult):
            break
        player.wait()
        player.press(*["right"] * (player.scene is player.table), "return")
    assert (
        len(player.state.view.standing.results) == 2
        and player.state.view.standing.winner is not None
    )
    player.wait(0.5)
    player.press("escape")
    assert isinstance(player.scene, Menu)


@pytest.mark.parametrize("page", PAGES)
def test_every_control_takes_a_visible_focus_f1_lists_the_keys_and_escape_goes_back(player, page):
    player.sit(match_of())
    player.stack.go_home()
    player.services.settings.remember_offer()
    if behind_more := page not in player.controls:
        activate(player, "more")
    activate(player, page)
    for key in list(player.controls):
        tab_to(player, key)
        player.wait(0.2)
        edge = player.controls[key].rect.move(-3, 0).midleft
        ring = player.stack.surface.get_at([round(side) for side in edge]).hex[:7]
        assert ring in (theme.FOCUS, theme.ON_PAPER.ink(theme.FOCUS)), key
    if page != "help":
        player.press("f1")
        assert isinstance(player.scene, HowToPlay) and player.reads("On any screen")
        player.press("escape")
    player.press(*["escape"] * (1 + behind_more))
    assert isinstance(player.scene, Menu)


@pytest.mark.parametrize(
    ("scale", "window", "pixels"),
    [
        ("100", (1920, 1200), 1),
        ("200", (1920, 1200), 2),
        ("200", (1440, 900), 1.5),
        ("auto", (1920, 1200), 1.5),
    ],
)
def test_the_scale_is_granted_as_far_as_the_window_holds_it(player, scale, window, pixels):
    player.resize(window)
    player.services.prefer(scale=scale)
    player.open("new")
    assert player.stack.scale == pixels and "start" in player.controls


def test_a_larger_scale_grows_the_window(player, monkeypatch):
    monkeypatch.setattr(sdl, "usable_area", lambda _window: pygame.Rect(0, 0, 2560, 1440))
    player.services.prefer(scale="200")
    player.wait()
    assert (player.app.window.size, player.stack.scale) == ((1920, 1200), 2)


@pytest.mark.parametrize("reduced", [True, False])
def test_reduced_motion_leaves_no_card_in_flight(player, reduced):
    player.services.prefer(reduced_motion=reduced)
    player.sit(match_of(hands="3C 4C | 5C 6C | 7C 8C"), "slow")
    player.press("3", "return")
    frames = set()
    for _ in range(5):
        player.wait()
        frames.add(pygame.image.tobytes(player.stack.surface, "RGB"))
    assert (len(frames) == 1) == reduced


def test_the_language_changes_without_a_restart(player):
    player.click("settings")
    player.choose("tab", "Language and access")
    player.choose("language", "Español")
    assert not player.reads("Settings")
    player.choose("language", "English")
    assert player.reads("Settings")
