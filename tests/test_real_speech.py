"""Real utterances, through prismatoid and speech-dispatcher."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from presi_desktop.scenes.audio.speech_queue import SpeechQueue
from tests.speech_server import dispatcher
from tests.virtual_screen import eventually

pytest.importorskip("prism")

GAME = """
import time
from tests.scenes.player import Player
player = Player()
player.press("f2")
while player.stack.speech.busy:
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


@pytest.mark.long
def test_a_stop_silences_a_voice_that_has_fallen_behind(monkeypatch):
    with dispatcher(seconds=1.5) as (environment, said):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        queue = SpeechQueue()
        queue.say("First")
        eventually(said.read_text)
        for number in range(16):
            queue.say(f"Line {number}")
            time.sleep(0.1)
        queue.stop()
        queue.say("Answer")
        time.sleep(1.2)  # less than one more text would take
        assert said.read_text().endswith("Answer\n") and "Line 15" not in said.read_text()
        queue.close()
