"""``presi history``: the stored matches, the last played first."""

import json
import time
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from ..storage.history import Entry, stored_entries
from ..storage.typed_text import printable
from ..text.players import distinct_names, seat_name

HELP = "list the stored matches"


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a list of JSON objects")


def run(arguments: Namespace) -> int:
    entries = stored_entries()
    if arguments.json:
        print(json.dumps(list(map(_document, entries)), indent=2))
    else:
        print("\n".join(map(_line, entries)) or "No matches yet.")
    return 0


def _document(entry: Entry) -> dict[str, object]:
    return asdict(entry) | {"seed": None if entry.seed_is_secret else entry.seed}


def _line(entry: Entry) -> str:
    names = distinct_names(entry.seats)
    winners = (seat_name(who, entry.winner or 0) for who in entry.winners)
    parts = (
        time.strftime("%Y-%m-%d %H:%M", time.localtime(entry.updated)),
        printable(entry.rules_name),
        ", ".join(f"{name} {score}" for name, score in zip(names, entry.scores, strict=True)),
        f"rounds: {entry.rounds}, moves: {entry.moves}",
        "unfinished" if entry.winner is None else "won by " + " & ".join(winners),
    )
    return " | ".join(filter(None, parts))
