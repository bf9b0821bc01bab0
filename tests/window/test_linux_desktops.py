"""The game's own process under X11, with a window manager, and under Wayland."""

import json
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest

from presi_desktop.storage.settings.settings_file import SettingsFile
from tests.virtual_screen import (
    eventually,
    need,
    picture_of,
    running,
    tool,
    virtual_screen,
    window_of,
    without_screen,
)
from tests.window.new_game import set_up_a_table

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="X11 and Wayland")
ROOT = Path(__file__).parents[2]
PRESI = [sys.executable, "-m", "presi_desktop"]


def program(name, environment):
    command = [sys.executable, "-m", f"tests.window.{name}"]
    return subprocess.check_output(command, env=environment, cwd=ROOT, text=True, timeout=200)


@contextmanager
def desktop():
    need("openbox", "wmctrl", "xprop")
    with (
        virtual_screen((1500, 950)) as screen,
        running("openbox", env=screen, stderr=subprocess.DEVNULL),
    ):
        eventually(
            lambda: "window id" in tool(screen, "xprop", "-root", "_NET_SUPPORTING_WM_CHECK")
        )
        yield screen


@pytest.mark.long
def test_real_keys_reach_a_field_and_a_stepper(screen, home):
    set_up_a_table(PRESI, screen, screen, home)


@pytest.mark.long
def test_the_tour_looks_the_same_in_a_window_with_an_alpha_channel(screen):
    need("xdpyinfo")
    visual = re.search(r"id: +(\w+)\s+class: +TrueColor\s+depth: +32", tool(screen, "xdpyinfo"))[1]
    assert program("compare_tour", screen | {"SDL_VIDEO_X11_VISUALID": visual}) == "done\n"


@pytest.mark.long
def test_a_maximised_window_reopens_so_and_restores_to_its_old_size():
    def size():
        return picture_of(screen, window).size

    def maximise(change):
        tool(screen, "wmctrl", "-ir", window, "-b", f"{change},maximized_vert,maximized_horz")

    with desktop() as screen:
        with running(*PRESI, env=screen) as game:
            window = window_of(screen, game)
            tool(screen, "xdotool", "windowsize", window, 1100, 700)
            eventually(lambda: SettingsFile().loaded.window.width == 1100)
            maximise("add")
            eventually(lambda: SettingsFile().loaded.window.maximised)
        with running(*PRESI, env=screen) as game:
            window = window_of(screen, game)
            eventually(lambda: "MAXIMIZED" in tool(screen, "xprop", "-id", window, "_NET_WM_STATE"))
            maximise("remove")
            eventually(lambda: size() == (1100, 700))
            eventually(lambda: not SettingsFile().loaded.window.maximised)


@pytest.mark.long
def test_the_table_is_whole_after_full_screen_minimising_and_restoring():
    def black_share():
        shot = picture_of(screen, window)
        black = pygame.mask.from_threshold(shot, "black", (1, 1, 1, 255))
        return black.count() / shot.width / shot.height

    table = ["play", "--seats", "human,easy,easy", "--speed", "instant"]
    with desktop() as screen, running(*PRESI, *table, env=screen) as game:
        window = window_of(screen, game)
        eventually(lambda: black_share() < 0.01)
        tool(screen, "xdotool", "key", "F11")
        eventually(lambda: picture_of(screen, window).size == (1500, 950))
        time.sleep(2)  # for the bots to move, and the cards to be sharpened
        for x in (500, 600):  # Frames in which only the hand moves keep the rest as a picture.
            tool(screen, "xdotool", "mousemove", "--window", window, x, 880, "sleep", 0.4)
        tool(screen, "xdotool", "windowminimize", "--sync", window)
        tool(screen, "xdotool", "windowactivate", "--sync", window)
        tool(screen, "xdotool", "mousemove", "--window", window, 700, 880, "sleep", 0.4)
        eventually(lambda: black_share() < 0.01, seconds=10)


@pytest.mark.parametrize("scale", [1, 2])
def test_it_starts_under_wayland_and_is_sharp(scale):
    need("weston")
    size = ["--width=1440", "--height=900", f"--scale={scale}"]
    weston = ["weston", "--no-config", "--backend=headless-backend.so", "--use-pixman", *size]
    with tempfile.TemporaryDirectory() as folder:  # A socket's path must be short.
        session = without_screen() | {"XDG_RUNTIME_DIR": folder, "WAYLAND_DISPLAY": "presi"}
        session.pop("SDL_FRAMEBUFFER_ACCELERATION", None)
        with running(*weston, "--socket=presi", env=session, stderr=subprocess.DEVNULL):
            eventually(Path(folder, "presi").exists)
            report = json.loads(program("probe", session | {"SDL_VIDEODRIVER": "wayland"}))
    assert (report["driver"], report["after_click"]) == ("wayland", "NewGame")
    assert (report["points"], report["pixels"]) == ([1280, 800], [1280 * scale, 800 * scale])
    assert report["may_sleep"]
