"""Splits a line into runs that SDL can draw, each in one font and one direction.

Every language of the interface reads from left to right, so right-to-left text is always a name or
a phrase inside a left-to-right line. Unicode's bidirectional algorithm would let such a name
capture what follows it: the 2 of "gave NAME 2 cards", or the next name of a list. Here a
right-to-left stretch ends at its last letter.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from presi_desktop.storage.typed_text import JOINERS, printable

from .fonts import MAIN, Typeface, typeface_of

_EMOJI = range(0x1F000, 0x1FB00)
_PUNCTUATION_OF_NAMES = "-_'’\"&،؟"
# These match a line's pattern, in which R is a right-to-left letter, L another letter, 0 a digit
# and a space anything that may join two words of a name.
_IN_A_SENTENCE = re.compile(r"R(?:[R0 ]*R|0| *\([R0 ]*\))*…?")
_ON_ITS_OWN = re.compile(r"R(?:[R0 .]*[R0]| *\([R0 ]*\))*…?")


class Run(NamedTuple):
    text: str
    start: int  # its index in the `printable` form of the line
    typeface: Typeface


def runs(text: str) -> list[Run]:
    """In the order in which they appear, from the left."""
    text = printable(text)
    if text.isascii():
        return [Run(text, 0, MAIN)]
    text = "".join(map(_drawable, text))
    pattern = _pattern(text)
    found: list[Run] = []
    done = 0
    for stretch in (_IN_A_SENTENCE if "L" in pattern else _ON_ITS_OWN).finditer(pattern):
        start, end = stretch.span()
        found += _split(text[done:start], done, [False] * (start - done))
        backward = [kind != "0" for kind in stretch[0]]  # Numbers always read from the left.
        found += reversed(list(_split(text[start:end], start, backward)))
        done = end
    return [*found, *_split(text[done:], done, [False] * (len(text) - done))]


def _drawable(character: str) -> str:
    """Where the system has no font for an emoji, a star looks better than the empty box."""
    is_emoji = ord(character) in _EMOJI or character == "❤"
    return "★" if is_emoji and not typeface_of(character).borrowed else character


def _pattern(text: str) -> str:
    kinds: list[str] = []
    for character in text:
        direction = unicodedata.bidirectional(character)
        if kinds and (direction == "NSM" or character in JOINERS):
            kinds.append(kinds[-1] if kinds[-1] in "RL" else "?")
        elif character.isspace() or character in _PUNCTUATION_OF_NAMES:
            kinds.append(" ")
        elif character in "().…":
            kinds.append(character)
        else:
            kinds.append({"R": "R", "AL": "R", "L": "L", "EN": "0", "AN": "0"}.get(direction, "?"))
    return "".join(kinds)


def _split(text: str, start: int, backward: list[bool]) -> Iterator[Run]:
    """One run for each change of font or direction, in reading order."""
    typefaces: list[Typeface] = []
    for character, right_to_left in zip(text, backward, strict=True):
        joins = character in JOINERS and typefaces
        typefaces.append(typefaces[-1] if joins else typeface_of(character, right_to_left))
    done = 0
    for typeface, group in groupby(typefaces):
        length = len(list(group))
        yield Run(text[done : done + length], start + done, typeface)
        done += length
