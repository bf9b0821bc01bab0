"""One real utterance, through a private speech-dispatcher whose synthesiser writes to a file."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

needs_dispatcher = pytest.mark.skipif(
    not shutil.which("speech-dispatcher"), reason="needs speech-dispatcher"
)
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


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@contextmanager
def dispatcher():
    """Yields the environment that leads to it, and the file of what it has said."""
    with tempfile.TemporaryDirectory() as name:  # A socket's path must be short.
        folder, said = Path(name), Path(name, "said.txt")
        said.touch()
        (folder / ".libao").write_text("default_driver=null\n")
        (folder / "speechd.conf").write_text(
            f'AudioOutputMethod "libao"\nAddModule "log" "sd_generic" "{folder}/log.conf"\n'
            "DefaultModule log\n"
        )
        (folder / "log.conf").write_text(
            f"GenericExecuteSynth \"echo \\'$DATA\\' >> {said}\"\n"
            'GenericLanguage "en" "en" "utf-8"\nGenericLanguage "c" "en" "utf-8"\n'
            'AddVoice "en" "MALE1" "log"\nDefaultVoice "log"\n'
        )
        socket = folder / "socket"
        own = {"XDG_RUNTIME_DIR": name, "SPEECHD_ADDRESS": f"unix_socket:{socket}"}
        own["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={folder}/none"  # or Orca would be found
        command = ["speech-dispatcher", "-s", "-t", "0", "-C", name, "-L", name]
        command += ["-c", "unix_socket", "-S", str(socket), "-P", f"{name}/pid"]
        with subprocess.Popen(command, env=os.environ | own | {"HOME": name}) as server:
            try:
                wait_until(socket.exists)
                yield own, said
            finally:
                server.terminate()


@needs_dispatcher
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
        wait_until(lambda: "Play now" in said.read_text())
        assert said.read_text().startswith("Speech is on")
