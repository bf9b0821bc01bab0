"""``presi`` and ``presi play``, which open the window."""

import gc
import os
from argparse import ArgumentParser, Namespace
from types import ModuleType

from ..bots import BASELINES, LEVELS
from ..rules import HUMAN, Match, Rules
from ..storage.files import data_folder
from ..table.pacing import SPEEDS
from .arguments import chosen_rules, declare_rules, names, whole_number
from .interrupts import exiting_on_ctrl_c

HELP = "open straight at a table"
# A Linux desktop matches a window to its menu entry and icon by this name.
DESKTOP_NAME = "presi-desktop"
_ROLES = (HUMAN, *LEVELS, *BASELINES)
_USUAL_SEATS = 4


def declare(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seats",
        metavar="LIST",
        help=f"who sits clockwise, with commas between: {', '.join(_ROLES)} (default: a human "
        "and three normal bots). With no human, the match plays itself",
    )
    parser.add_argument("--speed", type=str.lower, choices=list(SPEEDS), help="the pace of play")
    parser.add_argument("--seed", type=whole_number, metavar="N", help="repeat the same deals")
    declare_rules(parser)


def run(arguments: Namespace) -> int:
    rule_file = chosen_rules(arguments)
    rules = rule_file.rules
    if arguments.seats is None:
        players = min(max(_USUAL_SEATS, rules.min_players), rules.max_players)
        roles = [HUMAN, *["normal"] * (players - 1)]
    else:
        roles = names("--seats", arguments.seats, _ROLES)
    Match(rules, len(roles))  # It refuses a bad number of seats before any window opens.
    name = rule_file.name or (rule_file.preset if rules == Rules.preset(rule_file.preset) else "")
    code: int = window().play(rules, roles, arguments.seed, arguments.speed, name)
    return code


def open_menu() -> int:
    code: int = window().run()
    return code


def before_pygame() -> None:
    """Settings that pygame reads as it is imported."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = DESKTOP_NAME


def window() -> ModuleType:
    """The app, imported only now, so that other commands and workers go without pygame."""
    data_folder()  # It refuses a bad PRESI_HOME before any window opens.
    before_pygame()
    gc.disable()  # Imports leave no garbage, and looking for some slows the launch.
    try:
        with exiting_on_ctrl_c():
            from .. import app
    finally:
        gc.enable()
    return app
