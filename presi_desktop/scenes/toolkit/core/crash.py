"""What happens after an exception that nobody expected."""

import platform
import time
import traceback
from pathlib import Path

import pygame

from presi_desktop.rules import Problem
from presi_desktop.storage.files import data_folder
from presi_desktop.text import _


def report_crash(error: BaseException) -> str:
    """Add the error to a log beside the player's data. Returns what to tell them."""
    path = _write_log(error)
    if path is None:
        traceback.print_exception(error)
        return _("Presi ran into a fault of its own, and could not write a log: {cause}").format(
            cause=repr(error)
        )
    return _(
        "Presi ran into a fault of its own. If you were in a match, Continue takes you back to it. "
        "The details are in {path}"
    ).format(path=path)


def _write_log(error: BaseException) -> Path | None:
    versions = f"Python {platform.python_version()}, pygame-ce {pygame.__version__}"
    try:
        path = data_folder() / "crash.log"
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            print(time.strftime("%Y-%m-%d %H:%M:%S"), versions, platform.system(), file=log)
            print("".join(traceback.format_exception(error)), file=log)
    except (OSError, Problem):
        return None
    return path
