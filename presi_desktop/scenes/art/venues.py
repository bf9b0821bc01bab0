"""A picture of the place where each table of the career stands."""

from collections.abc import Callable

import pygame
from pygame import Surface

from .page_pictures import page_picture
from .svg import box, dot, fill, line, mirrored, place, render

_IVORY, _GOLD, _LIT, _DARK = "#fbf3df", "#e9c066", "#ffd873", "#33303c"
_RED, _WOOD, _STONE, _LEAF, _BLUE = "#cf5340", "#94602f", "#b4b9bf", "#3f8a4c", "#3a6fb5"

# Each picture is 100 across, drawn round the centre line x = 0, and stands on y = 90.


def _windows(xs: tuple[float, ...], y: float, colour: str, width: float = 7) -> str:
    return "".join(fill(box(x - width / 2, y, width, width * 1.4, 1.2), colour) for x in xs)


def _door(x: float, top: float, half: float, colour: str) -> str:
    return fill(f"M{x - half} 90V{top + half}a{half} {half} 0 0 1 {2 * half} 0V90Z", colour)


def _kitchen() -> str:
    return (
        line("M-36 30q-7-7 0-13t0-12M-25 24q-5-5 0-10", "#a9b4bd", 3, 0.8)
        + line("M-18 44C-22 10 32 10 28 44", _DARK, 5)
        + fill("M-20 76Q-40 72-44 42L-35 40Q-32 56-18 56Z", "#a83c2e")
        + fill("M-27 88C-32 28 42 28 37 88Z", _RED)
        + fill(box(-9, 38, 28, 7, 3.5), _IVORY)
        + dot(5, 34, 4.6, _DARK)
        + "".join(
            dot(x, y, 3.6, _IVORY) for x, y in ((-12, 64), (5, 58), (22, 64), (-4, 76), (14, 76))
        )
        + fill(box(-30, 85, 70, 6, 3), _DARK)
    )


def _garden() -> str:
    crown = ((-14, 26, 21), (-32, 40, 15), (6, 40, 16), (-13, 44, 16))
    return (
        fill(box(-18, 50, 9, 40, 2), _WOOD)
        + "".join(dot(x, y, radius, _LEAF) for x, y, radius in crown)
        + dot(-20, 22, 9, "#62ad62")
        + line("M34 62h7q4 0 4 4v10q0 4-4 4h-7", _IVORY, 4.4)
        + fill(box(6, 52, 29, 38, 4), "#f0b33c")
        + line("M14 63v20M21 63v20M28 63v20", "#ffdb85", 2.6)
        + "".join(dot(x, y, 7, _IVORY) for x, y in ((11, 52), (21, 49), (31, 52)))
    )


def _beach() -> str:
    canopy = "M-40 0C-36-38 36-38 40 0Q27-7 14 0Q0-7-14 0Q-27-7-40 0Z"
    stripe = "M0-28.5Q14-18 14 0Q0-7-14 0Q-14-18 0-28.5Z"
    parasol = line("M0-4V46", _WOOD, 4) + fill(canopy, _RED) + fill(stripe, _IVORY)
    return (
        fill("M-46 90Q0 64 46 90Z", "#f3d38a")
        + place(parasol, -3, 38, turn=-12)
        + dot(28, 76, 10, _GOLD)
        + fill("M28 66a10 10 0 0 1 0 20q7-10 0-20Z", _BLUE)
    )


def _campus() -> str:
    return (
        fill(box(-38, 76, 72, 14, 3), _RED)
        + fill(box(-32, 80, 66, 6, 1), _IVORY)
        + fill(box(-30, 62, 68, 14, 3), _BLUE)
        + fill(box(-30, 66, 62, 6, 1), _IVORY)
        + fill("M-22 36H22V55Q0 68-22 55Z", "#4b475a")
        + fill("M0 12L46 30L0 48L-46 30Z", _DARK)
        + line("M0 30L34 37V52", _GOLD, 2.4)
        + fill("M31 50H37L39 61H29Z", _GOLD)
    )


def _cantina() -> str:
    return (
        fill("M-44 90V42H-30Q-13 14 4 42H18V90Z", "#eaa45c")
        + line("M-45 42H-30Q-13 14 4 42H19", _IVORY, 4)
        + _door(-13, 56, 10, "#2a7f86")
        + _windows((-34, 8), 56, _DARK)
        + dot(-13, 42, 4.4, _DARK)
        + line("M34 87V44M34 72h-8V58M34 64h9V52", _LEAF, 7.4)
    )


def _train() -> str:
    return (
        "".join(dot(x, y, r, _IVORY, 0.85) for x, y, r in ((22, 22, 7), (10, 14, 8), (-4, 11, 6)))
        + fill("M18 30H34L30 50H22Z", _DARK)
        + fill(box(-14, 46, 54, 28, 10), "#2d6a58")
        + fill(box(-42, 32, 32, 42, 2), "#8f2f45")
        + fill(box(-46, 27, 40, 7, 3), _DARK)
        + fill(box(-35, 40, 18, 14, 2), _LIT)
        + line("M4 47V72M16 47V72", _GOLD, 2)
        + fill("M-44 70H38L48 86H34V78H-44Z", _DARK)
        + "".join(
            dot(x, 90 - r, r, _RED) + dot(x, 90 - r, 3, _GOLD)
            for x, r in ((-26, 13), (2, 8), (22, 8))
        )
    )


