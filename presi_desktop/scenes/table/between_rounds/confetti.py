"""Confetti that bursts from a point and flutters down."""

import math
from random import Random

from pygame import FRect, Vector2

from ...stage.tween import clamp
from ...toolkit.ui import theme
from ...toolkit.ui.canvas import Canvas

CONFETTI_SECONDS = 4.5
_COLOURS = (theme.GOLD, theme.TEXT, "#f0705e", "#63b6ee", "#c99af0")
_PIECES = 220
_SHRINKS_WITHIN = 20  # of where it may not go


def draw_confetti(canvas: Canvas, room: FRect, clear: FRect, source: Vector2, time: float) -> None:
    """It keeps to `room` and out of `clear`. Any other text is on paper that is drawn later."""
    rng = Random(0)  # A fixed seed gives the same pieces in every frame.
    for index in range(_PIECES if 0 < time < CONFETTI_SECONDS else 0):
        peak = Vector2(
            rng.gauss(source.x, room.w / 5), room.y + room.h * (0.7 * rng.random() - 0.15)
        )
        age, fall, sway = time - rng.random() * 0.5, rng.uniform(45, 95), rng.uniform(2, 6)
        turn = time * sway + index
        at = source.lerp(peak, 1 - math.exp(-5 * max(0, age)))
        at += (12 * math.sin(turn), fall * age)
        inside = min(at.x - room.x, room.right - at.x, at.y - room.y, room.bottom - at.y)
        outside = max(clear.x - at.x, at.x - clear.right, clear.y - at.y, at.y - clear.bottom)
        size = clamp(
            min(min(inside, outside - 2) / _SHRINKS_WITHIN, 8 * age, 2 * (CONFETTI_SECONDS - time))
        )
        if size:
            half = 3.5 * math.cos(turn * 1.7)
            corners = ((-6, -half), (6, -half), (6, half), (-6, half))
            piece = [at + Vector2(corner).rotate_rad(turn) * size for corner in corners]
            canvas.polygon(piece, _COLOURS[index % len(_COLOURS)])
