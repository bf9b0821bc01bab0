"""JSON as people really save it: in any common encoding, and refused with a cause when broken."""

import codecs
import errno
import json
import os
import re
import stat
from contextlib import suppress
from pathlib import Path

from presi_desktop.rules import json_syntax
from presi_desktop.rules.errors import N_, Problem, quote

from ..system_errors import cause_of

LARGEST_FILE = 1024 * 1024  # bytes
DEEPEST = 20  # Far beyond any file of ours, and far within Python's stack.
_LONGEST_NUMBER = 100  # digits

# A string (even one that never ends, which keeps the scan linear), a bracket, or a bad number.
_TOKEN = re.compile(
    rf'"(?:[^"\\]|\\.?)*+"?|[\[\]{{}}]|NaN|Infinity|\d{{{_LONGEST_NUMBER},}}', re.DOTALL
)
# Outside strings: spaces that come from pasting, and Python's or a spreadsheet's TRUE.
_LOOSE = re.compile(r'"(?:[^"\\]|\\.?)*+"?|[^\S\n]|[\u200b\ufeff]|\b(?i:true|false)\b', re.DOTALL)
_ENOUGH_TO_TELL = 16_384  # bytes
# Keys with the bracket that follows them, so that no name or mistyped option is taken for one.
_MATCH_KEY = re.compile(r'(?<!\\)"(?:rules"\s*:\s*\{|(?:rounds|deal|moves)"\s*:\s*\[)')


def read_json(path: str | os.PathLike[str]) -> object:
    """The document in a file. Raises Problem, to which the caller adds the file's name."""
    return parse_json(read_start(path, LARGEST_FILE + 1))


def read_start(path: str | os.PathLike[str], most: int) -> bytes:
    """Up to `most` bytes of an ordinary file. Raises Problem."""
    try:
        # Looking first, because opening a pipe would wait for ever.
        mode = Path(path).stat().st_mode
        if stat.S_ISDIR(mode):
            raise Problem(N_("It is a folder, not a file."))
        if not stat.S_ISREG(mode):
            raise Problem(N_("It is a pipe or a device, not an ordinary file."))
        with Path(path).open("rb") as file:
            return file.read(most)
    except Problem:
        raise
    except (FileNotFoundError, NotADirectoryError, ValueError):  # ValueError: an impossible name
        raise Problem(N_("There is no such file.")) from None
    except OSError as error:
        if error.errno == errno.EINVAL:  # Windows' answer to an impossible name
            raise Problem(N_("There is no such file.")) from None
        raise Problem(N_("It can't be read: {cause}."), cause=cause_of(error)) from None


def parse_json(data: bytes) -> object:
    """The document in `data`. Raises Problem, with the line where there is one."""
    if len(data) > LARGEST_FILE:
        raise Problem(N_("It is larger than 1 MB."))
    text = _LOOSE.sub(_tidy, re.sub("\r\n?", "\n", decode(data)))
    if "\0" not in text:
        _check_tokens(text)
    return json_syntax.parse(text)


def decode(data: bytes) -> str:
    """By rule, since a statistical detector takes some short UTF-8 files for Windows-1252."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        # Older Windows editors save "ANSI", which in the West is this.
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def _tidy(found: re.Match[str]) -> str:
    token = found[0]
    return token if token[0] == '"' else token.lower() if token.isalpha() else " "


def _check_tokens(text: str) -> None:
    depth = 0
    for found in _TOKEN.finditer(text):
        token = found[0]
        depth += (token in "[{") - (token in "]}")
        if depth > DEEPEST:
            raise Problem(N_("It is nested more than {depth} levels deep."), depth=DEEPEST)
        if token[0] not in '"[]{}':
            raise Problem(
                N_("Line {line}: {value} is not a number that can be used."),
                line=text.count("\n", 0, found.start()) + 1,
                value=quote(token),
            )


def looks_like_match(path: str | os.PathLike[str]) -> bool:
    """Tell a match from a rule file by how it begins, even if it is damaged."""
    with suppress(Problem):
        return _MATCH_KEY.search(decode(read_start(path, _ENOUGH_TO_TELL))) is not None
    return False
