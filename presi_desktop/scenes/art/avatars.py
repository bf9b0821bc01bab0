"""Round portraits, drawn from their parts, and the bots' own."""

from dataclasses import replace

import pygame
from pygame import Surface

from presi_desktop.storage.portraits import (
    BLACK,
    BLOND,
    BROWN,
    CHESTNUT,
    DEEP,
    FAIR,
    GINGER,
    PALE,
    SILVER,
    TAN,
    Mood,
    Portrait,
)

from . import expressions
from . import portrait_parts as parts
from .page_pictures import page_picture
from .portrait_parts import GOLD, INK, WHITE
from .svg import dot, fill, gradient, line, mirrored, mix, place, render

# Even faces are women and odd faces are men.
_CHARACTERS = (
    # 0: long red hair
    Portrait("#3f9c94", PALE, "long", GINGER, "scoop", "#1d4a56"),
    # 1: dark beard and a suit
    Portrait("#dfa23f", TAN, "side", BLACK, "tie", "#2b3e63", "beard"),
    # 2: afro and gold earrings
    Portrait("#ee8866", DEEP, "afro", BLACK, "scoop", "#f3c64f"),
    # 3: blond quiff
    Portrait("#4e86c9", FAIR, "quiff", BLOND, "collar", "#b63a43"),
    # 4: grandmother with a bun and pearls
    Portrait("#9470c0", PALE, "bun", SILVER, "pearls", "#4d3579", eyewear="round"),
    # 5: bald, with a goatee and a roll neck
    Portrait("#69ae76", DEEP, "bald", BLACK, "roll", "#ece3d0", "goatee"),
    # 6: black bob
    Portrait("#e2718b", FAIR, "bob", BLACK, "collar", "#293757"),
    # 7: old sea captain
    Portrait(
        "#48a3c4",
        FAIR,
        "short",
        SILVER,
        "roll",
        "#23365a",
        "beard",
        hat="captain",
        hat_colour=WHITE,
    ),
    # 8: teal headscarf
    Portrait("#ecc069", TAN, "scarf", "#1d7b80", "crew", "#17454f"),
    # 9: student with curls and glasses
    Portrait("#d9694f", BROWN, "curly", BLACK, "crew", "#2c6c5b", eyewear="square"),
    # 10: blonde ponytail
    Portrait("#6876cf", FAIR, "ponytail", BLOND, "crew", "#e2647c"),
    # 11: detective with a fedora and a moustache
    Portrait(
        "#9db4a0",
        TAN,
        "short",
        BLACK,
        "tie",
        "#8d6c43",
        "moustache",
        hat="fedora",
        hat_colour="#4c4650",
    ),
    # 12: dark waves with a flower
    Portrait(
        "#7dbb68", TAN, "waves", "#3c241c", "scoop", "#c42f45", hat="flower", hat_colour="#f2566a"
    ),
    # 13: ginger beard and a woolly hat
    Portrait(
        "#7f9fc0",
        PALE,
        "short",
        GINGER,
        "crew",
        "#8c2f39",
        "long beard",
        hat="beanie",
        hat_colour="#2f6f58",
    ),
    # 14: painter in a red beret
    Portrait(
        "#e8d2a4", PALE, "bob", CHESTNUT, "roll", "#33384a", hat="beret", hat_colour="#c72f42"
    ),
    # 15: spiky black hair
    Portrait("#58bda8", FAIR, "spiky", BLACK, "crew", "#e98434"),
    # 16: black braids
    Portrait("#62b1dc", BROWN, "braids", BLACK, "scoop", "#e9803c", hat="band", hat_colour=GOLD),
    # 17: elderly gentleman with a monocle
    Portrait("#a5435a", PALE, "fringe", "#a9abb5", "bow", "#292733", "moustache", "monocle"),
    # 18: short pink hair
    Portrait("#3b4f86", PALE, "pixie", "#f078ad", "roll", "#3cb0a6"),
    # 19: baseball cap
    Portrait("#efc84f", BROWN, "short", BLACK, "crew", "#ece8e0", hat="cap", hat_colour="#2d62b8"),
    # 20: sun hat and dark glasses
    Portrait(
        "#45a8b8",
        FAIR,
        "straight",
        CHESTNUT,
        "pearls",
        "#e0566a",
        "",
        "shades",
        "sun hat",
        "#f5dfa6",
    ),
    # 21: jazz player in dark glasses
    Portrait("#a583d6", DEEP, "short", "#c9c9cf", "bow", "#2c2540", "beard", "shades"),
    # 22: two buns and red glasses
    Portrait("#f0a64a", BROWN, "buns", "#351f22", "collar", "#6a3f9c", eyewear="cat"),
    # 23: professor with round glasses
    Portrait("#4f9367", PALE, "side", CHESTNUT, "bow", "#b98b4a", eyewear="round"),
)
FACES = len(_CHARACTERS)

