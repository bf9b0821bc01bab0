"""Telling a match's file from a rule file by how it begins, even if it is damaged."""

import os
import re
from contextlib import suppress

from presi_desktop.rules.errors import Problem

from .json_files import decode, read_start

_ENOUGH = 16_384  # bytes
# Keys with the bracket that follows them, so that no name or mistyped option is taken for one.
_MATCH_KEY = re.compile(r'(?<!\\)"(?:rules"\s*:\s*\{|(?:rounds|deal|moves)"\s*:\s*\[)')


def looks_like_match(path: str | os.PathLike[str]) -> bool:
    with suppress(Problem):
        return _MATCH_KEY.search(decode(read_start(path, _ENOUGH))) is not None
    return False
