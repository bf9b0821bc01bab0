"""The subcommands. Each is a module with `HELP`, `declare` and `run`."""

from collections.abc import Sequence
from types import ModuleType

from .arguments import Parser
from .interrupts import exiting_on_ctrl_c
from .opening import open_menu


def run(argv: Sequence[str]) -> int:
    with exiting_on_ctrl_c():
        parser = _parser()
    try:
        arguments = parser.parse_args(argv)
    except SystemExit:  # after --help or --version; errors are raised as problems
        return 0
    if arguments.command is None:
        return open_menu()
    code: int = _commands()[arguments.command].run(arguments)
    return code


def _commands() -> dict[str, ModuleType]:
    """The subcommands, imported late so that Ctrl+C can interrupt that quietly."""
    from . import history, play, puzzles, replay, review, rules, shortcut, simulate

    modules = (play, simulate, rules, history, replay, review, puzzles, shortcut)
    return {module.__name__.rpartition(".")[2]: module for module in modules}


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
