"""Names and values as people type them: case, stray spaces and quotes change nothing."""

import json

from presi_desktop.rules.options import NONE, Option, Value

from ..typed_text import normalised, without_formatting


def plain_word(typed: object) -> str:
    return "_".join(_visible(str(typed)).lower().replace("-", " ").split())


def plain_value(option: Option, value: object) -> Value:
    """The value of `option` that was meant. Raises Problem, with the allowed values."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, str):
        return option.parse(_visible(value).strip())
    if option.standard and isinstance(value, list):
        return option.standard(
            [_visible(each) if isinstance(each, str) else each for each in value]
        )
    if (value is None and NONE in option.values) or (
        option.standard and (value is None or value is False)
    ):
        return option.values[0]
    if value is False and (words := [word for word in ("no", "off") if word in option.values]):
        return words[0]
    return option.standard(value) if option.standard else option.parse(json.dumps(value))


def _visible(text: str) -> str:
    return without_formatting(normalised(text, "NFKC"))
