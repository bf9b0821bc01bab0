"""Text as pictures. Nothing here reads markup, and no string can make it fail."""

from functools import lru_cache
from itertools import groupby

import pygame

from presi_desktop.text import printable

from .fonts import BOLD, REGULAR, font

# The main font has Latin, Greek and Cyrillic, and SDL has no fallback from one font to another.
_SCRIPTS = (
    (0x0590, 0x05FF, "NotoSansHebrew-{}.ttf"),
    (0x0600, 0x077F, "NotoSansArabic-{}.ttf"),
    (0x10A0, 0x10FF, "NotoSansGeorgian-{}.ttf"),
    (0x1100, 0x11FF, "NotoSansKR-{}.ttf"),
    (0x2190, 0x27BF, "NotoSansJP-{}.otf"),  # arrows, stars and suits
    (0x3040, 0x30FF, "NotoSansJP-{}.otf"),
    (0x3130, 0x318F, "NotoSansKR-{}.ttf"),
    (0x2E80, 0x9FFF, "NotoSansSC-{}.otf"),
    (0xAC00, 0xD7AF, "NotoSansKR-{}.ttf"),
    (0xF900, 0xFAFF, "NotoSansJP-{}.otf"),
    (0xFF00, 0xFFEF, "NotoSansJP-{}.otf"),
    (0x20000, 0x2FA1F, "NotoSansJP-{}.otf"),  # rare kanji of surnames, as in 𠮷田
)
_EMOJI = range(0x1F000, 0x1FB00)
_SHRINK_LIMIT = 0.8


def _file(character: str, bold: bool) -> str:
    for first, last, name in _SCRIPTS:
        if first <= ord(character) <= last:
            return name.format("Bold" if bold else "Regular")
    return BOLD if bold else REGULAR


def _runs(text: str, pixels: int, bold: bool) -> list[tuple[pygame.font.Font, str]]:
    if text.isascii():
        return [(font(pixels, BOLD if bold else REGULAR), printable(text))]
    # No font of ours has emoji, and a star is kinder than the empty box.
    text = "".join("★" if ord(c) in _EMOJI or c == "❤" else c for c in printable(text))
    runs = groupby(text, key=lambda character: _file(character, bold))
    return [(font(pixels, file), "".join(run)) for file, run in runs]


def ready(letters: str, pixels: int, bold: bool) -> None:
    """Have the font draw `letters` once, which it remembers."""
    font(pixels, BOLD if bold else REGULAR).render(letters, True, "white")


@lru_cache(maxsize=4096)
def measure(text: str, pixels: int, bold: bool = False) -> int:
    return sum(face.size(run)[0] for face, run in _runs(text, pixels, bold))


@lru_cache(maxsize=512)
def render(text: str, pixels: int, colour: str, bold: bool = False) -> pygame.Surface:
    main = font(pixels, BOLD if bold else REGULAR)
    line = pygame.Surface((measure(text, pixels, bold), main.get_height()), pygame.SRCALPHA)
    x = 0
    for face, run in _runs(text, pixels, bold):
        if width := face.size(run)[0]:  # SDL refuses to render text of no width
            at = (x, main.get_ascent() - face.get_ascent())
            line.blit(face.render(run, True, colour), at, special_flags=pygame.BLEND_RGBA_MAX)
            x += width
    return line


@lru_cache(maxsize=1024)
def fit(text: str, pixels: int, bold: bool, width: int) -> tuple[str, int]:
    """The text and size that fit in `width`: a little smaller if that does it, or else cut."""
    for size in range(pixels, round(pixels * _SHRINK_LIMIT) - 1, -1):
        if measure(text, size, bold) <= width:
            return text, size
    size = round(pixels * 0.9)
    return text[: _fitting(text, size, bold, width - measure("…", size, bold))].rstrip() + "…", size


@lru_cache(maxsize=1024)
def wrap(text: str, pixels: int, bold: bool, width: int) -> tuple[str, ...]:
    if "\n" in text:
        return tuple(
            line for part in text.split("\n") for line in wrap(part, pixels, bold, width) or ("",)
        )
    lines: list[str] = []
    rest = " ".join(text.split())
    while rest:
        cut = max(1, _fitting(rest, pixels, bold, width))
        if cut < len(rest) and " " in rest[: cut + 1]:
            cut = rest.rindex(" ", 0, cut + 1)
        lines.append(rest[:cut])
        rest = rest[cut:].lstrip()
    return tuple(lines)


def _fitting(text: str, pixels: int, bold: bool, width: int) -> int:
    """How many characters from the start fit in `width`."""
    if measure(text, pixels, bold) <= width:
        return len(text)
    low, high = 0, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        if measure(text[:middle], pixels, bold) <= width:
            low = middle
        else:
            high = middle - 1
    return low
