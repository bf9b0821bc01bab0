"""``presi history``: the stored matches, the last played first."""

import json
import time
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from ..history import Entry, stored_entries
from ..text import printable
from ..wording.players import seat_names

HELP = "list the stored matches"


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a list of JSON objects")


def run(arguments: Namespace) -> int:
    entries = stored_entries()
    if arguments.json:
        print(json.dumps([asdict(entry) for entry in entries], indent=2))
    else:
        print("\n".join(map(_line, entries)) or "No matches yet.")
    return 0


def _line(entry: Entry) -> str:
    names = seat_names(entry.seats)
    parts = (
        time.strftime("%Y-%m-%d %H:%M", time.localtime(entry.updated)),
        printable(entry.rules_name),
        ", ".join(f"{name} {score}" for name, score in zip(names, entry.scores, strict=True)),
        f"rounds: {entry.rounds}, moves: {entry.moves}",
        "unfinished" if entry.winner is None else f"won by {names[entry.winner]}",
    )
    return " | ".join(filter(None, parts))
