"""Real utterances, through prismatoid and speech-dispatcher."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.speech_server import dispatcher
from tests.virtual_screen import eventually

GAME = """
import time
from tests.scenes.player import Player
player = Player()
player.press("f2")
while player.services.speech.busy:
    time.sleep(0.05)
    player.wait(0.05)
print(player.services.preferences.speech)
player.app.close()
"""


@pytest.mark.long
def test_the_menu_is_spoken_through_speech_dispatcher():
    with dispatcher() as (environment, said):
        game = subprocess.run(
            [sys.executable, "-c", GAME],
            env=os.environ | environment,
            cwd=Path(__file__).parent.parent,
            capture_output=True,
            text=True,
            timeout=60,
        )
        assert game.stdout.strip() == "True", game.stderr
        eventually(lambda: "Play now" in said.read_text())
        assert said.read_text().startswith("Speech is on")
