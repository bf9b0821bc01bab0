"""What `test --windows` and `bundle --windows` of build/run.py do on Linux."""

import os
import signal
import sys
import tempfile
from contextlib import nullcontext
from pathlib import Path

from bundling import BundleError
from bundling.installer import find_makensis
from bundling.packing import deliver

from . import WineError, new_wine, virtual_display, windows_path, windows_python
from .cache import ROOT
from .python import make_python
from .tools import require

# The first program to need Wine's desktop starts it, and the desktop keeps that program's pipes
# open. Were that a program whose output a test reads, the test would wait for ever.
_PYTEST = """import ctypes, runpy
ctypes.windll.user32.GetDesktopWindow()
runpy.run_module("pytest", run_name="__main__", alter_sys=True)"""


def test(arguments: list[str]) -> int:
    require("wine", "wineserver")
    own = os.environ.get("DISPLAY")
    with nullcontext(own) if own else virtual_display() as display, new_wine(display) as wine:
        python = windows_python()
        colour = ["--color=yes"] if sys.stdout.isatty() else []
        pytest = ["-u", "-P", "-c", _PYTEST, "-n", "auto", *colour, *map(_for_windows, arguments)]
        return wine.start(python, *pytest, echo=True).wait(None).returncode


def bundle() -> int:
    require("wine", "wineserver")
    find_makensis()
    with tempfile.TemporaryDirectory(prefix="presi-bundle-") as folder:
        work = Path(folder)
        # PyInstaller packs whatever it can import, so each build has a new Python.
        python = make_python(work / "python", "bundle")
        print("Presi: making the bundle.", file=sys.stderr, flush=True)
        settings = {"PYTHONPATH": windows_path(ROOT / "build"), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        with new_wine(display="") as wine:
            command = ("-B", "-P", "-m", "bundling.freezing", work)
            if wine.start(python, *command, env=settings, echo=True).wait(None).returncode:
                return 1
        deliver(work / "Presi", ROOT / "dist", "windows", "amd64")
    return 0


def _for_windows(argument: str) -> str:
    """A path from Linux's root needs a drive. Any other is the same on both systems."""
    file, separator, test = argument.partition("::")
    return f"Z:{file}{separator}{test}" if file.startswith("/") else argument


def main(verb: str, *arguments: str) -> int:
    # As an exception, a request to end also stops Wine and Xvfb.
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    try:
        return bundle() if verb == "bundle" else test(list(arguments))
    except (WineError, BundleError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
