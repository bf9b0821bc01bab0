"""Matches as files that people send each other."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass

from presi_desktop.history.unsaved import Unsaved, found_in
from presi_desktop.rules import Match, Problem, Record, RecordError
from presi_desktop.rules.errors import N_
from presi_desktop.rules.record import LARGEST_OWN_RECORD, LARGEST_RECORD, check_size, load_document
from presi_desktop.settings.json_files import decode, read_start

from .replay import finished_part


@dataclass(frozen=True, slots=True)
class MatchFile:
    match: Match
    unsaved: Unsaved | None  # if the game exported it because it could not be saved


def read_match_file(path: str | os.PathLike[str]) -> Match:
    """Read a record. Raises RecordError, with the file's name and any valid part."""
    return load_match_file(path, lambda share: None).match


def load_match_file(path: str | os.PathLike[str], progress: Callable[[float], None]) -> MatchFile:
    """Read and replay a record. Raises as `read_match_file` does."""
    try:
        data = read_start(path, LARGEST_RECORD + 1)
        if len(data) > LARGEST_RECORD:
            beginning = decode(data[:1024])
            check_size(beginning, len(data))
            data = read_start(path, LARGEST_OWN_RECORD + 1)
            check_size(beginning, len(data))
        document = load_document(decode(data))
        match = Match.from_record(Record.from_document(document), progress)
        if not match.view(None).log:
            raise Problem(N_("No round of this match has been played."))
    except Problem as problem:
        error = RecordError(N_("{file}: {problem}"), file=os.fspath(path), problem=problem)
        partial = problem.partial if isinstance(problem, RecordError) else None
        error.partial = partial if partial and partial.view(None).log else None
        raise error from None
    return MatchFile(match, found_in(document, match))


def looks_like_match(path: str | os.PathLike[str]) -> bool:
    """Tells a match, even a damaged one, from a rule file."""
    try:
        start = decode(read_start(path, 16384))
    except Problem:
        return False
    return '"seats"' in start or ('"format"' in start and '"rules"' in start) or '"moves"' in start


def export_text(match: Match, secret: bool = False) -> str:
    """Only the finished rounds, and the deal number only if it is over and not `secret`."""
    document = finished_part(match).record().to_document()
    if secret or match.winner is None:
        del document["seed"]
    return json.dumps(document, indent=1) + "\n"
