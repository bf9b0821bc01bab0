"""The small icons on cards that have a power."""

from functools import lru_cache

from pygame import Vector2

from presi_desktop.rules.sentences import Effect, Sentence
from presi_desktop.text.sentences import effect_icon

from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas, Point, centred
from .tween import Pose

_BELOW_LARGE_INDEX = 0.9  # of an icon
_MOST = 2  # on one card; How to play lists them all
# In card widths: an icon's size, and the first one's centre, below the index and in sight in a fan.
_SIZE, _FIRST = 0.24, (-0.36, -0.02)


@lru_cache(maxsize=256)
def _icons(sentences: tuple[Sentence, ...]) -> list[str]:
    """A card that is forbidden only at times has a warning, and no cross."""
    effects = (
        Effect.FOUL if effect is Effect.NEVER and each.conditions else effect
        for each in sentences
        for effect in each.effects
    )
    return list(dict.fromkeys(map(effect_icon, effects)))[:_MOST]


def draw_power_icons(canvas: Canvas, sentences: tuple[Sentence, ...], pose: Pose) -> None:
    size, lower = _SIZE * pose.width, _BELOW_LARGE_INDEX * canvas.high_contrast
    for index, icon in enumerate(_icons(sentences)):
        offset = Vector2(_FIRST) * pose.width + (0, (index * 1.05 + lower) * size)
        x, y = offset.rotate(-pose.angle) + pose[:2]
        draw_power_icon(canvas, icon, (x, y), size)


def draw_power_icon(canvas: Canvas, icon: str, at: Point, size: float) -> None:
    canvas.box(centred(at, size, size), theme.INK, size / 2)
    canvas.icon(icon, at, size * 0.72, theme.GOLD)
