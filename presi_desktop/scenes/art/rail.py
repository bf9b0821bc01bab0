"""The table's padded rail, with its shadows, stitching and gold inlay.

The rail has one cross-section all the way round. Rasterising it whole takes too long, so one
corner is drawn and flipped, and the straight sides are stretched from that corner's ends.
"""

from math import cos, pi, sin

import pygame
from pygame import Rect, Surface

from .svg import line, mix, render

_THREAD = "#a8825a"
# Where the seams run, as a share of the rail's width from its outer edge.
_SEAM = 0.2


def draw_rail(surface: Surface, outer: Rect, radius: int, width: int) -> None:
    """Draw a rail `width` across just inside `outer`, whose corners have `radius`."""
    reach = radius + 2 * width
    corner = render(_corner(radius, width, reach), (reach, reach), (reach, reach))
    core = outer.inflate(-2 * radius, -2 * radius)
    flip, scale = pygame.transform.flip, pygame.transform.scale
    clear = max(0, radius - round(2.5 * width))  # Nothing is drawn this near the corner's centre.
    depth = reach - clear
    bottom = scale(corner.subsurface(0, clear, 1, depth), (core.width, depth))
    right = scale(corner.subsurface(clear, 0, depth, 1), (depth, core.height))
    left, top = core.left - reach, core.top - reach
    surface.fblits(
        [
            (corner, core.bottomright),
            (flip(corner, True, False), (left, core.bottom)),
            (flip(corner, False, True), (core.right, top)),
            (flip(corner, True, True), (left, top)),
            (bottom, (core.left, core.bottom + clear)),
            (flip(bottom, False, True), (core.left, top)),
            (right, (core.right + clear, core.top)),
            (flip(right, True, False), (left, core.top)),
        ]
    )
    seam, stitch = radius - width * _SEAM, _stitch(width)
    count = max(round(core.width / stitch), 1)
    for y in (core.top - seam, core.bottom + seam):
        path = "".join(
            f"M{(n + 0.25) * core.width / count:.1f} {2 + y % 1:.2f}h{stitch / 2:.1f}"
            for n in range(count)
        )
        size = (core.width, 5)
        surface.blit(render(_thread(path, width), size, size), (core.left, y // 1 - 2))
    count = max(round(core.height / stitch), 1)
    for x in (core.left - seam, core.right + seam):
        path = "".join(
            f"M{2 + x % 1:.2f} {(n + 0.25) * core.height / count:.1f}v{stitch / 2:.1f}"
            for n in range(count)
        )
        size = (5, core.height)
        surface.blit(render(_thread(path, width), size, size), (x // 1 - 2, core.top))


def _stitch(width: int) -> float:
    return max(width * 0.26, 6)


def _thread(path: str, width: int) -> str:
    return line(path, _THREAD, min(width * 0.028, 3), 0.6)


def _arc(radius: float, colour: str, width: float, opacity: float = 1) -> str:
    return line(
        f"M{radius:.2f} -2V0A{radius:.2f} {radius:.2f} 0 0 1 0 {radius:.2f}H-2",
        colour,
        width,
        opacity,
    )


def _shade(name: str, dark: float, clear: float, opacity: float) -> str:
    """A ring of shadow that fades from radius `dark` to radius `clear`."""
    extent = max(dark, clear)
    stops = sorted(
        ((dark + (clear - dark) * n / 6) / extent, opacity * (1 - n / 6) ** 2.4) for n in range(7)
    )
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="{extent}">'
        + "".join(
            f'<stop offset="{at:.4f}" stop-color="#000" stop-opacity="{alpha:.3f}"/>'
            for at, alpha in stops
        )
        + "</radialGradient>"
        + _arc((dark + clear) / 2, f"url(#{name})", abs(dark - clear))
    )


def _corner(radius: int, width: int, reach: int) -> str:
    """The bottom right corner, curving round the origin."""
    inner = radius - width
    parts = [
        _shade("floor", radius - 2, reach, 0.75),
        _shade("cloth", inner + 2, inner - width * 1.3, 0.6),
        _arc(inner - width * 1.25, "#f4e6b8", max(width * 0.035, 1), 0.13),
        _arc(radius - width / 2, "#170d09", width),
    ]
    # Overlapping bands, since SDL's SVG gradients have too few steps for so narrow a ring.
    padding = width * 0.8
    bands = min(max(round(padding / 1.5), 2), 28)
    for band in range(bands):
        across = (band + 0.5) / bands
        light = sin(pi * across**1.25)
        colour = mix(mix("#1a0f0a", "#4a2c1c", light), "#7a5238", 0.45 * light**10)
        parts.append(_arc(radius - 0.6 - padding * across, colour, padding / bands + 1))
    parts.append(_arc(inner + width * 0.09, "#8a6526", width * 0.11))
    parts.append(_arc(inner + width * 0.1, "#e9c066", width * 0.05))
    seam = radius - width * _SEAM
    count = max(round(seam * pi / 2 / _stitch(width)), 1)
    path = "".join(
        f"{verb}{seam * cos(angle):.2f} {seam * sin(angle):.2f}"
        for n in range(count)
        for verb, along in (("M", 0.25), ("L", 0.75))
        for angle in [(n + along) * pi / 2 / count]
    )
    return "".join(parts) + _thread(path, width)
