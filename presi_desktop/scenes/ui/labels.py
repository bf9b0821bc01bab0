"""Text placed by a rectangle of the layout."""

from pygame import FRect

from . import theme
from .canvas import Canvas
from .layout import Anchor, Font, cut_top


def draw_label(
    canvas: Canvas,
    rect: FRect,
    text: str,
    size: float = Font.BODY,
    colour: str = theme.TEXT,
    *,
    bold: bool = False,
    anchor: Anchor = "midleft",
) -> FRect:
    """Draw one line, shrunk or cut to the width of `rect`. Returns the area that it covers."""
    at = getattr(rect, anchor)
    return canvas.text(text, at, size, colour, bold=bold, anchor=anchor, width=rect.w)


def draw_paragraph(
    canvas: Canvas,
    rect: FRect,
    text: str,
    size: float = Font.BODY,
    colour: str = theme.TEXT,
    *,
    bold: bool = False,
    centre: bool = False,
    gap: float = 0,
) -> FRect:
    """Draw wrapped text at the top of `rect`. Returns the room that is left, `gap` below it."""
    height = canvas.paragraph(text, rect.topleft, rect.w, size, colour, bold=bold, centre=centre)
    return cut_top(rect, height, gap)[1]
