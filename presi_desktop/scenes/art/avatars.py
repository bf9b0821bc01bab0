"""Round portraits for the bots, and coloured chips for the people at the table."""

from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Surface

from presi_desktop.scenes.art import portrait_parts as parts
from presi_desktop.scenes.art.portrait_parts import GOLD, INK, WHITE
from presi_desktop.scenes.art.svg import (
    circle,
    dot,
    fill,
    gradient,
    line,
    mirrored,
    mix,
    place,
    render,
)

_PALE, _FAIR, _TAN, _BROWN, _DEEP = "#f9dcc4", "#f1c39c", "#d9a070", "#b0744a", "#835236"
_BLACK, _CHESTNUT, _GINGER, _BLOND, _SILVER = "#28222b", "#60391f", "#c9562a", "#eec45f", "#e2e2e6"


@dataclass(frozen=True)
class _Character:
    ground: str
    skin: str
    hair: str
    hair_colour: str
    clothes: str
    clothes_colour: str
    whiskers: str = ""
    eyewear: str = ""
    hat: tuple[str, str] | None = None


# Even faces are women and odd faces are men.
_CHARACTERS = (
    # 0: long red hair
    _Character("#3f9c94", _PALE, "long", _GINGER, "scoop", "#1d4a56"),
    # 1: dark beard and a suit
    _Character("#dfa23f", _TAN, "side", _BLACK, "tie", "#2b3e63", "beard"),
    # 2: afro and gold earrings
    _Character("#ee8866", _DEEP, "afro", _BLACK, "scoop", "#f3c64f"),
    # 3: blond quiff
    _Character("#4e86c9", _FAIR, "quiff", _BLOND, "collar", "#b63a43"),
    # 4: grandmother with a bun and pearls
    _Character("#9470c0", _PALE, "bun", _SILVER, "pearls", "#4d3579", eyewear="round"),
    # 5: bald, with a goatee and a roll neck
    _Character("#69ae76", _DEEP, "bald", _BLACK, "roll", "#ece3d0", "goatee"),
    # 6: black bob
    _Character("#e2718b", _FAIR, "bob", _BLACK, "collar", "#293757"),
    # 7: old sea captain
    _Character(
        "#48a3c4", _FAIR, "short", _SILVER, "roll", "#23365a", "beard", hat=("captain", WHITE)
    ),
    # 8: teal headscarf
    _Character("#ecc069", _TAN, "scarf", "#1d7b80", "crew", "#17454f"),
    # 9: student with curls and glasses
    _Character("#d9694f", _BROWN, "curly", _BLACK, "crew", "#2c6c5b", eyewear="square"),
    # 10: blonde ponytail
    _Character("#6876cf", _FAIR, "ponytail", _BLOND, "crew", "#e2647c"),
    # 11: detective with a fedora and a moustache
    _Character(
        "#9db4a0", _TAN, "short", _BLACK, "tie", "#8d6c43", "moustache", hat=("fedora", "#4c4650")
    ),
    # 12: dark waves with a flower
    _Character("#7dbb68", _TAN, "waves", "#3c241c", "scoop", "#c42f45", hat=("flower", "#f2566a")),
    # 13: ginger beard and a woolly hat
    _Character(
        "#7f9fc0",
        _PALE,
        "short",
        _GINGER,
        "crew",
        "#8c2f39",
        "long beard",
        hat=("beanie", "#2f6f58"),
    ),
    # 14: painter in a red beret
    _Character("#e8d2a4", _PALE, "bob", _CHESTNUT, "roll", "#33384a", hat=("beret", "#c72f42")),
    # 15: spiky black hair
    _Character("#58bda8", _FAIR, "spiky", _BLACK, "crew", "#e98434"),
    # 16: black braids
    _Character("#62b1dc", _BROWN, "braids", _BLACK, "scoop", "#e9803c", hat=("band", GOLD)),
    # 17: elderly gentleman with a monocle
    _Character("#a5435a", _PALE, "fringe", "#a9abb5", "bow", "#292733", "moustache", "monocle"),
    # 18: short pink hair
    _Character("#3b4f86", _PALE, "pixie", "#f078ad", "roll", "#3cb0a6"),
    # 19: baseball cap
    _Character("#efc84f", _BROWN, "short", _BLACK, "crew", "#ece8e0", hat=("cap", "#2d62b8")),
    # 20: sun hat and dark glasses
    _Character(
        "#45a8b8",
        _FAIR,
        "straight",
        _CHESTNUT,
        "pearls",
        "#e0566a",
        "",
        "shades",
        ("sun hat", "#f5dfa6"),
    ),
    # 21: jazz player in dark glasses
    _Character("#a583d6", _DEEP, "short", "#c9c9cf", "bow", "#2c2540", "beard", "shades"),
    # 22: two buns and red glasses
    _Character("#f0a64a", _BROWN, "buns", "#351f22", "collar", "#6a3f9c", eyewear="cat"),
    # 23: professor with round glasses
    _Character("#4f9367", _PALE, "side", _CHESTNUT, "bow", "#b98b4a", eyewear="round"),
)
FACES = len(_CHARACTERS)

