"""The medal for a daily deal."""

from pygame import FRect

from presi_desktop.career.daily import Medal

from ..art.things import RIBBONS, medal
from ..toolkit.ui.canvas import Canvas

# The metal, the ribbon, and the engraving with its colour, which tells them apart without colours.
_LOOKS = {
    Medal.GOLD: ("gold", RIBBONS[0], "crown", "#6b4210"),
    Medal.SILVER: ("silver", RIBBONS[1], "full_star", "#44525e"),
    Medal.BRONZE: ("bronze", RIBBONS[2], "check", "#4a240c"),
}


def draw_day_medal(canvas: Canvas, room: FRect, which: Medal | None) -> None:
    """With none, it is dull and blank."""
    size = min(room.size)
    if which is None:
        canvas.picture(medal(canvas.px(size), None), room.center)
        return
    metal, ribbon, icon, ink = _LOOKS[which]
    canvas.picture(medal(canvas.px(size), ribbon, metal), room.center)
    canvas.icon(icon, (room.centerx, room.centery + 0.12 * size), 0.34 * size, ink)
