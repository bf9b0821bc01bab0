"""The ``presi`` command. A subcommand is a module with `declare` and `run`; see `_commands`."""

import io
import multiprocessing
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

from ..rules import Problem
from . import play
from .arguments import Parser

BAD_USAGE = 2
# What a shell reports for a program ended by SIGINT and by SIGPIPE.
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit code."""
    multiprocessing.freeze_support()
    _mend_streams()
    try:
        code = _run(argv)
        sys.stdout.flush()
    except Problem as problem:
        print(f"presi: {_one_line(str(problem))}", file=sys.stderr)
        return BAD_USAGE
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return code


def _mend_streams() -> None:
    """Make it safe to print anything. A program with no console starts with no streams."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _commands() -> dict[str, ModuleType]:
    """Imported only now, so that a double-click doesn't wait for them."""
    from . import history, replay, review, rules, shortcut, simulate

    modules = (play, simulate, rules, history, replay, review, shortcut)
    return {module.__name__.rpartition(".")[2]: module for module in modules}


def _run(argv: Sequence[str] | None) -> int:
    if not (sys.argv[1:] if argv is None else argv):
        return play.open_menu()
    try:
        arguments = _parser().parse_args(argv)
    except SystemExit:  # after --help or --version; errors are raised as problems
        return 0
    if arguments.command is None:
        return play.open_menu()
    code: int = _commands()[arguments.command].run(arguments)
    return code


def _parser() -> Parser:
    parser = Parser(
        prog="presi",
        description="The card game President. With no command, opens the menu.",
        epilog="'presi COMMAND --help' tells more about a command.",
    )
    parser.add_argument("--version", action="version", version=f"presi {_version()}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    for name, command in _commands().items():
        command.declare(commands.add_parser(name, help=command.HELP, description=command.HELP))
    return parser


def _version() -> str:
    from importlib.metadata import PackageNotFoundError, version

    try:
        return version("presi-desktop")
    except PackageNotFoundError:
        return "(not installed)"


def _one_line(text: str) -> str:
    """Line breaks and terminal codes in what somebody typed are shown, not obeyed."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)