_CHIPS = (
    "#2a6fc9", "#c8353f", "#1f8f58", "#8446bd", "#d46f1b",
    "#12899a", "#c93d86", "#6d8a1d", "#8d5c38", "#55657f",
)  # fmt: skip
_HEAD = "M-19 42C-19 15 19 15 19 42V51C19 64 9 72 0 72C-9 72-19 64-19 51Z"


@lru_cache(maxsize=96)
def avatar(face: int, diameter: int) -> Surface:
    character = _CHARACTERS[face % FACES]
    light, dark = mix(character.ground, "#ffffff", 0.16), mix(character.ground, "#000000", 0.16)
    ground = gradient("g", (0, 0), (0, 100), light, dark) + fill("M0 0H100V100H0Z", "url(#g)")
    size = (diameter, diameter)
    surface = render(ground + place(_portrait(character, face % 2 == 0), 50, -1, 1.04), size)
    surface.blit(render(dot(50, 50, 50, "#ffffff"), size), special_flags=pygame.BLEND_RGBA_MIN)
    return surface


@lru_cache(maxsize=48)
def disc(index: int, diameter: int) -> Surface:
    """A poker chip with a plain centre that is dark enough for a white initial."""
    colour = _CHIPS[index % len(_CHIPS)]
    dark = mix(colour, "#000000", 0.3)
    inlay = fill("M-6-48.6Q0-49.4 6-48.6L5-40.6Q0-41.2-5-40.6Z", WHITE, 0.85)
    body = (
        gradient("g", (0, 10), (0, 90), mix(colour, "#ffffff", 0.12), mix(colour, dark, 0.6))
        + dot(50, 50, 50, dark)
        + "".join(place(inlay, 50, 50, turn=angle) for angle in range(0, 360, 45))
        + dot(50, 50, 38, "url(#g)")
        + line(circle(50, 50, 37.4), WHITE, 1.3, 0.35)
    )
    return render(body, (diameter, diameter))


def _portrait(character: _Character, woman: bool) -> str:
    behind, before = parts.HAIR[character.hair]
    shade = mix(character.skin, "#6b2f1c", 0.22)
    dark_hair = mix(character.hair_colour, "#000000", 0.16)
    back = "".join(fill(outline, dark_hair) for outline in behind)
    dress = parts.clothes(character.clothes, character.clothes_colour, shade)
    covered = character.hair == "scarf"
    ears = mirrored(dot(19.4, 51, 4, shade) + (dot(20.4, 57, 2.3, GOLD) if woman else ""))
    return (
        (dress + back if covered else back + dress + ears)
        + fill(_HEAD, character.skin)
        + _expression(character, woman, shade)
        + "".join(fill(outline, character.hair_colour) for outline in before)
        + (parts.eyewear(character.eyewear) if character.eyewear else "")
        + (parts.hat(*character.hat) if character.hat else "")
    )


def _expression(character: _Character, woman: bool, shade: str) -> str:
    brow = mix(character.hair_colour, INK, 0.45)
    side = dot(8.4, 48.4, 2.5, INK) + dot(12, 56, 3.8, "#e8555a", 0.22 if woman else 0.1)
    side += line("M4.6 42.4Q8.6 40.2 12.6 42.4", brow, 1.4 if woman else 2.3)
    if woman:
        side += line("M9 47.2L12.6 46", INK, 1.3)
        mouth = fill("M-7 60.4Q-3 59 0 59.8Q3 59 7 60.4C4 68.4-4 68.4-7 60.4Z", "#bf2e44")
        mouth += fill("M-4.8 61.2H4.8Q0 65.6-4.8 61.2Z", WHITE)
    else:
        mouth = fill("M-7 61H7C4.6 68.4-4.6 68.4-7 61Z", "#5d2026")
        mouth += fill("M-6 61.4H6L4.8 64H-4.8Z", WHITE)
    whiskers = (
        fill(parts.WHISKERS[character.whiskers], character.hair_colour)
        if character.whiskers
        else ""
    )
    return (
        mirrored(side)
        + dot(7.6, 47.5, 0.8, WHITE)
        + dot(-9.2, 47.5, 0.8, WHITE)
        + (mouth + whiskers if character.whiskers == "moustache" else whiskers + mouth)
        + line("M-2.6 54.6Q0 57 2.6 54.6", mix(shade, INK, 0.2), 1.6)
    )
