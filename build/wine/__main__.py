"""What `python3 build/run.py test --windows` does on Linux."""

import os
import signal
import sys
from contextlib import nullcontext

from . import WineError, new_wine, virtual_display, windows_python
from .tools import require

# The first program to need Wine's desktop starts it, and the desktop keeps that program's pipes
# open. Were that a program whose output a test reads, the test would wait for ever.
_PYTEST = """import ctypes, runpy
ctypes.windll.user32.GetDesktopWindow()
runpy.run_module("pytest", run_name="__main__", alter_sys=True)"""


def test(arguments: list[str]) -> int:
    require("wine", "wineserver")
    python = windows_python()
    own = os.environ.get("DISPLAY")
    with nullcontext(own) if own else virtual_display() as display, new_wine(display) as wine:
        colour = ["--color=yes"] if sys.stdout.isatty() else []
        pytest = ["-u", "-P", "-c", _PYTEST, "-n", "auto", *colour, *map(_for_windows, arguments)]
        return wine.start(python, *pytest, echo=True).wait(None).returncode


def _for_windows(argument: str) -> str:
    """A path from Linux's root needs a drive. Any other is the same on both systems."""
    file, separator, test = argument.partition("::")
    return f"Z:{file}{separator}{test}" if file.startswith("/") else argument


def main(verb: str, *arguments: str) -> int:
    # As an exception, a request to end also stops Wine and Xvfb.
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    try:
        return {"test": test}[verb](list(arguments))
    except WineError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
