"""``presi play``, which opens the window at a table."""

from argparse import ArgumentParser, Namespace

from ..bots import BASELINES, LEVELS
from ..rules import HUMAN, Match, Rules
from ..table.pacing import SPEEDS
from .arguments import chosen_rules, declare_rules, names, whole_number
from .opening import window

HELP = "open straight at a table"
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
