"""What all controls share: a role, a label and a value, and text that is only ever text."""

import re
import subprocess
import sys
from pathlib import Path

import pygame
import pygame_gui
import pytest

from presi_desktop.scenes.toolkit.ui import gui, text_rendering, theme
from presi_desktop.scenes.toolkit.ui.form import Role
from tests.scenes.toolkit.sampler import HOSTILE

pytestmark = pytest.mark.filterwarnings("error::UserWarning")  # as pygame-gui complains


def test_each_control_has_a_role_a_label_and_a_value(player, sampler):
    assert [(c.role, c.label, c.value) for c in player.controls.values()] == [
        (Role.DROP_DOWN, "", "Round 1 of 5000"),
        (Role.BUTTON, "Under", ""),
        (Role.TEXT_FIELD, "Name", ""),
        (Role.SWITCH, "Sound", "On"),
        (Role.SLIDER, "Volume", "3"),
        (Role.TABS, "Page", "A"),
        (Role.STEPPER, "Few", "Y"),
    ]


@pytest.mark.parametrize("text", HOSTILE, ids=range(len(HOSTILE)))
def test_any_text_can_be_shown_edited_and_chosen(player, sampler, text):
    sampler.text = sampler.tip = text
    sampler.names = [text] * 4
    player.click("name")
    player.press("home", "delete", "right", "end", "backspace")
    player.press("a", mod=pygame.KMOD_LCTRL)
    player.type(text)
    assert len(sampler.text) <= 40 and "\0" not in sampler.text and "\ud800" not in sampler.text
    player.click("round")
    player.press("a", "end", "return")
    assert sampler.chosen == [3]


@pytest.mark.parametrize("text", HOSTILE[:4])
@pytest.mark.parametrize("place", ["field", "drop-down", "row", "tooltip"])
def test_text_is_never_markup_or_a_translation_key(player, sampler, monkeypatch, text, place):
    drawn, render = [], text_rendering.render
    monkeypatch.setattr(text_rendering, "render", lambda *a: drawn.append(a[0]) or render(*a))
    if place == "field":
        sampler.text = text
    elif place == "tooltip":
        sampler.tip = text
    else:
        sampler.names[place == "row"] = text
    player.click("round")
    assert text in drawn


@pytest.mark.parametrize("high_contrast", [False, True])
@pytest.mark.parametrize("size", [(960, 600), (2560, 1600)])
def test_elements_follow_the_scale_and_the_palette(player, sampler, size, high_contrast):
    player.resize(size)
    player.services.prefer(high_contrast=high_contrast)
    for key, fill in (("name", theme.WELL), ("round", theme.RAISED)):
        x, y = player.controls[key].rect.move(-20, -4).bottomright
        found = player.stack.surface.get_at(
            (int(x * player.stack.scale), int(y * player.stack.scale))
        )
        palette = theme.HIGH_CONTRAST if high_contrast else theme.ON_FELT
        assert found == pygame.Color(palette.fill(fill))


def test_a_drop_down_has_the_very_corners_and_border_of_a_stepper(player, sampler):
    player.resize((2560, 1600))
    corners = (
        player.stack.surface.subsurface(2 * rect.x, 2 * rect.y, 20, 20)
        for rect in (player.controls[key].rect for key in ("round", "few"))
    )
    ours, theirs = (pygame.image.tobytes(corner, "RGB") for corner in corners)
    assert max(abs(a - b) for a, b in zip(ours, theirs, strict=True)) <= 3


def test_nothing_is_drawn_or_posted_while_a_field_or_a_list_waits(player, sampler):
    for key in ("name", "round"):
        player.click(key)
        assert not any(player.app.step(0.1) for _ in range(30))
    assert not [event for event in pygame.event.get() if event.type >= pygame.USEREVENT]
    assert pygame.key.get_repeat() == (380, 45)


def test_the_menu_opens_without_the_libraries_that_can_wait():
    program = (
        "import sys, presi_desktop.cli as cli, presi_desktop.app as a;"
        "a.App.loop = lambda app: (app.step(0), print(*sys.modules)); cli.main([])"
    )
    modules = subprocess.check_output(
        [sys.executable, "-c", program], text=True, timeout=60
    ).split()
    assert "pygame" in modules and not {"pygame_gui", "babel", "jeepney", "prism"} & set(modules)
    assert not {"presi_desktop.table", "presi_desktop.scenes.table"} & set(modules)
    assert not {"presi_desktop.text.rule_cards", "presi_desktop.career.feats"} & set(modules)
    assert not {"presi_desktop.bots.levels", "presi_desktop.coach", "argparse"} & set(modules)


def test_no_private_name_of_pygame_gui_is_used_or_overridden():
    def found(pattern, package):
        files = Path(package.__file__).parent.rglob("*.py")
        return {name for file in files for name in re.findall(pattern, file.read_text("utf-8"))}

    private = found(r"(?:def |self\.)(_[a-z]\w*)", pygame_gui)
    assert "_update_mouse_position" in private
    assert not private & found(r"\b_[a-z]\w*", gui)


def test_a_field_can_come_before_any_text_is_drawn():
    program = (
        "import pygame; from presi_desktop.scenes.toolkit.ui.gui import TextField;"
        "pygame.display.init(); TextField()"
    )
    subprocess.run([sys.executable, "-c", program], check=True, timeout=60)