def _castle() -> str:
    tower = fill("M22 90V32h6v6h5v-6h6v6h5v-6h3V90Z", _STONE) + _windows((34,), 50, _DARK, 6)
    return (
        line("M0 30V6", _DARK, 2)
        + fill("M0 5L20 11L0 17Z", _RED)
        + fill("M-14 60V26h6v5h5v-5h6v5h5v-5h6V60Z", _STONE)
        + fill("M-24 90V50h7v6h7v-6h7v6h6v-6h7v6h7v-6h7V90Z", "#8f979f")
        + mirrored(tower)
        + _windows((0,), 36, _DARK, 6)
        + _door(0, 64, 10, "#5a3a1e")
    )


def _cabin() -> str:
    return (
        fill("M34 22L47 50H41L50 78H18L27 50H21Z", "#2c6b4a")
        + fill(box(31, 76, 6, 14, 1), _WOOD)
        + fill("M-38 90V56L-8 26L22 56V90Z", "#a5382f")
        + line("M-37 64H21M-37 73H21M-37 82H21", "#7d2722", 1.6)
        + line("M-44 60L-8 24L28 60", "#ffffff", 9)
        + _windows((-22, 6), 66, _LIT, 10)
        + dot(-8, 49, 5, _LIT)
    )


def _barge() -> str:
    return (
        fill(box(14, 28, 7, 18, 1), _DARK)
        + fill(box(-30, 44, 60, 24, 3), "#f0c455")
        + fill(box(-34, 40, 68, 7, 3), _RED)
        + "".join(dot(x, 56, 4.6, _BLUE) for x in (-19, -6, 7, 20))
        + "".join(dot(x, 35, 4, "#f078ad") for x in (-24, -15, -6))
        + fill("M-48 62Q0 70 48 60Q44 84 30 84H-34Q-46 82-48 62Z", "#24564a")
        + line("M-46 86q8-7 15 0t15 0t16 0t15 0t15 0t16 0", "#bfe6f5", 4)
    )


def _hall() -> str:
    flag = "".join(fill(f"M{x} 3h7v12h-7Z", c) for x, c in ((0, _BLUE), (7, "#fff"), (14, _RED)))
    return (
        line("M0 24V3", _DARK, 2)
        + flag
        + fill("M-44 52L-36 36H36L44 52Z", "#55627a")
        + fill("M-42 52H42V90H-42Z", "#ecdcb9")
        + fill("M-14 90V32L0 20L14 32V90Z", _IVORY)
        + dot(0, 42, 8, _DARK)
        + line("M0 37V42H4", _IVORY, 1.8)
        + _windows((-33, -22, 22, 33), 57, _BLUE)
        + _windows((-33, -22, 22, 33), 74, _BLUE)
        + _door(0, 66, 8, _WOOD)
    )


def _tower() -> str:
    lights = "".join(_windows((-8, 0, 8), y, _LIT, 4.4) for y in range(28, 84, 10))
    return (
        fill(box(-42, 50, 26, 40, 2), "#4d5b86")
        + fill(box(16, 40, 26, 50, 2), "#6a5a9c")
        + "".join(_windows((-34, -24, 24, 34), y, "#bfe6f5", 4.4) for y in (56, 67, 78))
        + line("M0 14V2", _RED, 2.4)
        + fill("M-16 90V22L0 11L16 22V90Z", "#27304d")
        + lights
    )


def _palace() -> str:
    wing = fill("M30 50Q28 36 39 28Q50 36 48 50Z", _GOLD) + fill("M30 50H48V90H30Z", _IVORY)
    return (
        line("M0 16V3", _GOLD, 2.4)
        + fill("M-20 44C-24 22-4 20 0 11C4 20 24 22 20 44Z", _GOLD)
        + fill("M-34 58H34V90H-34Z", "#ecdcb9")
        + mirrored(wing + _windows((39,), 58, "#58308a") + _windows((39,), 74, "#58308a"))
        + fill("M-22 44H22V90H-22Z", _IVORY)
        + fill("M-26 58L0 45L26 58Z", "#d9b25a")
        + line("M-17 61V88M17 61V88", "#d8c79f", 4)
        + _door(0, 64, 9, "#9c1a30")
    )


_VENUES: dict[str, Callable[[], str]] = {
    "kitchen": _kitchen,
    "garden": _garden,
    "beach": _beach,
    "campus": _campus,
    "cantina": _cantina,
    "train": _train,
    "castle": _castle,
    "cabin": _cabin,
    "barge": _barge,
    "hall": _hall,
    "tower": _tower,
    "palace": _palace,
}


@page_picture(16)
def venue_picture(name: str, size: int, grey: bool = False) -> Surface:
    picture = render(place(_VENUES[name](), 50, 0), (size, size))
    return pygame.transform.grayscale(picture) if grey else picture
