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
            print(f"{number} | {each.id} | grade {each.grade} | {each.idea}")
    return 0


def _document(puzzle: Puzzle) -> dict[str, object]:
    left_out = ("deal", "moves", "idea", "twists")
    fields = {k: v for k, v in puzzle.to_document().items() if k not in left_out}
    record = puzzle.record.to_document()
    return fields | {"ideas": [puzzle.idea], "pack": puzzle.pack_key, "record": record}
