"""The small icons on cards that have a power."""

from pygame import Vector2

from presi_desktop.rules import Card, Rules
from presi_desktop.rules.cards import deck
from presi_desktop.rules.effects import options_for
from presi_desktop.rules.options import cached_by_rules

from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas, Point, centred
from .tween import Pose

ICONS = {
    "supreme": "star",
    "turn_rank": "turn",
    "pass_rank": "give",
    "drop_rank": "trash",
    "clear_rank": "sweep",
    "eight_clears": "sweep",
    "skip_rank": "skip",
    "low_rank": "lower",
    "jack_reverses": "reverse",
}
_BELOW_LARGE_INDEX = 0.9  # of an icon
_MOST = 3  # on one card; How to play lists them all
# In card widths: an icon's size, and the first one's centre, below the index and in sight in a fan.
_SIZE, _FIRST = 0.24, (-0.36, -0.02)


@cached_by_rules
def _icons(rules: Rules) -> dict[Card, list[str]]:
    icons = {card: map(ICONS.__getitem__, options_for(rules, card)) for card in deck(1, 0)}
    return {card: list(dict.fromkeys(names))[:_MOST] for card, names in icons.items()}


def draw_power_icons(canvas: Canvas, rules: Rules, card: Card, pose: Pose) -> None:
    size, lower = _SIZE * pose.width, _BELOW_LARGE_INDEX * canvas.high_contrast
    for index, icon in enumerate(_icons(rules).get(card, ())):
        offset = Vector2(_FIRST) * pose.width + (0, (index * 1.05 + lower) * size)
        x, y = offset.rotate(-pose.angle) + pose[:2]
        draw_power_icon(canvas, icon, (x, y), size)


def draw_power_icon(canvas: Canvas, icon: str, at: Point, size: float) -> None:
    canvas.box(centred(at, size, size), theme.INK, size / 2)
    canvas.icon(icon, at, size * 0.72, theme.GOLD)
