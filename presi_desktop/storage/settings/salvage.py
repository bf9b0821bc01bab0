"""The entries that can still be made out in a JSON object that is broken or cut short."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from .json_files import DEEPEST

# A comment; text in any quotes; a quote left open; a bare word; or a mark.
_TOKEN = re.compile(
    r"""(?://|\#).*|["“„](?:[^"“”\\\n]|\\.)*+["“”]|['‘][^'‘’\n]*+['’]"""
    r"""|["“„'‘].*|[\w.+-]+|[\[\]{}:]"""
)
_MOST_TOKENS = 5000  # A full file has about 150.
_CLOSING = {'"': '"“”', "“": '"“”', "„": '"“”', "'": "'’", "‘": "'’"}


def salvage(text: str) -> list[tuple[str, object]]:
    """Read what entries there are.

    Commas are ignored, and brackets left open are closed. Unquoted values are read as text.
    """
    found = islice(_TOKEN.finditer(text), _MOST_TOKENS)
    # A bare word at the very end may be the 7 of a 70.
    whole = (each[0] for each in found if each.end() < len(text) or not each[0][0].isalnum())
    tokens = (token for token in whole if not token.startswith(("//", "#")))
    entries: list[tuple[str, object]] = []
    while part := _entries(tokens, 0):  # again, after a brace that closes too early
        entries += part
    return entries


def _entries(tokens: Iterator[str], depth: int) -> list[tuple[str, object]]:
    entries: list[tuple[str, object]] = []
    key = None
    for token in tokens:
        if token == "}":
            break
        if token != ":":
            key = _scalar(token)
        elif key is not None:
            if (value := _value(next(tokens, "}"), tokens, depth + 1)) is not None:
                entries.append((key, value))
            key = None
    return entries


def _value(token: str, tokens: Iterator[str], depth: int) -> object:
    if depth > DEEPEST:
        return None
    if token == "{":
        return dict(_entries(tokens, depth))
    if token == "[":
        inside = iter(lambda: next(tokens, "]"), "]")
        return [item for each in inside if (item := _value(each, tokens, depth + 1))]
    return _scalar(token)


def _scalar(token: str) -> str | None:
    if token[0] not in _CLOSING:
        return None if token in "[]{}:" else token
    if len(token) > 1 and token[-1] in _CLOSING[token[0]]:
        with suppress(ValueError):
            return str(json.loads(f'"{token[1:-1]}"', strict=False))
    return None
