"""``presi simulate``: bots against bots, with no window."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from ..bots import BASELINES, LEVELS
from ..bots.arena import Contest, Report, simulate
from .arguments import chosen_rules, declare_rules, how_many, names, whole_number
from .progress import progress_bar

HELP = "play bots against each other, with no window"
_BOTS = LEVELS + BASELINES
_USUAL_ROUNDS = 1000


def declare(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--bots",
        metavar="LIST",
        required=True,
        help=f"one for each seat, with commas between: {', '.join(_BOTS)}",
    )
    length = parser.add_mutually_exclusive_group()
    length.add_argument(
        "--rounds",
        type=how_many,
        metavar="N",
        help="play N first rounds, rounded up so that each deal is played once from every seat "
        f"(default: {_USUAL_ROUNDS})",
    )
    length.add_argument("--matches", type=how_many, metavar="N", help="play whole matches instead")
    parser.add_argument(
        "--seed", type=whole_number, default=0, metavar="N", help="choose other deals (default: 0)"
    )
    parser.add_argument("--json", action="store_true", help="print the results as JSON")
    declare_rules(parser)


def run(arguments: Namespace) -> int:
    levels = tuple(names("--bots", arguments.bots, _BOTS))
    rules = chosen_rules(arguments).rules
    contest = Contest(rules, levels, arguments.seed, whole_matches=arguments.matches is not None)
    with progress_bar() as progress:
        report = simulate(contest, arguments.matches or arguments.rounds or _USUAL_ROUNDS, progress)
    print(_json(report) if arguments.json else _table(report))
    return 0


def _json(report: Report) -> str:
    def present(fields: list[tuple[str, object]]) -> dict[str, object]:
        return {name: value for name, value in fields if value is not None}

    return json.dumps(asdict(report, dict_factory=present), indent=2)


def _table(report: Report) -> str:
    titles = [title.replace("_", " ").title() for title in report.bots[0].titles]
    won = [] if report.matches is None else ["Matches won"]
    rows = [["Bot", "Mean place", "95% interval", *titles, *won]]
    for score in report.bots:
        shares = [*score.titles.values(), score.matches_won]
        low, high = score.interval
        rows.append([score.level, f"{score.mean_place:.2f}", f"{low:.2f} to {high:.2f}"])
        rows[-1] += [f"{share:.1%}" for share in shares if share is not None]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = ["  ".join([row[0].ljust(first), *map(str.rjust, row[1:], widths)]) for row in rows]
    played = "first rounds" if report.matches is None else f"rounds in {report.matches} matches"
    return "\n".join([f"{report.rounds} {played}; place 1 is best.", "", *lines])
