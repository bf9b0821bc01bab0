"""The display face, pygame-gui's Noto Sans fonts, and which of them draws each character."""

from enum import IntEnum
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import font_fredoka_one
import pygame

from presi_desktop.i18n import language

_MAIN = "NotoSans-{}.ttf"  # Latin, Greek, Cyrillic and Devanagari
_JAPANESE, _CHINESE = "NotoSansJP-{}.otf", "NotoSansSC-{}.otf"
# SDL has no fallback from one font to another. Each row is a range of code points, its font and,
# where letters join or move, the script that SDL must be told to shape.
_RANGES = (
    (0x0590, 0x05FF, "NotoSansHebrew-{}.ttf", "Hebr"),
    (0x0600, 0x077F, "NotoSansArabic-{}.ttf", "Arab"),
    (0x08A0, 0x08FF, "NotoSansArabic-{}.ttf", "Arab"),
    (0x0900, 0x097F, _MAIN, "Deva"),
    (0x10A0, 0x10FF, "NotoSansGeorgian-{}.ttf", ""),
    (0x1100, 0x11FF, "NotoSansKR-{}.ttf", ""),
    (0x2190, 0x27BF, _JAPANESE, ""),  # arrows, stars and suits
    (0x3040, 0x30FF, _JAPANESE, ""),
    (0x3130, 0x318F, "NotoSansKR-{}.ttf", ""),
    (0x2E80, 0x9FFF, _CHINESE, ""),
    (0xAC00, 0xD7AF, "NotoSansKR-{}.ttf", ""),
    (0xF900, 0xFAFF, _JAPANESE, ""),
    (0xFB1D, 0xFB4F, "NotoSansHebrew-{}.ttf", "Hebr"),
    (0xFB50, 0xFDFF, "NotoSansArabic-{}.ttf", "Arab"),
    (0xFE70, 0xFEFC, "NotoSansArabic-{}.ttf", "Arab"),
    (0xFF00, 0xFFEF, _JAPANESE, ""),
    (0x20000, 0x2FA1F, _JAPANESE, ""),  # rare kanji of surnames, as in 𠮷田
)


DISPLAY_CHARACTERS = frozenset(
    [*map(chr, range(0x20, 0x7F)), *map(chr, range(0xA1, 0x100)), *"ıŁłŒœŠšŸŽž–—‘’‚“”„•…‹›€−"]
) - {"\xad", "¯"}


class Weight(IntEnum):
    REGULAR = 0
    BOLD = 1
    DISPLAY = 2  # Fredoka One, with bold Noto Sans for other scripts


class Typeface(NamedTuple):
    file: str = _MAIN  # with a gap for the weight
    script: str = ""
    right_to_left: bool = False


MAIN = Typeface()


def typeface_of(character: str, right_to_left: bool = False) -> Typeface:
    if character == "…" and language() == "ja":  # where it stands at half height
        return Typeface(_JAPANESE)
    for first, last, file, script in _RANGES:
        if first <= ord(character) <= last:
            # Japanese shares these characters with Chinese, but writes many of them differently.
            if (
                file == _CHINESE
                and language() == "ja"
                and character.encode("euc_jis_2004", "ignore")
            ):
                return Typeface(_JAPANESE)
            return Typeface(file, script, right_to_left)
    return Typeface(right_to_left=right_to_left)


def font(pixels: int, weight: Weight, typeface: Typeface) -> pygame.font.Font:
    """Use it at once and don't keep it, since the next call may change its size.

    All sizes share one font. A font of its own would cost each size 3 ms and half a megabyte.
    """
    shared = _opened(weight, typeface)
    if shared.point_size != (size := max(pixels, 1)):
        shared.point_size = size
    return shared


@cache
def _opened(weight: Weight, typeface: Typeface) -> pygame.font.Font:
    pygame.font.init()
    if weight == Weight.DISPLAY:
        if typeface == MAIN:
            return pygame.font.Font(font_fredoka_one.font_files["FredokaOne"])
        return _opened(Weight.BOLD, typeface)
    opened = pygame.font.Font(_folder() / typeface.file.format("Bold" if weight else "Regular"))
    if typeface.script:
        opened.set_script(typeface.script)
    if typeface.right_to_left:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


@cache
def _folder() -> Path:
    # The first frame needs the fonts, and must not wait for pygame-gui to be imported.
    spec = find_spec("pygame_gui")
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError("pygame-gui, which holds the game's fonts, is not installed")
    return Path(spec.submodule_search_locations[0]) / "data"
