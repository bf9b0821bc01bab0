"""``presi puzzles``: the puzzles that ship with the game."""

import json
from argparse import ArgumentParser, Namespace

from ..coach.puzzles.collection import Puzzle, shipped

HELP = "list the puzzles"


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print them with their solutions")


def run(arguments: Namespace) -> int:
    if arguments.json:
        print(json.dumps(list(map(_document, shipped())), indent=1))
    else:
        for number, each in enumerate(shipped(), 1):
            print(f"{number} | {each.id} | grade {each.grade} | {', '.join(each.ideas)}")
    return 0


def _document(puzzle: Puzzle) -> dict[str, object]:
    fields = {k: v for k, v in puzzle.to_document().items() if k not in ("deal", "moves")}
    return fields | {"record": puzzle.record.to_document()}
