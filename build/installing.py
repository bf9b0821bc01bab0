"""Make a virtual environment and install the game in it, saying why if that fails."""

import re
import subprocess
import sys
from collections.abc import Collection
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WINDOWS = sys.platform == "win32"

_NO_VENV = "Python could not make a private environment in {venv}\nThe reason is above."
_NO_ENSUREPIP = """This Python lacks its venv or ensurepip module. Install it and start Presi again.
On Debian and Ubuntu: sudo apt install python3-venv"""
_NO_NETWORK = """The packages that Presi needs could not be downloaded.
Check the network connection (and any proxy), then start Presi again."""
_NO_PACKAGES = "The packages that Presi needs could not be installed; pip's reason is above."
# What pip prints as it gives up on a connection. A warning of an earlier retry proves nothing.
_GAVE_UP = re.compile(
    r"(?s)Retry\(total=0.*No matching distribution"
    r"|Max retries exceeded|(ReadTimeout|Protocol)Error: |incomplete-download"
)
_NO_SPEECH_WHEEL = re.compile(r"No matching distribution found for (prismatoid|cffi)")


class SetupError(Exception):
    """The environment can't be made. The message says what to do about it."""


class NetworkError(SetupError):
    """pip could not reach its index."""


def say(message: str) -> None:
    """Standard output is the game's alone, because programs read it."""
    print(message, file=sys.stderr, flush=True)


def venv_python(venv: Path) -> Path:
    return venv / "Scripts" / "python.exe" if WINDOWS else venv / "bin" / "python"


def make_venv(venv: Path) -> None:
    say(f"Presi: making a private environment in {venv}")
    # This script may have been started by an environment that is about to be replaced.
    python = getattr(sys, "_base_executable", sys.executable)
    if (output := _failure_of(python, "-m", "venv", str(venv))) is not None:
        missing = re.search(r"ensurepip is not|No module named '?(venv|ensurepip)", output)
        raise SetupError(_NO_ENSUREPIP if missing else _NO_VENV.format(venv=venv))


def install(venv: Path, extras: Collection[str], *options: str) -> None:
    """With speech, unless its library has no wheel for this system."""

    def attempt(*more: str) -> str | None:
        # Not the folder's full path, in which pip would take brackets for a list of extras.
        names = ",".join(sorted({*extras, *more}))
        wheels = ("--only-binary", "prismatoid,cffi")  # Building them needs a recent compiler.
        return _pip(venv, *wheels, *options, f".[{names}]" if names else ".")

    output = attempt("speech")
    if output and _NO_SPEECH_WHEEL.search(output) and not _GAVE_UP.search(output):
        say("Presi: speech is not available for this system. Installing the game without it.")
        output = attempt()
    if output is not None:
        raise NetworkError(_NO_NETWORK) if _GAVE_UP.search(output) else SetupError(_NO_PACKAGES)


def check_network(venv: Path) -> None:
    """Fail in a second or so if offline, where an installation would take many to give up."""
    question = ["--dry-run", "--quiet", "--ignore-installed", "--no-deps", "platformdirs"]
    if _GAVE_UP.search(_pip(venv, "--retries", "1", "--timeout", "5", *question) or ""):
        raise NetworkError(_NO_NETWORK)


def _pip(venv: Path, *arguments: str) -> str | None:
    pip = ["-P", "-m", "pip", "install", "--disable-pip-version-check"]
    return _failure_of(str(venv_python(venv)), *pip, *arguments)


def _failure_of(*command: str) -> str | None:
    """Run a step, showing its output as it comes. Returns that output if the step fails."""
    lines = []
    with subprocess.Popen(
        command,
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as step:
        for line in step.stdout or ():
            say(line.rstrip())
            lines.append(line)
    return "".join(lines) if step.returncode else None