_HEAD = "M-19 42C-19 15 19 15 19 42V51C19 64 9 72 0 72C-9 72-19 64-19 51Z"


def bot_portrait(number: int) -> Portrait:
    portrait = _CHARACTERS[number % FACES]
    if number % 2:
        return replace(portrait, form="masculine")
    return replace(portrait, face="lipstick", form="feminine")


@page_picture(96)
def avatar(portrait: Portrait, diameter: int, mood: Mood = Mood.CALM) -> Surface:
    light, dark = mix(portrait.ground, "#ffffff", 0.16), mix(portrait.ground, "#000000", 0.16)
    ground = gradient("g", (0, 0), (0, 100), light, dark) + fill("M0 0H100V100H0Z", "url(#g)")
    size = (diameter, diameter)
    surface = render(ground + place(figure(portrait, mood), 50, -1, 1.04), size)
    surface.blit(render(dot(50, 50, 50, "#ffffff"), size), special_flags=pygame.BLEND_RGBA_MIN)
    return surface


def figure(portrait: Portrait, mood: Mood) -> str:
    """The head and shoulders, as markup."""
    behind, before = parts.HAIR[portrait.hair]
    shade = mix(portrait.skin, "#6b2f1c", 0.22)
    dark_hair = mix(portrait.hair_colour, "#000000", 0.16)
    back = "".join(fill(outline, dark_hair) for outline in behind)
    dress = parts.clothes(portrait.clothes, portrait.clothes_colour, shade)
    earring = dot(20.4, 57, 2.3, GOLD) if portrait.face == "lipstick" else ""
    ears = mirrored(dot(19.4, 51, 4, shade) + earring)
    return (
        (dress + back if portrait.hair == "scarf" else back + dress + ears)
        + fill(_HEAD, portrait.skin)
        + _face(portrait, shade, mood)
        + "".join(fill(outline, portrait.hair_colour) for outline in before)
        + (parts.eyewear(portrait.eyewear) if portrait.eyewear else "")
        + (parts.hat(portrait.hat, portrait.hat_colour) if portrait.hat else "")
    )


def _face(portrait: Portrait, shade: str, mood: Mood) -> str:
    fine = portrait.face in ("lashes", "lipstick")
    blush = 0.4 if portrait.face == "rosy" or mood is Mood.CROSS else 0.22 if fine else 0.1
    cheek = dot(12, 56, 3.8, "#e8555a", blush)
    if portrait.face == "freckles":
        spots = ((8, 54), (11.4, 53.6), (14.2, 55), (10, 56.6), (13, 57.6))
        cheek += "".join(dot(x, y, 0.75, mix(shade, "#6b2f1c", 0.5)) for x, y in spots)
    mouth = expressions.mouth(mood, portrait.face == "lipstick", bool(portrait.whiskers))
    whiskers = (
        fill(parts.WHISKERS[portrait.whiskers], portrait.hair_colour) if portrait.whiskers else ""
    )
    return (
        mirrored(cheek)
        + expressions.eyes(mood, mix(portrait.hair_colour, INK, 0.45), fine)
        + (mouth + whiskers if portrait.whiskers == "moustache" else whiskers + mouth)
        + line("M-2.6 54.6Q0 57 2.6 54.6", mix(shade, INK, 0.2), 1.6)
    )
