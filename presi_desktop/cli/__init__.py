"""The ``presi`` command: its entry point, and what becomes of errors and Ctrl+C."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TextIO

from .interrupts import INTERRUPTED, exiting_on_ctrl_c

BAD_USAGE = 2
PIPE_CLOSED = 141  # what a shell reports for a program ended by SIGPIPE


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit code."""
    with exiting_on_ctrl_c():
        from ..rules.errors import Problem
        from ..storage.system_errors import cause_of
        from .opening import open_menu

        if arguments := sys.argv[1:] if argv is None else argv:
            from .commands import run

    _make_streams_safe()
    try:
        code = run(arguments) if arguments else open_menu()
        sys.stdout.flush()
    except Problem as problem:
        _complain(str(problem))
        return BAD_USAGE
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:  # Commands turn the faults of other files into problems.
        _discard(sys.stdout)
        if error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL):
            return PIPE_CLOSED
        _complain(f"{error.filename or 'The output'} can't be written: {cause_of(error)}.")
        return BAD_USAGE
    return code


def _make_streams_safe() -> None:
    """Make it safe to print anything. A program with no console starts with no streams."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115, PTH123
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _complain(text: str) -> None:
    """Print an error on one line, with any line breaks and terminal codes escaped."""
    line = "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)
    try:
        print(f"presi: {line}", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Drop a broken stream, which Python would flush again at exit and report twice."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
