"""Text placed by a rectangle of the layout."""

from pygame import FRect

from . import theme
from .canvas import Canvas
from .layout import Anchor, Font, Height, Icon, Space, align, cut_left, cut_top, line_height

CAPTIONED = line_height(Font.LABEL) + Space.XS + Height.LARGE  # a control's height, with a caption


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


def draw_caption(canvas: Canvas, rect: FRect, text: str) -> FRect:
    """Draw a control's caption at the top of `rect`. Returns the room for the control."""
    caption, control = cut_top(rect, line_height(Font.LABEL), Space.XS)
    draw_label(canvas, caption, text, Font.LABEL, theme.MUTED, bold=True)
    return control


def draw_warning(canvas: Canvas, rect: FRect, text: str) -> None:
    icon, words = cut_left(rect, Icon.MEDIUM, Space.S)
    icon = align(icon, height=Icon.MEDIUM, anchor="midtop")
    canvas.icon("warning", icon.center, Icon.MEDIUM, theme.RED)
    draw_paragraph(canvas, words, text, Font.LABEL, theme.RED)
