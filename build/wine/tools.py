"""The Linux programs that this package runs, and what to say when one is missing or fails."""

import shutil
import subprocess
from pathlib import Path

_WINE = "On Debian and Ubuntu: sudo apt install wine wine64 fonts-wine"
_ADVICE = {
    "wine": _WINE,
    "wineserver": _WINE,
    "Xvfb": "On Debian and Ubuntu: sudo apt install xvfb",
    "micromamba": "It fetches Python for Windows; the Mamba project's manual says how to get it.",
}


class WineError(Exception):
    """Wine or something it needs is missing or has failed. The message is for the developer."""


def require(*tools: str) -> None:
    for tool in tools:
        if not shutil.which(tool):
            raise WineError(f"This needs {tool}, which is not on the PATH. {_ADVICE[tool]}")


def output_of(*command: str | Path) -> str:
    """Run a step of the set-up, which is quiet unless it fails."""
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        raise WineError(f"{done.stdout}{done.stderr}\nThis failed: {' '.join(map(str, command))}")
    return done.stdout
