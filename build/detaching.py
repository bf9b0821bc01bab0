"""Run the game apart from any console, and show its last words in a dialog if it fails."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

_MOST_LINES = 12
_ALERT = 'on run argv\ndisplay alert "Presi" message (item 1 of argv)\nend run'
_UNFINISHED = """If Presi was just updated, it may need new packages: start it again while online.
Otherwise, delete the folder {folder} to have it set up afresh."""


def detach(python: Path) -> None:
    """Start this file as a program that outlives the console."""
    quiet = subprocess.DEVNULL
    subprocess.Popen(
        [python.with_name("pythonw.exe") if sys.platform == "win32" else python, "-P", __file__],
        stdin=quiet,
        stdout=quiet,
        stderr=quiet,
        start_new_session=True,
        creationflags=getattr(subprocess, "DETACHED_PROCESS", 0),
    )


def watch() -> None:
    command = [sys.executable, "-P", "-m", "presi_desktop"]
    settings = os.environ | {"PYTHONIOENCODING": "utf-8"}
    game = subprocess.run(
        command, env=settings, stderr=subprocess.PIPE, encoding="utf-8", errors="replace"
    )
    # Not Ctrl+C or a request to end, as at logging out.
    if game.returncode not in (0, 130, -15):
        # The indented lines of a traceback would bury the reason.
        lines = re.findall(r"(?m)^(?!Traceback)\S.*", game.stderr)[-_MOST_LINES:]
        if "ModuleNotFoundError" in game.stderr:
            lines += ["", _UNFINISHED.format(folder=Path(__file__).parents[1] / ".presi")]
        show("\n".join([f"Presi stopped with an error (code {game.returncode}).", "", *lines]))


def show(text: str) -> None:
    """With the system's own tools, since pygame may be what failed."""
    if sys.platform == "win32":
        import ctypes

        error_in_front = 0x10010  # MB_ICONERROR | MB_SETFOREGROUND
        ctypes.windll.user32.MessageBoxW(None, text, "Presi", error_in_front)
    else:
        dialogs = [
            ["osascript", "-e", _ALERT],
            ["zenity", "--error", "--no-markup", "--title", "Presi", "--text"],
            ["kdialog", "--title", "Presi", "--error"],
            ["xmessage", "-center", "-title", "Presi"],
            ["notify-send", "--urgency", "critical", "Presi"],
        ]
        if dialog := next((each for each in dialogs if shutil.which(each[0])), None):
            subprocess.call([*dialog, text])


if __name__ == "__main__":
    watch()
