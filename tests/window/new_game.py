"""Sets up a table with real keys, in a game that runs as its own process."""

import json
import subprocess
from contextlib import suppress

from tests.virtual_screen import eventually, picture_of, running, tool, window_of

# The order is Back, Rules, House rules, How to play, Seats, Deal number, and then seat by seat.
TABS_TO_THE_SECOND_NAME = 10
TABS_BACK_TO_THE_DEAL_NUMBER = 5


def set_up_a_table(command, environment, screen, home):
    """Types a name in a field and finds a level in a drop-down, and checks that both were used."""

    def look():
        return picture_of(screen, window).get_buffer().raw

    def xdotool(*words):
        """Waits for the window to change, since a field takes no text until it has the focus."""
        before = look()
        tool(screen, "xdotool", *words)
        eventually(lambda: look() != before)

    def seats():
        with suppress(OSError, KeyError):
            return json.loads((home / "settings.json").read_text("utf-8"))["seats"]

    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text('{"tutorial_offered": true}')
    with running(*command, env=environment, stderr=subprocess.PIPE) as game:
        window = window_of(screen, game)
        tool(screen, "xdotool", "windowfocus", "--sync", window)
        eventually(lambda: len(set(look())) > 100)
        xdotool("key", "Tab")
        xdotool("key", "Return")
        for _ in range(TABS_TO_THE_SECOND_NAME):
            xdotool("key", "Tab")
        xdotool("type", "a&b")
        xdotool("key", "Tab")
        xdotool("key", "h", "a")
        xdotool("key", "Return")
        for _ in range(TABS_BACK_TO_THE_DEAL_NUMBER):
            xdotool("key", "shift+Tab")
        xdotool("key", "Return")
        assert eventually(seats)[1] == {"name": "a&b", "role": "hard"}
        game.terminate()
        assert game.communicate(timeout=30)[1] == b""
