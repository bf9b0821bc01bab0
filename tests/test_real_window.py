"""The game as its own process: in a real window under Xvfb, and with no display at all."""

import ctypes
import subprocess
import sys
import time

import pygame
import pytest

from presi_desktop.scenes.stage.layout import Layout
from presi_desktop.scenes.toolkit.core.gamepads import Gamepads
from tests.virtual_screen import (
    eventually,
    picture_of,
    running,
    tool,
    virtual_screen,
    window_of,
    without_screen,
)

PRESI = [sys.executable, "-m", "presi_desktop"]


def test_a_card_is_played_in_a_real_window():
    def sees_card_at(point):
        patch = pygame.Rect(0, 0, 50, 50).move_to(center=point)
        return min(pygame.transform.average_color(picture_of(screen, window), patch)[:3]) > 110

    def until(condition):
        eventually(lambda: game.poll() is None and condition())

    def click(x, y, times=1):
        tool(screen, "xdotool", "mousemove", "--window", window, x, y)
        tool(screen, "xdotool", "click", "--repeat", times, "--delay", 60, 1)
        time.sleep(0.6)  # Any sooner, the next would belong to the same gesture.

    def press(key):
        tool(screen, "xdotool", "key", key)
        time.sleep(0.6)

    seats = ["--seats", "human,human,human", "--seed", "1", "--speed", "fast"]
    with (
        virtual_screen((968, 644)) as screen,
        running(*PRESI, "play", *seats, env=screen) as game,
    ):
        window, layout = window_of(screen, game), Layout(960, 600, 3, 0)
        until(lambda: click(600, 550) or sees_card_at((300, 560)))
        assert not sees_card_at(layout.centre)
        click(260, 540, times=2)
        until(lambda: sees_card_at(layout.centre))
        until(lambda: not sees_card_at((300, 560)))  # the curtain is down for the next player
        until(lambda: press("Return") or sees_card_at((300, 560)))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_says_so_in_one_line():
    done = subprocess.run(PRESI, env=without_screen(), capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.splitlines() == ["presi: there is no display to open the window on."]


def test_bots_play_a_match_by_themselves_with_the_real_worker():
    table = ["--seats", "easy,normal,greedy", "--speed", "instant", "--set", "max_rounds=1"]
    done = subprocess.run([*PRESI, "play", *table], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.endswith(" wins!\n")


@pytest.mark.skipif(sys.platform != "win32", reason="XInput is Windows' own")
def test_xinput_stays_loaded_after_the_controllers_close():
    pads = Gamepads({})
    pads.start()
    pads.close()
    assert ctypes.windll.kernel32.GetModuleHandleW("xinput1_4.dll")
