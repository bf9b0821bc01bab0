#!/usr/bin/env python3
"""Run Presi from a checkout, in a private environment that is made on first use.

    python3 build/run.py                 open the game
    python3 build/run.py launch          open it and return at once, as the launchers do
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

import os
import subprocess
import sys
import tempfile
from pathlib import Path

OLDEST_PYTHON = (3, 11)

if sys.version_info[:2] < OLDEST_PYTHON:
    sys.exit(
        "Presi needs Python {}.{} or later, and this is Python {}.{}. "
        "Install a newer one from python.org and run this with it.".format(
            *(OLDEST_PYTHON + sys.version_info[:2])
        )
    )
else:
    sys.path.insert(0, str(Path(__file__).resolve().parent))  # PYTHONSAFEPATH leaves it out.
    from detaching import detach
    from environments import prepare, ready_python
    from installing import ROOT, WINDOWS, SetupError, install, make_venv, say, venv_python


def hand_over(command: "list[str]") -> int:
    """Become `command`, so that signals and the exit code are its own. Windows can only wait."""
    if not WINDOWS:
        os.execv(command[0], command)
    return subprocess.call(command)


def play(arguments: "list[str]") -> int:
    # -P keeps files in the current folder from being imported in place of the game's.
    return hand_over([prepare(), "-P", "-m", "presi_desktop", *arguments])


def launch(arguments: "list[str]") -> int:
    """With --if-ready, fail rather than begin a set-up that nobody would see."""
    if arguments not in ([], ["--if-ready"]):
        say("launch takes no arguments but --if-ready.")
        return 2
    found = ready_python() if arguments else prepare()
    if found is None:
        return 1
    detach(Path(found))
    return 0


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
    # Not the tools' own scripts, which stop working when the folder is moved.
    imports = "from importlinter.cli import lint_imports_command; lint_imports_command()"
    ruff = ["-m", "ruff"]
    checks = [[*ruff, "check"], [*ruff, "format", "--check"], ["-m", "mypy"], ["-c", imports]]
    program = prepare("lint", "train")
    codes = [subprocess.call([program, *check], cwd=ROOT) for check in checks]
    return int(any(codes))


def recipe(program: str, module: str, arguments: "list[str]") -> int:
    """Run a module of this folder, which may import the game and its tests."""
    os.environ["PYTHONPATH"] = os.pathsep.join([str(ROOT / "build"), str(ROOT)])
    return hand_over([program, "-P", "-m", module, *arguments])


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
        make_venv(venv)
        install(venv, ["bundle"], "--quiet", "--no-compile", "--constraint", str(pins))
        say("Presi: making the bundle.")
        command = [str(venv_python(venv)), "-B", "-P", "-m", "bundling", work, str(ROOT / "dist")]
        settings = {"PYTHONPATH": str(ROOT / "build"), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        return subprocess.call(command, env=dict(os.environ, **settings))


VERBS = {
    verb.__name__: verb
    for verb in (launch, test, lint, bundle, train, mine, translate, pictures, sounds)
}


def main(arguments: "list[str]") -> int:
    try:
        if arguments and arguments[0] in VERBS:
            return VERBS[arguments[0]](arguments[1:])
        return play(arguments)
    except SetupError as error:
        say("\n" + str(error))
        return 1
    except OSError as error:
        say("Presi could not start: {}".format(error))
        say("Check that {} can be written to, and that the disk has room.".format(ROOT))
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
