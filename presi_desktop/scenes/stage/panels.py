"""The top bar and the side panel, which the table, the replay and the lessons share."""

from pygame import FRect

from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Radius,
    Space,
    align,
    cut_top,
    pad,
    right_of,
    rows,
)

SIDE_WIDTH = 250
# From this window width the side panel has a column of its own. Below it, it lies on the table.
_DOCKS_FROM = 1230


def top_bar(window: FRect) -> FRect:
    return align(pad(window, Space.S), height=Height.SMALL, anchor="midtop")


def draw_title(canvas: Canvas, row: FRect, title: str, note: str) -> FRect:
    """Draw a title and a note in the top bar. Returns the rest of `row`."""
    with canvas.spoken(first=True):
        row = right_of(draw_label(canvas, row, title, Font.HEADING, bold=True), row, Space.M)
        # One point lower, the smaller text shares the title's baseline.
        written = draw_label(canvas, row.move(0, 1), note, Font.SMALL, theme.MUTED)
    return right_of(written, row, Space.L)


def docked_width(window: FRect) -> float:
    """The width that an open side panel takes from the table, which is 0 in a narrow window."""
    return SIDE_WIDTH + Space.S if window.w >= _DOCKS_FROM else 0


def covered_width(window: FRect) -> float:
    """The width of the table that an open side panel lies on, which is 0 in a wide window."""
    return 0 if docked_width(window) else SIDE_WIDTH + Space.S


def side_panel(window: FRect, above: FRect | None = None) -> FRect:
    """The side panel's place: under the top bar, down to `above` or to the window's bottom."""
    _top_bar, room = cut_top(pad(window, Space.S), Height.SMALL, Space.S)
    if above:
        room.h = above.top - Space.L - room.y
    return align(room, SIDE_WIDTH, anchor="midright")


def side_body(panel: FRect) -> FRect:
    """The room under a side panel's heading."""
    _heading, body, _margin = rows(pad(panel, Space.L, 0), Height.MEDIUM, FILL, Space.S)
    return body


def draw_side_frame(canvas: Canvas, panel: FRect, heading: str, colour: str, border: str) -> None:
    canvas.box(panel, theme.PANEL, Radius.BOX, border)
    row = align(pad(panel, Space.L, 0), height=Height.LARGE, anchor="midtop")
    draw_label(canvas, row, heading, Font.BODY, colour, bold=True)
