"""``presi replay``: watch a match from its file."""

from argparse import ArgumentParser, Namespace

from ..rules import RecordError
from ..rules.errors import N_, Problem
from ..table.match_files import read_match_file
from .opening import window

HELP = "watch a match from its file"


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a match, as History exports it")
    parser.add_argument(
        "--partial", action="store_true", help="if a move is at fault, watch the part before it"
    )


def run(arguments: Namespace) -> int:
    try:
        match = read_match_file(arguments.file)
    except RecordError as error:
        if error.partial is None:
            raise
        if not arguments.partial:
            offer = N_("{problem} Add --partial to watch the part before it.")
            raise Problem(offer, problem=error) from None
        match = error.partial
    code: int = window().replay(match)
    return code
