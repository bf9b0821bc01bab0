#!/usr/bin/env python3
"""Run Presi from a checkout, in a private environment that is made on first use.

    python3 build/run.py                 open the game
    python3 build/run.py test [ARGS]     run the tests; ARGS go to pytest
    python3 build/run.py lint            check style, types and imports
    python3 build/run.py bundle          make an app that needs no Python, in dist/
    python3 build/run.py train [ARGS]    train the bots' networks by self-play
    python3 build/run.py mine [ARGS]     mine the puzzles from self-play
    python3 build/run.py translate ARGS  bring the translations up to date
    python3 build/run.py pictures [ARGS] draw every screen, and the README's pictures
    python3 build/run.py sounds          make the sound effects, and measure them
    python3 build/run.py ARGS            the same as: presi ARGS

On Linux, test --windows and bundle --windows do the same for Windows, under Wine.

Standard library only. An old Python must get as far as the version check, so the syntax is that
of Python 3.5: no f-strings, and annotations in quotes.
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

OLDEST_PYTHON = (3, 11)
WINDOWS = os.name == "nt"
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
STAMP = VENV / "presi-ready.json"

NO_VENV = """Python could not make a private environment in {venv}
If its venv or ensurepip module is missing, install it and run this again. On Debian and Ubuntu:
    sudo apt install python3-venv
Otherwise check that the folder can be written to and that the disk has room."""
NO_PACKAGES = """The packages that Presi needs could not be installed; pip's reason is above.
Set-up downloads them, so check the network connection (and any proxy), then run this again."""


class SetupError(Exception):
    """The environment can't be made. The message says what to do about it."""


def say(message: str) -> None:
    """Standard output is the game's alone, because programs read it."""
    sys.stderr.write(message + "\n")
    sys.stderr.flush()


def venv_python(venv: Path = VENV) -> Path:
    return venv / "Scripts" / "python.exe" if WINDOWS else venv / "bin" / "python"


def succeeds(command: "list[str]") -> bool:
    """Run one step of the set-up, with its output on standard error."""
    try:
        return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0
    except OSError as error:
        say(str(error))
        return False


def fingerprint() -> "dict[str, str]":
    """What an environment was made for. It holds absolute paths, so a move spoils it."""
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    return {"root": str(ROOT), "project": project}


