"""Sets up a table with real keys, in a game that runs as its own process."""

import json
import subprocess

from tests.scenes.player import Player
from tests.virtual_screen import eventually, picture_of, running, tool, window_of


def tab_order():
    """The keys of New game's controls. Declining the tutorial here also clears the real menu."""
    player = Player()
    player.services.settings.remember_offer()
    player.stack.repaint()
    player.open("new")
    order = list(player.controls)
    player.app.close()
    return order


def set_up_a_table(command, environment, screen, home):
    """Types a name in a field and steps to another level, and checks that both were used."""

    def look():
        return picture_of(screen, window).get_buffer().raw

    def xdotool(*words):
        """Waits for the window to change, since a field takes no text until it has the focus."""
        before = look()
        tool(screen, "xdotool", *words)
        eventually(lambda: look() != before)

    def seats():
        return json.loads((home / "settings.json").read_text("utf-8")).get("seats") or []

    order = tab_order()
    with running(*command, env=environment, stderr=subprocess.PIPE) as game:
        window = window_of(screen, game)
        tool(screen, "xdotool", "windowfocus", "--sync", window)
        eventually(lambda: len(set(look())) > 100)
        xdotool("key", "Tab")  # to Choose rivals
        xdotool("key", "Return")
        for _ in range((order.index("name1") - order.index("start")) % len(order)):
            xdotool("key", "Tab")
        xdotool("type", "a&b")
        xdotool("key", "Tab")
        xdotool("key", "Right")
        for _ in range((order.index("start") - order.index("role1")) % len(order)):
            xdotool("key", "Tab")
        xdotool("key", "Return")
        eventually(lambda: {"name": "a&b", "role": "hard"} in seats())
        game.terminate()
        assert game.communicate(timeout=30)[1] == b""
