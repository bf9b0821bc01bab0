"""A windowed launcher on Windows starts the game with None for its output streams."""

import subprocess
import sys

import pytest

from tests.virtual_screen import without_screen

# The real standard error stays open, so anything that escapes `main` shows there.
SCRIPT = """import os, sys
from presi_desktop.cli import main
{fault}
sys.stdout = sys.stderr = None
try:
    code = main()
finally:
    sys.stderr = sys.__stderr__
sys.exit(code)
"""
CRASH = """os.environ["SDL_VIDEODRIVER"] = "dummy"
from presi_desktop.scenes.home.main_menu import Menu
Menu.draw = lambda *_: 1 / 0"""


def run(*arguments, fault=""):
    command = [sys.executable, "-c", SCRIPT.format(fault=fault), *arguments]
    done = subprocess.run(command, env=without_screen(), capture_output=True, timeout=60)
    assert done.stdout + done.stderr == b""
    return done.returncode


@pytest.mark.parametrize(("word", "code"), [("--help", 0), ("rules", 0), ("nonsense", 2)])
def test_commands_end_as_usual(word, code):
    assert run(word) == code


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_no_display_is_not_a_crash(home):
    assert run() == 1
    assert not (home / "crash.log").exists()


def test_a_crash_is_logged(home):
    assert run(fault=CRASH) == 1
    assert "ZeroDivisionError" in (home / "crash.log").read_text("utf-8")
