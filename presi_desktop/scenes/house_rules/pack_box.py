"""A rule set as a pack of cards in its box."""

from pygame import FRect

from presi_desktop.storage.settings.rule_sets import RuleSet

from ..art.pack_boxes import ASPECT, pack_box
from ..toolkit.ui.canvas import Canvas


def draw_pack_box(canvas: Canvas, room: FRect, rule_set: RuleSet) -> None:
    """As large as `room` allows. A player's own set looks home-made."""
    width = canvas.px(min(room.w, room.h / ASPECT))
    canvas.picture(pack_box(rule_set.preset, not rule_set.is_preset, width), room.center)
