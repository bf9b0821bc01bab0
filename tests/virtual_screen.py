"""A screen for tests that run the game as its own process, in a real window."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from io import BytesIO

import pytest

SCREEN_SETTINGS = ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER", "DISPLAY", "WAYLAND_DISPLAY")


def without_screen():
    return {name: value for name, value in os.environ.items() if name not in SCREEN_SETTINGS}


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def need(*tools):
    """A missing tool skips a test, except in CI, which installs them all."""
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        give_up = pytest.fail if os.environ.get("CI") and sys.platform == "linux" else pytest.skip
        give_up(f"this test needs {', '.join(missing)}")


@contextmanager
def virtual_screen(size=(1040, 680)):
    """The environment of a new virtual screen, which has no sound card either."""
    need("Xvfb", "xdotool", "import")
    screen = ["-screen", "0", "{}x{}x24".format(*size)]
    command = ["Xvfb", "-displayfd", "1", *screen, "-nolisten", "tcp", "-noreset"]
    with running(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        display = f":{xvfb.stdout.readline().strip()}"
        yield {**without_screen(), "DISPLAY": display, "SDL_FRAMEBUFFER_ACCELERATION": "0"}


def tool(screen, *command):
    """What a program that is run on `screen` prints."""
    words = list(map(str, command))
    return subprocess.check_output(words, env=screen, text=True, timeout=30)


def window_of(screen, process):
    search = ["xdotool", "search", "--sync", "--onlyvisible", "--pid", process.pid]
    return tool(screen, *search).split()[0]


def picture_of(screen, window):
    import pygame

    command = ["import", "-window", window, "-depth", "8", "bmp3:-"]
    return pygame.image.load(BytesIO(subprocess.check_output(command, env=screen, timeout=30)))


def eventually(condition, seconds=30):
    """The first true result of `condition`."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        time.sleep(0.1)
    return result
