"""The start of a row in a ranking, which the round's summary and the match's result share."""

from pygame import FRect

from presi_desktop.rules import Seat
from presi_desktop.wording.players import place_name

from ..core.portraits import draw_portrait
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.labels import draw_label
from ..ui.layout import FILL, Font, Radius, Space, columns, pad

ROW_HEIGHT = 52
_PLACE_WIDTH = 36


def draw_place(canvas: Canvas, row: FRect, place: int, who: Seat, seat: int) -> FRect:
    """Draw the row's background, the place and the portrait. Returns the rest of the row."""
    canvas.box(row, theme.STRIPE if place else theme.GOLD_WASH, Radius.CONTROL)
    inner = pad(row, Space.M, Space.XS)
    number, portrait, rest = columns(inner, _PLACE_WIDTH, inner.h, FILL, gap=Space.S)
    draw_label(canvas, number, place_name(place), Font.BODY, theme.MUTED, bold=True)
    draw_portrait(canvas, who, seat, portrait.center, portrait.h)
    return rest
