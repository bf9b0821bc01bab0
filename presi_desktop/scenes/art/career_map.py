"""The country through which the career's road runs."""

from itertools import product

import pygame
from pygame import Surface

from .page_pictures import page_picture
from .svg import box, dot, fill, gradient, line, place, render

VIEW = (600, 432)
# Where each table stands, from the first to the last.
STOPS = (
    (66, 362), (196, 372), (334, 366), (486, 326), (530, 214), (392, 236),
    (250, 246), (92, 226), (82, 92), (232, 112), (376, 92), (522, 76),
)  # fmt: skip

_COAST = "M270 432C300 410 350 426 400 402C450 380 540 410 600 352"
_RIVER = "M0 128C40 138 70 122 110 112C160 98 140 40 190 0"
_PEAKS = ((24, 196, 1.0), (146, 192, 0.9), (62, 180, 0.8), (182, 200, 0.6), (300, 40, 0.7))
_TREES = (
    (130, 312), (150, 300), (24, 300), (262, 322), (282, 312), (410, 306), (572, 290), (578, 146),
    (452, 168), (470, 156), (318, 176), (300, 166), (446, 36), (30, 40), (50, 28), (132, 414),
)  # fmt: skip


def _road() -> str:
    """A smooth curve through the stops."""
    points = [pygame.Vector2(x, y + 14) for x, y in (STOPS[0], *STOPS, STOPS[-1])]
    path = f"M{points[0].x} {points[0].y}"
    for before, start, end, after in zip(points, points[1:], points[2:], points[3:], strict=False):
        handles = (start + (end - before) / 5, end - (after - start) / 5, end)
        path += "C" + " ".join(f"{each.x:.1f} {each.y:.1f}" for each in handles)
    return path


@page_picture(1)
def career_map(size: tuple[int, int], radius: int) -> Surface:
    peak = fill("M-34 0L0-52L34 0Z", "#6f8590") + fill("M0-52L34 0H8Z", "#586d79")
    peak += fill("M0-52L12-34L4-37L-2-30L-11-35Z", "#f2f6f8")
    tree = fill(box(-1.5, -4, 3, 9, 1), "#5a3a1e") + dot(0, -10, 9, "#2f6b43")
    tree += dot(-3, -13, 4, "#458556")
    body = (
        gradient("land", (0, 432), (600, 0), "#5f9457", "#4c8562", "#3f6f6a")
        + fill("M0 0H600V432H0Z", "url(#land)")
        + fill("M0 290C90 250 190 320 300 286S500 250 600 270V432H0Z", "#ffffff", 0.05)
        + fill("M0 160C120 130 220 190 340 156S520 120 600 140V432H0Z", "#ffffff", 0.04)
        + line(_COAST, "#e6cf97", 30)
        + fill(f"{_COAST}V432Z", "#3b8fb5")
        + line("M440 418q6-5 12 0t12 0M520 410q6-5 12 0t12 0M566 394q5-4 10 0t10 0", "#bfe6f5", 2)
        + line(_RIVER, "#3b8fb5", 17)
        + "".join(place(peak, *each) for each in _PEAKS)
        + "".join(place(tree, *each) for each in _TREES)
        + line(_road(), "#3a4f36", 13, 0.35)
        + line(_road(), "#ead9ab", 8)
    )
    surface = render(body, size, VIEW)
    disc = render(dot(50, 50, 50, "#ffffff"), (2 * radius, 2 * radius))
    for right, low in product((0, 1), repeat=2):
        at = right * (size[0] - radius), low * (size[1] - radius)
        quarter = right * radius, low * radius, radius, radius
        surface.blit(disc, at, quarter, pygame.BLEND_RGBA_MIN)
    return surface
