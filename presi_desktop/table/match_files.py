"""Matches as files that people send each other."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass

from presi_desktop.rules import Match, Problem, Record, RecordError
from presi_desktop.rules.errors import N_
from presi_desktop.rules.record import LARGEST_OWN_RECORD, LARGEST_RECORD, check_size, load_document
from presi_desktop.storage.history.unsaved import Unsaved, found_in
from presi_desktop.storage.settings.json_files import decode, read_start

from .replay import finished_part


@dataclass(frozen=True, slots=True)
class MatchFile:
    match: Match
    unsaved: Unsaved | None  # if the game exported it because it could not be saved


def read_match_file(path: str | os.PathLike[str]) -> Match:
    """Read a record. Raises RecordError, with the file's name and any valid part."""
    return load_match_file(path, lambda share: None, to_put_back=False).match


def load_match_file(
    path: str | os.PathLike[str], progress: Callable[[float], None], to_put_back: bool = True
) -> MatchFile:
    """Read and replay a record. Raises as `read_match_file` does."""
    try:
        data = read_start(path, LARGEST_RECORD + 1)
        if len(data) > LARGEST_RECORD:
            beginning = decode(data[:1024])
            check_size(beginning, len(data))
            data = read_start(path, LARGEST_OWN_RECORD + 1)
            check_size(beginning, len(data))
        text = decode(data)
        del data  # Each copy may take 200 MB.
        document = load_document(text)
        del text
        match = Match.from_record(Record.from_document(document), progress)
        unsaved = found_in(document, match) if to_put_back else None
        if not (match.rounds_dealt or unsaved):
            raise Problem(N_("No round of this match has been played."))
    except Problem as problem:
        error = RecordError(N_("{file}: {problem}"), file=os.fspath(path), problem=problem)
        partial = problem.partial if isinstance(problem, RecordError) else None
        error.partial = partial if partial and partial.rounds_dealt else None
        raise error from None
    return MatchFile(match, unsaved)


def export_text(match: Match, secret: bool = False) -> str:
    """Only the finished rounds, and the deal number only if it is over and not `secret`."""
    document = finished_part(match).record().to_document()
    if secret or match.winner is None:
        del document["seed"]
    return json.dumps(document, indent=1) + "\n"
