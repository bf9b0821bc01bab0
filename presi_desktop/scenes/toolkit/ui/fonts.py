"""The display face, pygame-gui's Noto Sans, the system's fonts, and which draws each character."""

from contextlib import suppress
from enum import IntEnum
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import font_fredoka_one
import pygame

from presi_desktop.i18n import language

from .font_files import has_character, is_for_emoji, script_name, system_fonts_with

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
# The scripts to shape, of those that only the system's fonts have, by their names in Unicode.
_SCRIPTS = {
    **{name.upper(): name[:4] for name in ("Thai", "Bengali", "Telugu", "Sinhala", "Thaana")},
    **{"GURMUKHI": "Guru", "GUJARATI": "Gujr", "ORIYA": "Orya", "TAMIL": "Taml", "LAO": "Laoo"},
    **{"KANNADA": "Knda", "MALAYALAM": "Mlym", "TIBETAN": "Tibt", "MYANMAR": "Mymr"},
    **{"KHMER": "Khmr", "SYRIAC": "Syrc", "ARABIC": "Arab", "HEBREW": "Hebr"},
}
_END_OF_LATIN = "\u0250"
# A colour font may have only one size, as Noto's has this one, so emoji are drawn large and shrunk.
_EMOJI_PIXELS = 109
_EMOJI_HEIGHT, _EMOJI_ASCENT = 1.15, 0.95  # as shares of the text's size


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
    borrowed: bool = False  # from the system, in which case `file` is a whole path


MAIN = Typeface()


class EmojiFont(NamedTuple):
    """As much of a font as text needs, at any size."""

    large: pygame.font.Font
    pixels: int

    def size(self, text: str) -> tuple[int, int]:
        (width, height), shrunk = self.large.size(text), round(self.pixels * _EMOJI_HEIGHT)
        return round(width * shrunk / max(1, height)), shrunk

    def get_ascent(self) -> int:
        return round(self.pixels * _EMOJI_ASCENT)

    def render(self, text: str, antialias: bool, colour: str) -> pygame.Surface:
        picture = self.large.render(text, antialias, colour)
        return pygame.transform.smoothscale(picture, self.size(text))


def typeface_of(character: str, right_to_left: bool = False) -> Typeface:
    """One of ours, even if it shows an empty box, unless only the system has the character."""
    own = _own_typeface(character, right_to_left)
    if character < _END_OF_LATIN or _has(own.file, character):
        return own
    if borrowed := _borrowed_typeface(character):
        return borrowed._replace(right_to_left=right_to_left)
    return own


@lru_cache(maxsize=4096)
def _has(own_file: str, character: str) -> bool:
    return has_character(_folder() / own_file.format("Regular"), character)


@lru_cache(maxsize=4096)
def _borrowed_typeface(character: str) -> Typeface | None:
    """It must leave some ink, since SDL draws nothing for some kinds of colour font."""
    for file in system_fonts_with(character):
        typeface = Typeface(str(file), _SCRIPTS.get(script_name(character), ""), borrowed=True)
        with suppress(OSError, pygame.error):
            sample = f" {character}"  # A mark has no width of its own.
            drawn = font(_EMOJI_PIXELS, Weight.REGULAR, typeface).render(sample, True, "white")
            if drawn.get_bounding_rect().w:
                return typeface
    return None


def _own_typeface(character: str, right_to_left: bool) -> Typeface:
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


def font(pixels: int, weight: Weight, typeface: Typeface) -> pygame.font.Font | EmojiFont:
    """Use it at once and don't keep it, since the next call may change its size.

    All sizes share one font. A font of its own would cost each size 3 ms and half a megabyte.
    """
    if typeface.borrowed and is_for_emoji(Path(typeface.file)):
        return EmojiFont(_sized(_EMOJI_PIXELS, Weight.REGULAR, typeface), pixels)
    return _sized(pixels, weight, typeface)


def main_font(pixels: int, weight: Weight) -> pygame.font.Font:
    """The one that sets the height of a line. Use it at once, as with `font`."""
    return _sized(pixels, min(weight, Weight.BOLD), MAIN)


def _sized(pixels: int, weight: Weight, typeface: Typeface) -> pygame.font.Font:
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
    if typeface.borrowed:
        opened = _open_borrowed(Path(typeface.file), bold=bool(weight))
    else:
        opened = pygame.font.Font(_folder() / typeface.file.format("Bold" if weight else "Regular"))
    if typeface.script:
        opened.set_script(typeface.script)
    if typeface.right_to_left:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


def _open_borrowed(file: Path, bold: bool) -> pygame.font.Font:
    """With no bold file beside it, it stays regular, since SDL's own bold displaces marks."""
    if bold:
        with suppress(OSError, pygame.error):
            return pygame.font.Font(file.with_stem(file.stem.removesuffix("-Regular") + "-Bold"))
    return pygame.font.Font(file)


@cache
def _folder() -> Path:
    # The first frame needs the fonts, and must not wait for pygame-gui to be imported.
    spec = find_spec("pygame_gui")
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError("pygame-gui, which holds the game's fonts, is not installed")
    return Path(spec.submodule_search_locations[0]) / "data"
