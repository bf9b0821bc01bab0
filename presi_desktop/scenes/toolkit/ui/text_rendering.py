"""Text as pictures. Nothing here reads markup, and no string can make it fail."""

import re
from functools import lru_cache
from unicodedata import east_asian_width

import pygame

from .fonts import DISPLAY_CHARACTERS, MAIN, Weight, font, main_font
from .text_runs import Run, runs

_SHRINK_LIMIT = 0.8
# Arabic tails and Devanagari vowels reach beyond a Latin line, by up to this share of the size.
_OVERHANG = 0.25
_NEVER_FIRST = "、。，．・：；？！ー〜）」』】…々ぁぃぅぇぉっゃゅょァィゥェォッャュョ.,:;?!)%"
_NEVER_LAST = "（「『【("
# A Japanese phrase ends in punctuation, or in hiragana that something else follows.
_PHRASE_END = re.compile("(?<=[、。！？）」：])|(?<=[ぁ-ん])(?![ぁ-ん])|(?=[（「])")
_MOST_GIVEN_UP = 6  # characters, to keep a phrase in one piece


@lru_cache(maxsize=4096)
def measure(text: str, pixels: int, weight: Weight = Weight.REGULAR) -> int:
    parts, weight = _runs_in(text, weight)
    return sum(font(pixels, weight, run.typeface).size(run.text)[0] for run in parts)


@lru_cache(maxsize=256)
def render(text: str, pixels: int, colour: str, weight: Weight = Weight.REGULAR) -> pygame.Surface:
    width, (parts, weight) = measure(text, pixels, weight), _runs_in(text, weight)
    main = main_font(pixels, weight)
    margin = round(pixels * _OVERHANG) if any(run.typeface.script for run in parts) else 0
    size = width, main.get_height() + 2 * margin
    line, x = pygame.Surface(size, pygame.SRCALPHA), 0
    for run in parts:
        face = font(pixels, weight, run.typeface)
        if width := face.size(run.text)[0]:  # SDL refuses to render text of no width
            at = (x, margin + main.get_ascent() - face.get_ascent())
            line.blit(face.render(run.text, True, colour), at, special_flags=pygame.BLEND_RGBA_MAX)
            x += width
    return line


@lru_cache(maxsize=1024)
def fit(text: str, pixels: int, weight: Weight, width: int) -> tuple[str, int]:
    """The text and size that fit in `width`: a little smaller if that does it, or else cut."""
    for size in range(pixels, round(pixels * _SHRINK_LIMIT) - 1, -1):
        if measure(text, size, weight) <= width:
            return text, size
    size = round(pixels * 0.9)
    return cut(text, size, weight, width), size


@lru_cache(maxsize=256)
def cut(text: str, pixels: int, weight: Weight, width: int) -> str:
    """`text`, ending in an ellipsis if it is wider than `width`."""
    if measure(text, pixels, weight) <= width:
        return text
    room = width - measure("…", pixels, weight)
    return text[: _fitting(text, pixels, weight, room)].rstrip() + "…"


@lru_cache(maxsize=1024)
def wrap(text: str, pixels: int, weight: Weight, width: int) -> tuple[str, ...]:
    if "\n" in text:
        return tuple(
            line for part in text.split("\n") for line in wrap(part, pixels, weight, width) or ("",)
        )
    lines: list[str] = []
    rest = re.sub(r"[^\S\xa0\u202f]+", " ", text).strip()  # French has spaces that never break.
    while rest:
        end = max(1, _fitting(rest, pixels, weight, width))
        if end < len(rest):
            end = _line_end(rest, end)
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return tuple(lines)


def _runs_in(text: str, weight: Weight) -> tuple[list[Run], Weight]:
    """A line with a letter that the display face lacks is all in bold, so that no word is mixed."""
    if weight == Weight.DISPLAY:
        parts = runs(re.sub("[\xa0\u202f]", " ", text))
        if all(DISPLAY_CHARACTERS.issuperset(run.text) for run in parts if run.typeface == MAIN):
            return parts, weight
    return runs(text), min(weight, Weight.BOLD)


def _line_end(text: str, fitting: int) -> int:
    """The last place to break, unless a Japanese phrase ends shortly before it."""
    breaks = [at for at in range(fitting, 0, -1) if _may_break(text[at - 1], text[at])]
    near = (at for at in breaks if fitting - at <= _MOST_GIVEN_UP)
    phrase_ends = (at for at in near if text[at] == " " or _PHRASE_END.match(text, at))
    return next(phrase_ends, breaks[0] if breaks else fitting)


def _may_break(before: str, after: str) -> bool:
    """At a space or, as Japanese has none, beside a wide character, by its usual rules."""
    if after == " ":
        return True
    wide = any(
        east_asian_width(each) in "WF" and not "가" <= each <= "힣" for each in (before, after)
    )
    return wide and before not in _NEVER_LAST and after not in _NEVER_FIRST and not before.isdigit()


def forget() -> None:
    """Call this when the language changes, since that can change a character's font."""
    for cached in _CACHED:
        cached.cache_clear()


def _fitting(text: str, pixels: int, weight: Weight, width: int) -> int:
    """How many characters from the start fit in `width`."""
    low, high = 0, len(text)  # The first fits, and the second doesn't.
    narrow, wide = 0, measure(text, pixels, weight)
    if wide <= width:
        return high
    while high - low > 1:  # Letters are much alike, so a guess by the width is seldom far out.
        guess = low + (high - low) * (width - narrow) // max(1, wide - narrow)
        guess = min(max(guess, low + 1), high - 1)
        if (found := measure(text[:guess], pixels, weight)) <= width:
            low, narrow = guess, found
        else:
            high, wide = guess, found
    return low


_CACHED = (measure, render, fit, cut, wrap)
