"""A screen for tests that run the game as its own process, in a real window."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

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


@contextmanager
def virtual_screen():
    """The environment of a new virtual screen, which has no sound card either."""
    if missing := [tool for tool in ("Xvfb", "xdotool", "import") if not shutil.which(tool)]:
        pytest.skip(f"a real window needs {', '.join(missing)} (xvfb, xdotool, imagemagick)")
    command = (
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1040x680x24",
        "-nolisten",
        "tcp",
        "-noreset",
    )
    with running(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        display = f":{xvfb.stdout.readline().strip()}"
        yield {**without_screen(), "DISPLAY": display, "SDL_FRAMEBUFFER_ACCELERATION": "0"}


def eventually(condition, seconds=30):
    """The first true result of `condition`."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        time.sleep(0.1)
    return result
