"""The map, and where each venue lies on it."""

from pygame import FRect

from presi_desktop.career.venues import VENUES, Venue

from ..art.career_map import STOPS, VIEW, career_map
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas, centred
from ..toolkit.ui.layout import Radius

ASPECT = VIEW[1] / VIEW[0]
_SPOT = 74  # the size of a venue's picture, on a map as large as `VIEW`


def draw_country(canvas: Canvas, rect: FRect) -> dict[Venue, FRect]:
    canvas.picture(career_map(canvas.pixels(rect).size, canvas.px(Radius.BOX)), rect.center)
    if canvas.high_contrast:
        canvas.box(rect, "#000000", Radius.BOX, theme.LINE, alpha=0.7)
    size = _SPOT * rect.h / VIEW[1]
    return {
        venue: centred((rect.x + x * rect.w / VIEW[0], rect.y + y * rect.h / VIEW[1]), size, size)
        for venue, (x, y) in zip(VENUES, STOPS, strict=True)
    }
