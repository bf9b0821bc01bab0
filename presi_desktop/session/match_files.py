"""Matches as files that people send each other."""

import os

from presi_desktop.rules import Match, Problem, RecordError
from presi_desktop.rules.errors import N_
from presi_desktop.rules.record import LARGEST_RECORD
from presi_desktop.settings.json_files import decode, read_start


def read_match_file(path: str | os.PathLike[str]) -> Match:
    """Raises RecordError, which names the file and, where it can, offers the part that is sound."""
    try:
        data = read_start(path, LARGEST_RECORD + 1)
        if len(data) > LARGEST_RECORD:
            raise Problem(N_("This is too large to be a match (over 10 MB)."))
        match = Match.from_json(decode(data))
        if not match.view(None).log:
            raise Problem(N_("No round of this match has been played."))
    except Problem as problem:
        error = RecordError(N_("{file}: {problem}"), file=os.fspath(path), problem=problem)
        partial = problem.partial if isinstance(problem, RecordError) else None
        error.partial = partial if partial and partial.view(None).log else None
        raise error from None
    return match


def looks_like_match(path: str | os.PathLike[str]) -> bool:
    """Tells a match, even a damaged one, from a rule file."""
    try:
        start = decode(read_start(path, 16384))
    except Problem:
        return False
    return '"seats"' in start or ('"format"' in start and '"rules"' in start) or '"moves"' in start
