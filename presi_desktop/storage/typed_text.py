"""Making typed text safe to edit, compare and draw, whatever was pasted into it."""

import re
import unicodedata
from itertools import groupby, islice, takewhile
from typing import Literal

# Unicode's own limit for "stream-safe" text. Normalising takes quadratic time in a longer run.
_MOST_MARKS = 30
_HALF_WIDTH_MARKS = "\uff9e\uff9f"  # letters that normalise to marks
_LONGEST_LINE = 4096  # a path's limit, and far more than fits on a screen
JOINERS = "\u200c\u200d"
# A joiner is part of the spelling after an Arabic or Devanagari letter, and noise anywhere else.
_STRAY_JOINER = re.compile(f"(?<![\u0620-\u06d3\u0900-\u097f])[{JOINERS}]")


def normalised(text: str, form: Literal["NFC", "NFKC"] = "NFC") -> str:
    """`text` in a Unicode normal form, with any endless run of combining marks cut short."""
    if text.isascii():
        return text
    runs = groupby(text, _is_mark)
    kept = ("".join(islice(run, _MOST_MARKS if marks else None)) for marks, run in runs)
    return unicodedata.normalize(form, "".join(kept))


def without_formatting(text: str) -> str:
    """`text` without invisible formatting characters, which often come with pasted text."""
    return "".join(c for c in text if unicodedata.category(c) != "Cf")


def printable(text: str) -> str:
    """`text` on one line, without the invisible characters that fonts can't draw."""
    if text.isascii() and text.isprintable():
        return text[:_LONGEST_LINE]
    spaced = (" " if c.isspace() else c for c in _STRAY_JOINER.sub("", text[:_LONGEST_LINE]))
    return normalised("".join(filter(_is_visible, spaced)))


def typeable(text: str) -> str:
    """What a text field keeps of `text`. Joiners stay, because they also hold emoji together."""
    kept = (c for c in text if c.isprintable() or c.isspace() or c in JOINERS)
    return "".join(" " if c.isspace() else c for c in kept)


def search_key(text: str) -> str:
    """`text` without case or accents, so that typing "alv" finds "Álvaro"."""
    letters = unicodedata.normalize("NFKD", printable(text).casefold())
    return "".join(c for c in letters if not unicodedata.combining(c))


def word_around(text: str, index: int) -> tuple[int, int]:
    """The start and end of the word at `index`, or of the gap if it touches no word."""
    in_word = any(map(_is_in_word, text[max(0, index - 1) : index + 1]))
    return _skip(text, index, False, in_word), _skip(text, index, True, in_word)


def next_word_edge(text: str, index: int, forward: bool) -> int:
    """The end of the next word, or the start of the previous one."""
    return _skip(text, _skip(text, index, forward, in_word=False), forward, in_word=True)


def _skip(text: str, index: int, forward: bool, in_word: bool) -> int:
    ahead = text[index:] if forward else text[:index][::-1]
    count = len(list(takewhile(lambda c: _is_in_word(c) == in_word, ahead)))
    return index + count if forward else index - count


def _is_in_word(character: str) -> bool:
    return character.isalnum() or _is_mark(character) or character in "'’" + JOINERS


def _is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M" or character in _HALF_WIDTH_MARKS


def _is_visible(character: str) -> bool:
    if character in JOINERS:
        return True
    selects_variant = "\ufe00" <= character <= "\ufe0f"
    return unicodedata.category(character) not in ("Cc", "Cf", "Cs") and not selects_variant