def read_stamp() -> "dict[str, str]":
    """The stamp is written last, so an environment without one is half made."""
    try:
        stamp = json.loads(STAMP.read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return {}
    return stamp if isinstance(stamp, dict) else {}


def make_environment(venv: Path = VENV) -> None:
    say("Presi: making a private environment in {}".format(venv))
    if venv.is_symlink():
        venv.unlink()
    shutil.rmtree(venv, ignore_errors=True)
    # This script may have been started by the very environment that was just removed.
    python = getattr(sys, "_base_executable", sys.executable)
    if not succeeds([python, "-m", "venv", str(venv)]):
        raise SetupError(NO_VENV.format(venv=venv))


def install(venv: Path, extras: "list[str]", *options: str) -> None:
    target = str(ROOT) + ("[{}]".format(",".join(extras)) if extras else "")
    pip = [str(venv_python(venv)), "-m", "pip", "install", "--disable-pip-version-check"]
    if not succeeds([*pip, *options, target]):
        raise SetupError(NO_PACKAGES)


def prepare(*extras: str) -> str:
    """Make or mend the environment, with these extras of pyproject.toml. Returns its Python."""
    stamp, wanted, python = read_stamp(), fingerprint(), venv_python()
    installed = set(str(stamp.get("extras", "")).split())
    usable = stamp.get("root") == wanted["root"] and python.exists()
    if usable and stamp.get("project") == wanted["project"] and installed.issuperset(extras):
        return str(python)
    if not (usable and succeeds([str(python), "-c", "import pip"])):
        make_environment()
    # If pip fails the old stamp stays, so a game that worked still opens without the network.
    needed = sorted(installed.union(extras))
    say("Presi: installing packages, which needs the network. Later starts skip this.")
    install(VENV, needed, "--editable")
    STAMP.write_text(json.dumps(dict(wanted, extras=" ".join(needed))), encoding="utf-8")
    say("Presi: ready.")
    return str(python)


def hand_over(command: "list[str]") -> int:
    """Become `command`, so that signals and the exit code are its own. Windows can only wait."""
    if not WINDOWS:
        os.execv(command[0], command)
    return subprocess.call(command)


def play(arguments: "list[str]") -> int:
    # -P keeps files in the current folder from being imported in place of the game's.
    return hand_over([prepare(), "-P", "-m", "presi_desktop", *arguments])


def under_wine(arguments: "list[str]") -> bool:
    """On Windows itself, --windows asks for nothing more."""
    return "--windows" in arguments and not WINDOWS


def test(arguments: "list[str]") -> int:
    wine = under_wine(arguments)
    arguments = [word for word in arguments if word != "--windows"]
    # With no path, pytest would search the current folder, wherever that is.
    if not any(word and Path(word.split("::")[0]).exists() for word in arguments):
        os.chdir(ROOT)
    if wine:
        return recipe(prepare(), "wine", ["test", *arguments])
    pytest = ["-P", "-m", "pytest", "-n", "auto", "--dist", "worksteal"]
    return hand_over([prepare("test", "train"), *pytest, *arguments])


def lint(arguments: "list[str]") -> int:
    if arguments:
        say("lint takes no arguments.")
        return 2
    tools = Path(prepare("lint", "train")).parent
    checks = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
    codes = [subprocess.call([str(tools / tool), *rest], cwd=ROOT) for tool, *rest in checks]
    return int(any(codes))


def recipe(python: str, module: str, arguments: "list[str]") -> int:
    """Run a module of this folder, which may import the game and its tests."""
    os.environ["PYTHONPATH"] = os.pathsep.join([str(ROOT / "build"), str(ROOT)])
    return hand_over([python, "-P", "-m", module, *arguments])


def train(arguments: "list[str]") -> int:
    if arguments[:1] in (["value"], ["habits"]):
        return recipe(prepare("train"), "training." + arguments[0], arguments[1:])
    return recipe(prepare("train"), "training.train", arguments)


def mine(arguments: "list[str]") -> int:
    return recipe(prepare(), "puzzling", arguments)


def translate(arguments: "list[str]") -> int:
    return recipe(prepare("test"), "translating", arguments)


def pictures(arguments: "list[str]") -> int:
    return recipe(prepare("pictures"), "pictures", arguments)


def sounds(arguments: "list[str]") -> int:
    return recipe(prepare("sounds"), "sounds", arguments)


def bundle(arguments: "list[str]") -> int:
    """PyInstaller packs whatever it can import, so each build has a new environment."""
    if arguments not in ([], ["--windows"]):
        say("bundle takes no arguments but --windows.")
        return 2
    if under_wine(arguments):
        return recipe(prepare(), "wine", ["bundle"])
    with tempfile.TemporaryDirectory(prefix="presi-bundle-") as work:
        venv, pins = Path(work, "venv"), ROOT / "build" / "bundling" / "constraints.txt"
        make_environment(venv)
        install(venv, ["bundle"], "--quiet", "--no-compile", "--constraint", str(pins))
        say("Presi: making the bundle.")
        command = [str(venv_python(venv)), "-B", "-P", "-m", "bundling", work, str(ROOT / "dist")]
        settings = {"PYTHONPATH": str(ROOT / "build"), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        return subprocess.call(command, env=dict(os.environ, **settings))


VERBS = {
    verb.__name__: verb for verb in (test, lint, bundle, train, mine, translate, pictures, sounds)
}


def main(arguments: "list[str]") -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        say(
            "Presi needs Python {}.{} or later, and this is Python {}.{}. "
            "Install a newer one from python.org and run this with it.".format(
                *(OLDEST_PYTHON + sys.version_info[:2])
            )
        )
        return 1
    try:
        if arguments and arguments[0] in VERBS:
            return VERBS[arguments[0]](arguments[1:])
        return play(arguments)
    except SetupError as error:
        say("\n" + str(error))
        return 1
    except OSError as error:
        say("Presi could not start: {}\nDelete {} and run this again.".format(error, VENV))
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
