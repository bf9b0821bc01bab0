"""Full-colour emblems for the titles, the trophy and the big moments, and the app's icon."""

from collections.abc import Callable
from functools import lru_cache
from io import BytesIO

import pygame
from pygame import Surface

from .suits import BLACK, RED, STAR, pip
from .svg import box, circle, dot, fill, gradient, line, mirrored, place, render

_GOLD, _SILVER = "url(#gold)", "url(#silver)"
_METALS = gradient("gold", (-25, 10), (25, 95), "#ffeaa6", "#edbf55", "#c4882a") + gradient(
    "silver", (-25, 20), (25, 100), "#ffffff", "#ccd6df", "#8797a6"
)
_OLD_GOLD = "#a8711f"
_IVORY = "#fbf7ee"
_RUBY = "#d12c43"
_SAPPHIRE = "#3579d0"

# Each emblem is 100 across, drawn round the centre line x = 0.


def _crown() -> str:
    return (
        fill("M-33 62C-40 22 40 22 33 62Z", "#9c1a30")
        + fill("M-35 76L-44 30L-20 52L0 16L20 52L44 30L35 76Z", _GOLD)
        + fill("M0 16L20 52L44 30L35 76H0Z", _OLD_GOLD, 0.2)
        + fill(box(-38, 72, 76, 16, 5), _GOLD)
        + line("M-34 72.6H34", _OLD_GOLD, 2)
        + mirrored(dot(43, 28, 6, "#ffe39a") + dot(22, 80.6, 3.8, _SAPPHIRE))
        + dot(0, 14, 7, "#ffe9b0")
        + dot(0, 80.6, 3.8, _IVORY)
        + fill("M0 44L9 56L0 68L-9 56Z", _RUBY)
        + fill("M0 44V56H-9Z", "#ffffff", 0.35)
    )


def _medal() -> str:
    return (
        fill("M34 4H12L-12 42H10Z", "#24559a")
        + fill("M-34 4H-12L12 42H-10Z", _SAPPHIRE)
        + fill("M-26 4H-20L4 42H-2Z", _IVORY)
        + dot(0, 64, 33, _SILVER)
        + dot(0, 64, 26, "#64778a")
        + place(fill(STAR, "#ffffff"), 0, 64, 0.46)
    )


def _coins() -> str:
    stack = "".join(
        fill(f"M-46 {y}v9c0 12 54 12 54 0v-9Z", "#c98f2c")
        + line(f"M-45 {y + 10}c4 10 48 10 52 0", "#8a5a16", 1.6)
        + fill(f"M-46 {y}c0-12 54-12 54 0c0 12-54 12-54 0Z", "#fadd8c")
        for y in (70, 58, 46, 34, 22)
    )
    return (
        stack
        + dot(18, 64, 31, "#8a5a16")
        + dot(18, 64, 29, _GOLD)
        + line(circle(18, 64, 22.5), _OLD_GOLD, 2)
        + pip("D", 18, 64, 31, _OLD_GOLD)
    )


def _quill() -> str:
    return (
        fill(
            "M-13 57C-14 26 14 6 46 3C44 15 40 22 30 27L38 28C32 40 24 44 12 46L18 48Q4 57-13 57Z",
            _IVORY,
        )
        + fill(
            "M-13 57Q10 24 46 3C44 15 40 22 30 27L38 28C32 40 24 44 12 46L18 48Q4 57-13 57Z",
            "#a9d5dd",
        )
        + line("M-19 67Q2 33 30 15", "#6f9ca8", 2.6)
        + fill("M-31 70H-7Q6 73 6 84V91Q6 96 1 96H-39Q-44 96-44 91V84Q-44 73-31 70Z", "#3b74c4")
        + fill(box(-32, 62, 26, 9, 3), "#e9c066")
        + line("M-37 88V84Q-37 79-31 77", "#ffffff", 3, 0.5)
    )


def _house() -> str:
    return (
        fill(box(19, 14, 12, 28, 2), "#a3483a")
        + fill("M-33 48L0 20L33 48V91H-33Z", "#f1e4c8")
        + line("M-41 51L0 15L41 51", "#d7654a", 12)
        + fill("M-23 91V68a9 9 0 0 1 18 0V91Z", "#2f7f86")
        + fill(box(5, 59, 19, 18, 2), "#eab040")
        + line("M14.5 59v18M5 68h19", "#f1e4c8", 2)
        + dot(0, 43, 5, "#2f7f86")
        + line("M-40 92H40", "#58a064", 7)
    )


def _broom() -> str:
    broom = (
        line("M0-55V6", "#b9804a", 8)
        + fill("M-9 2H9C18 12 21 30 24 46Q0 54-24 46C-21 30-18 12-9 2Z", "#e3bb63")
        + line("M-7 24L-12 47M0 24V49M7 24L12 47", "#a67a2c", 2.2)
        + line("M-14 15H14", "#c8503a", 7)
    )
    dust = dot(24, 86, 7, "#9aa6b0") + dot(35, 88, 5, "#9aa6b0") + dot(36, 75, 3.2, "#9aa6b0")
    return dust + place(broom, -1, 48, 0.96, 36)


