"""The coin, cup, sword and club of the Spanish pack. Each is 100 high and centred on the origin."""

import math

from .courts import GOLD, INK, OLD_GOLD, STEEL, WHITE, outlined
from .svg import box, circle, dot, fill, line, mirrored, place

CRIMSON = "#c62f39"
BLUE = "#2a5aa5"
GREEN = "#3f8f4c"
_PALE_GOLD = "#f8dc86"
_PEN = 0.6  # on the card, whatever the pip's size


def spanish_pip(suit: str, x: float, y: float, size: float, turn: float = 0) -> str:
    draw = {"C": _club, "D": _coin, "H": _cup, "S": _sword}[suit]
    return place(draw(_PEN * 100 / size), x, y, size / 100, turn)


def _round_the_centre(count: int, *radii: float) -> list[tuple[float, float]]:
    """Evenly spaced points, clockwise from the top, that take the `radii` in turn."""
    polar = ((radii[step % len(radii)], math.tau * step / count) for step in range(count))
    return [(radius * math.sin(angle), -radius * math.cos(angle)) for radius, angle in polar]


def _star(points: int, outer: float, inner: float) -> str:
    corners = _round_the_centre(2 * points, outer, inner)
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "Z"


def _coin(pen: float) -> str:
    beads = "".join(circle(x, y, 2.6) for x, y in _round_the_centre(16, 41.5))
    return (
        outlined(circle(0, 0, 49), GOLD, pen)
        + fill(beads, "#9a6416")
        + outlined(circle(0, 0, 34), "#b0701a", pen * 0.6)
        + place(fill(_star(8, 29, 15), GOLD), 0, 0, turn=22.5)
        + fill(_star(8, 33, 15), _PALE_GOLD)
        + outlined(circle(0, 0, 9), CRIMSON, pen * 0.6)
    )


def _cup(pen: float) -> str:
    return (
        outlined("M-5 6H5V28Q8 39 24 43H-24Q-8 39-5 28Z", GOLD, pen)
        + outlined(box(-27, 42, 54, 8, 3), CRIMSON, pen)
        + outlined("M-33-42H33C35-10 22 6 6 12H-6C-22 6-35-10-33-42Z", CRIMSON, pen)
        + outlined(
            "M-28-12Q-20-22-14-11Q-7-22 0-11Q7-22 14-11Q20-22 28-12Q21 6 6 12H-6Q-21 6-28-12Z",
            GOLD,
            pen * 0.7,
        )
        + mirrored(line("M13-9Q11 2 4 9", OLD_GOLD, 2) + dot(18, -29, 3, _PALE_GOLD))
        + fill("M0-37L6-29L0-21L-6-29Z", WHITE)
        + outlined(box(-37, -50, 74, 10, 4), GOLD, pen)
        + line("M-29-45H-8", WHITE, 2.4, 0.8)
        + outlined(box(-12, 17, 24, 9, 4.5), GREEN, pen)
    )


def _sword(pen: float) -> str:
    blade = "M0-50L5.6-38L4.6 23H-4.6L-5.6-38Z"
    guard = "M0 20Q7 24 11 20Q14 18 14 22Q12 29 0 27.5Q-12 29-14 22Q-14 18-11 20Q-7 24 0 20Z"
    return (
        fill(blade, STEEL)
        + fill("M0-50L5.6-38L4.6 23H0Z", "#5f92d0")
        + line(blade, INK, pen)
        + outlined("M-2.6 27H2.6L3.4 35L2.4 43H-2.4L-3.4 35Z", BLUE, pen)
        + line("M-2.4 32L2.4 30.6M-2.6 36L2.6 34.6M-2.2 40L2.2 38.6", _PALE_GOLD, 0.9)
        + outlined(guard, GOLD, pen)
        + outlined(circle(0, 45.6, 4.2), GOLD, pen)
        + dot(0, 24.4, 1.9, CRIMSON)
    )


def _club(pen: float) -> str:
    wood = (
        "M-3.4 48C-3 34-4 22-5.4 12L-9.6 7L-7.4 3.6L-6 4C-6-6-8-14-8.6-21L-13-27L-10-30"
        "C-13-43-8-50 0-50C9-50 12-42 10-30Q9-22 8.4-17L12-19L13.4-15L7 -7C5 10 3.4 30 3.8 48"
        "Q0 52-3.4 48Z"
    )
    return (
        outlined("M3.6 22Q1 6 14 1Q18 17 3.6 22Z", GREEN, pen * 0.7)
        + outlined("M-5-2Q-18-5-15-22Q-4-17-5-2Z", GREEN, pen * 0.7)
        + fill(wood, "#a06a38")
        + fill("M4-49C11-46 11.6-40 10-30L7-7C5 10 3.4 30 3.8 48H1C0 10 8-28 4-49Z", "#74461f")
        + line("M-4-44Q-7-39-5-31M-3.4-20L-2.4-8M-2 12L-1.2 26", "#dcae72", 1.5)
        + line(wood, INK, pen)
        + outlined(circle(1.4, -33, 2.8), "#e6c391", pen * 0.7)
        + outlined(circle(0.6, 0, 2), "#e6c391", pen * 0.7)
        + outlined(box(-4.6, 33, 9.4, 11, 1.6), GREEN, pen * 0.7)
    )
