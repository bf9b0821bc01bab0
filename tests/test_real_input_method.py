"""Japanese typed through a private IBus, into a real window."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.virtual_screen import eventually, need, running, tool, window_of

GAME = """
import sys, pathlib
from presi_desktop.app import run
from presi_desktop.scenes.toolkit.core.scene import Scene
from pygame import FRect

class Page(Scene):
    text, entered = "", 0

    def draw(self, ui):
        ui.field("name", FRect(20, 20, 600, 40), self.text, self.change, submit=self.enter)
        self.form.focus = "name"
        pathlib.Path(sys.argv[1]).write_text(f"{self.text}|{self.entered}", encoding="utf-8")

    def change(self, text):
        self.text = text

    def enter(self):
        self.entered += 1

run(lambda services: services.stack.push(Page(services.stack)))
"""


@pytest.mark.long
def test_ibus_composes_in_a_field_and_the_game_outlives_it(screen, tmp_path):
    need("ibus-daemon", "dbus-daemon", "/usr/libexec/ibus-engine-anthy")
    state = tmp_path / "state"
    state.touch()

    def type_and_see(keys, expected):
        tool(own, "xdotool", "key", "--delay", "120", *keys.split())
        eventually(lambda: state.read_text("utf-8") == expected)

    def use(engine):
        subprocess.run(["ibus", "engine", engine], env=own, capture_output=True)
        now = subprocess.run(["ibus", "engine"], env=own, capture_output=True, text=True)
        return now.stdout.strip() == engine

    # The engine is a script for the system's Python.
    own = {name: value for name, value in screen.items() if not name.startswith(("XDG_", "IBUS_"))}
    own |= {"HOME": str(tmp_path), "PATH": "/usr/bin:/bin", "XMODIFIERS": "@im=ibus"}
    session = ("dbus-daemon", "--session", "--print-address")
    with running(*session, env=own, stdout=subprocess.PIPE, text=True) as bus:
        own["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        tool(own, "gsettings", "set", "org.freedesktop.ibus.engine.anthy.common", "input-mode", 0)
        with running("ibus-daemon", "--panel=disable", env=own) as ibus:
            eventually(lambda: use("xkb:us::eng"))
            root = Path(__file__).parents[1]
            with running(sys.executable, "-c", GAME, state, env=own, cwd=root) as game:
                tool(own, "xdotool", "windowfocus", "--sync", window_of(own, game))
                eventually(state.read_text)
                type_and_see("a b BackSpace", "a|0")
                eventually(lambda: use("anthy"))
                type_and_see("y a m a k BackSpace space Return", "a山|0")
                type_and_see(" ".join("aiueo" * 3) + " Return Return", f"a山{'あいうえお' * 3}|1")
                ibus.terminate()
                ibus.wait()
                type_and_see("z", f"a山{'あいうえお' * 3}z|1")