def _bucket() -> str:
    strands = "M24 58Q12 70 15 91M26 58Q22 74 24 93M28 58Q32 74 33 93M30 58Q42 70 42 91"
    foam = ((-34, 46, 8), (-22, 41, 10), (-8, 45, 9), (-30, 23, 4.4), (-15, 16, 3))
    return (
        "".join(dot(x, y, radius, "#d5eef7") for x, y, radius in foam)
        + fill("M-44 52H4L-2 91Q-20 97-38 91Z", "#7d96a8")
        + fill("M-14 52H4L-2 91Q-8 93.4-16 94Z", "#5f7889")
        + line("M-43 56Q-20 90 3 56", "#364755", 2.6)
        + line("M-44 51H4", "#bccbd6", 7)
        + line("M36 6L27 56", "#b9804a", 7)
        + line(strands, "#9c9582", 9)
        + line(strands, "#e8e1cc", 6)
        + line("M20 55L35 57.6", "#c8503a", 9)
    )


def _trophy() -> str:
    return (
        mirrored(line("M26 18H41C42 38 34 45 20 48", "#d9a441", 6))
        + fill("M-5 56H5Q5 72 16 78H-16Q-5 72-5 56Z", "#d9a441")
        + fill("M-28 9H28C29 42 20 61 0 62C-20 61-29 42-28 9Z", _GOLD)
        + fill("M0 9H28C29 42 20 61 0 62Z", _OLD_GOLD, 0.16)
        + fill(box(-31, 5, 62, 7, 3.5), "#ffe9b0")
        + place(fill(STAR, _OLD_GOLD), 0, 34, 0.29)
        + fill(box(-26, 77, 52, 18, 4), "#7c4a2c")
        + fill(box(-14, 82, 28, 8, 2), "#edbf55")
    )


def _flag() -> str:
    cloth = "M-30 10C-12-2 10 22 42 10C34 24 36 40 44 54C12 66-10 42-30 54Z"
    return (
        fill(cloth, _IVORY)
        + fill("M4 11C16 15 28 15 42 10C34 24 36 40 44 54C30 59 17 58 4 54Z", "#8a6f52", 0.25)
        + place(fill("M-35 36L-44-20L-20 4L0-34L20 4L44-20L35 36Z", _RUBY), 3, 32, 0.42, 186)
        + line("M-32 8V96", "#b9804a", 6)
        + dot(-32, 6, 5.5, "#ffe39a")
    )


def _no_entry() -> str:
    return dot(0, 50, 47, _IVORY) + dot(0, 50, 42, _RUBY) + fill(box(-29, 42, 58, 16, 4), _IVORY)


def _forbidden() -> str:
    ring = circle(0, 50, 41) + "M-29 21L29 79"
    return line(ring, _IVORY, 15) + line(ring, _RUBY, 9)


def _seal() -> str:
    wax = "".join(place(dot(0, -27, 9, "#a3221b"), 0, 40, turn=turn) for turn in range(0, 360, 36))
    ribbons = mirrored(fill("M2 56L18 52L32 92L21 87L15 98Z", _SAPPHIRE))
    stamp = dot(0, 40, 30, "#b92d25") + line(circle(0, 40, 24), "#7d1611", 2.5)
    return ribbons + wax + stamp + place(_crown(), 0, 22, 0.34)


def _red_card() -> str:
    card = fill(box(-29, -41, 58, 82, 8), _IVORY) + fill(box(-25, -37, 50, 74, 5), _RUBY)
    return place(card + line("M0-21V6", _IVORY, 9) + dot(0, 21, 5.4, _IVORY), 0, 50, turn=10)


EMBLEMS: dict[str, Callable[[], str]] = {
    "president": _crown,
    "vice_president": _medal,
    "treasurer": _coins,
    "secretary": _quill,
    "citizen": _house,
    "vice_scumbag": _broom,
    "scumbag": _bucket,
    "trophy": _trophy,
    "flag": _flag,
    "no_entry": _no_entry,
    "red_card": _red_card,
    "forbidden": _forbidden,
    "seal": _seal,
}


@lru_cache(maxsize=64)
def emblem(title: str, size: int) -> Surface:
    return render(_METALS + place(EMBLEMS[title](), 50, 0), (size, size))


@lru_cache(maxsize=4)
def app_icon(size: int) -> Surface:
    card = fill(box(-18, -52, 36, 52, 4), _IVORY) + line(box(-18, -52, 36, 52, 4), "#0a3d2b", 1)
    body = (
        _METALS
        + gradient("felt", (0, 0), (0, 100), "#23875b", "#0a3d2b")
        + fill(box(2, 2, 96, 96, 21), "url(#felt)")
        + line(box(3.5, 3.5, 93, 93, 19.5), "#e9c066", 3)
        + place(card + pip("S", -4, -37, 17, BLACK), 43, 66, turn=-16)
        + place(card + pip("H", 2, -37, 17, RED), 57, 66, turn=16)
        + place(
            line("M-35 86L-44 30L-20 52L0 16L20 52L44 30L35 86Z", "#0a3d2b", 9) + _crown(),
            50,
            33,
            0.64,
        )
    )
    return render(body, (size, size))


def icon_png(size: int) -> bytes:
    """The game's icon as a file, for menus and installers."""
    file = BytesIO()
    pygame.image.save(app_icon(size), file, "png")
    return file.getvalue()
