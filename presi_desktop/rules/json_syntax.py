"""Parsing JSON, with a cause that a person can act on when it is broken."""

import json
import re
from collections.abc import Callable
from typing import NoReturn

from .errors import N_, Problem, quote

JsonObject = dict[str, object]


def parse(text: str, made: Callable[[JsonObject], JsonObject] = lambda each: each) -> object:
    """The document in `text`. `made` may change each object as it is read. Raises Problem."""
    if "\0" in text:
        raise Problem(N_("It is not a text file."))
    if not text or text.isspace():
        raise Problem(N_("It is empty."))
    try:
        return json.loads(
            text,
            object_pairs_hook=lambda pairs: made(_without_repeats(pairs)),
            parse_float=_number,
            strict=False,
        )
    except json.JSONDecodeError as error:
        _refuse_syntax(text, error)


def _number(text: str) -> int | float:
    """Some tools write 3 as 3.0."""
    whole, _point, fraction = text.partition(".")
    return int(whole) if set(fraction) == {"0"} else float(text)


def _without_repeats(pairs: list[tuple[str, object]]) -> JsonObject:
    document: JsonObject = {}
    for key, value in pairs:
        if key in document:
            raise given_twice(key)
        document[key] = value
    return document


def given_twice(key: str) -> Problem:
    return Problem(N_("{name} is given twice. Keep one."), name=quote(key))


def _refuse_syntax(text: str, error: json.JSONDecodeError) -> NoReturn:
    before, after = text[: error.pos].rstrip(), text[error.pos : error.pos + 1000]
    at = error.pos
    if before.endswith(",") and after.startswith(("}", "]")):
        at, cause = len(before), N_("Line {line}: remove the comma after the last entry.")
    elif re.match(r",\s*[}\]]", after):  # Python 3.13 points at the comma itself.
        cause = N_("Line {line}: remove the comma after the last entry.")
    elif after.startswith(tuple("'‘’“”„")):
        cause = N_('Line {line}: JSON needs straight double quotes, like "this".')
    elif after.startswith(("//", "/*", "#")):
        cause = N_("Line {line}: JSON can't have comments.")
    elif not after:
        at, cause = len(before), N_("Line {line}: the JSON ends too soon.")
    else:
        cause = N_("Line {line}: the JSON is broken at {text}.")
    line = text.count("\n", 0, at) + 1
    raise Problem(cause, line=line, text=quote(after.partition("\n")[0].strip())) from None
