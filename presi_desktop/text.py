"""Making typed text safe to compare and to draw, whatever was pasted into it."""

import unicodedata
from itertools import groupby, islice
from typing import Literal

# Unicode's own limit for "stream-safe" text. Normalising takes quadratic time in a longer run.
_MOST_MARKS = 30
_HALF_WIDTH_MARKS = "\uff9e\uff9f"  # letters that normalise to marks
_LONGEST_LINE = 4096  # a path's limit, and far more than fits on a screen


def normalised(text: str, form: Literal["NFC", "NFKC"] = "NFC") -> str:
    """`text` in a Unicode normal form, with any endless run of combining marks cut short."""
    if text.isascii():
        return text
    runs = groupby(text, _is_mark)
    kept = ("".join(islice(run, _MOST_MARKS if marks else None)) for marks, run in runs)
    return unicodedata.normalize(form, "".join(kept))


def without_formatting(text: str) -> str:
    """Without the invisible marks that pasting brings along."""
    return "".join(c for c in text if unicodedata.category(c) != "Cf")


def printable(text: str) -> str:
    """`text` on one line, without the invisible characters that fonts choke on."""
    spaced = (" " if c.isspace() else c for c in text[:_LONGEST_LINE])
    return normalised("".join(filter(_is_visible, spaced)))


def _is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M" or character in _HALF_WIDTH_MARKS


def _is_visible(character: str) -> bool:
    selects_variant = "\ufe00" <= character <= "\ufe0f"
    return unicodedata.category(character) not in ("Cc", "Cf", "Cs") and not selects_variant
