"""The ``presi`` command. A subcommand is a module with `declare` and `run`, named in `COMMANDS`."""

import io
import multiprocessing
import os
import sys
from collections.abc import Sequence
from importlib.metadata import PackageNotFoundError, version

from ..rules import Problem
from . import history, play, replay, review, rules, simulate
from .arguments import Parser

COMMANDS = {
    "play": play,
    "simulate": simulate,
    "rules": rules,
    "history": history,
    "replay": replay,
    "review": review,
}

BAD_USAGE = 2
# What a shell reports for a program ended by SIGINT and by SIGPIPE.
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit code."""
    multiprocessing.freeze_support()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        code = _run(argv)
        if sys.stdout is not None:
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


def _run(argv: Sequence[str] | None) -> int:
    try:
        arguments = _parser().parse_args(argv)
    except SystemExit:  # after --help or --version; errors are raised as problems
        return 0
    if arguments.command is None:
        return play.open_menu()
    code: int = COMMANDS[arguments.command].run(arguments)
    return code


def _parser() -> Parser:
    parser = Parser(
        prog="presi",
        description="The card game President. With no command, opens the menu.",
        epilog="'presi COMMAND --help' tells more about a command.",
    )
    parser.add_argument("--version", action="version", version=f"presi {_version()}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    for name, command in COMMANDS.items():
        command.declare(commands.add_parser(name, help=command.HELP, description=command.HELP))
    return parser


def _version() -> str:
    try:
        return version("presi-desktop")
    except PackageNotFoundError:
        return "(not installed)"


def _one_line(text: str) -> str:
    """Line breaks and terminal codes in what somebody typed are shown, not obeyed."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)
