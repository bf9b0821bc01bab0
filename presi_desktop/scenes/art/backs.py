"""Card backs: a fine pattern inside an ivory border, under a crown medallion."""

from collections.abc import Callable
from functools import lru_cache

from pygame import Surface

from .cards import IVORY, VIEW, blank, card_size
from .svg import box, circle, dot, fill, line, mix, place, render

_GOLD = "#e9c066"
_CROWN = "M-10 5L-12.5-6L-5.5-1L0-10L5.5-1L12.5-6L10 5ZM-10 6.6H10V9.4H-10Z"
# Narrower than this, a pattern turns to noise.
_PATTERN_WIDTH = 44
# Patterns fill 80 by 120, from (10, 10), in cells of 10.
_CELLS = [(x, y) for y in range(10, 130, 10) for x in range(10, 90, 10)]


def _trellis(ink: str) -> str:
    bars = "".join(f"M{x} {y}l10 10m0-10l-10 10" for x, y in _CELLS)
    studs = "".join(
        f"M{x + dx} {y + dy - 1.7}l1.7 1.7l-1.7 1.7l-1.7-1.7Z"
        for x, y in _CELLS
        for dx, dy in ((5, 0), (0, 5))
        if x + dx > 10 and y + dy > 10
    )
    return line(bars, ink, 0.6) + fill(studs, ink)


def _rings(ink: str) -> str:
    petals = "".join(
        f"M{x + 5} {y}q0 5 5 5q-5 0-5 5q0-5-5-5q5 0 5-5q5 0 5 5q0 5-5 5q-5 0-5-5q0-5 5-5"
        for x, y in _CELLS
    )
    return line(petals, ink, 0.55)


def _scales(ink: str) -> str:
    arcs = "".join(f"M{x} {y}c0 6.6 10 6.6 10 0M{x} {y + 10}q5 0 5-5q0 5 5 5" for x, y in _CELLS)
    seeds = "".join(f"M{x + 5} {y + 1}l1 1.3l-1 1.3l-1-1.3Z" for x, y in _CELLS)
    return line(arcs, ink, 0.6) + fill(seeds, ink)


def _rays(ink: str) -> str:
    ends = [(x, y) for x in range(10, 91, 5) for y in (10, 130)]
    ends += [(x, y) for x in (10, 90) for y in range(16, 130, 6)]
    rays = "".join(f"M50 70L{x} {y}" for x, y in ends)
    return line(rays, ink, 0.5) + line("M50 14L88 70L50 126L12 70Z", _GOLD, 0.7)


def _waves(ink: str) -> str:
    return line("".join(f"M{x} {y + 5}q2.5-5 5 0t5 0" for x, y in _CELLS), ink, 0.9)


def _snow(ink: str) -> str:
    flakes = (f"M{x + 5} {y + 1.5}v7m-3-5.2l6 3.4m0-3.4l-6 3.4" for x, y in _CELLS)
    return line("".join(flakes), ink, 0.6)


def _crowns(ink: str) -> str:
    spots = [(x + 5, y + 5) for x, y in _CELLS]
    return "".join(
        place(fill(_CROWN, ink), x, y, 0.3) if (x + y) % 20 else dot(x, y, 0.9, ink)
        for x, y in spots
    )


_DESIGNS: dict[str, tuple[str, str, Callable[[str], str]]] = {
    "crimson": ("#931c2d", "#d0645c", _trellis),
    "navy": ("#1b3363", "#6286c4", _rings),
    "emerald": ("#0d5640", "#4ba37f", _scales),
    "onyx": ("#191c22", "#7d6a42", _rays),
    "sunset": ("#b8481e", "#f2a65a", _waves),
    "frost": ("#2f7196", "#bfe6f5", _snow),
    "royal": ("#43207a", "#c9a24e", _crowns),
}


@lru_cache(maxsize=48)
def back(width: int, design: str = "crimson") -> Surface:
    ground, ink, pattern = _DESIGNS[design]
    dark = mix(ground, "#000000", 0.3)
    if width < _PATTERN_WIDTH:
        picture = fill(box(9, 9, 82, 122, 4), ground) + line(box(18, 18, 64, 104, 2), ink, 3)
        picture += place(fill(_CROWN, _GOLD), 50, 70, 1.9)
    else:
        corner = fill("M10 10h11a11 11 0 0 1-11 11Z", dark) + dot(14.4, 14.4, 1.5, _GOLD)
        corner += line("M21 10a11 11 0 0 1-11 11", _GOLD, 0.7)
        corners = corner + place(corner, 100, 0, turn=90)
        beads = "".join(place(dot(0, 21.2, 0.7, _GOLD), 50, 70, turn=a) for a in range(0, 360, 12))
        pearls = dot(-12.5, -7, 1.6, IVORY) + dot(0, -11, 1.8, IVORY) + dot(12.5, -7, 1.6, IVORY)
        picture = (
            fill(box(5, 5, 90, 130, 4), dark)
            + fill("M10 10H90V130H10Z", ground)
            + pattern(ink)
            + corners
            + place(corners, *VIEW, turn=180)
            + line("M10 10H90V130H10Z", _GOLD, 1)
            + dot(50, 70, 24, dark)
            + line(circle(50, 70, 24), _GOLD, 1.2)
            + line(circle(50, 70, 18.6), _GOLD, 0.5)
            + beads
            + place(fill(_CROWN, _GOLD) + pearls, 50, 70)
        )
    return render(blank(width) + picture, card_size(width), VIEW)
