"""The coach's panel, on the side of the table that three players leave empty."""

from pygame import FRect

from presi_desktop.table.lesson_mode import Tone
from presi_desktop.text import N_, _

from ..stage.coach_face import draw_coach
from ..stage.layout import Layout
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import (
    FILL,
    Flex,
    Font,
    Height,
    Icon,
    Radius,
    Space,
    columns,
    cut_top,
    pad,
    rows,
)

_WIDEST = 360
_ABOVE_BAR = 20  # for the arrow that points at a button
_BORDER = 1.5
# The height of the panel apart from its text.
_FRAME = Space.M + Height.MEDIUM + Space.S + Space.M
_SMALLEST_TEXT, _SHRINK_STEP = 11, 0.5
# The panel's heading, icon and colour.
_LOOKS = {
    Tone.EXPLAINING: (N_("Your coach"), "hint", theme.GOLD),
    Tone.WAITING: (N_("Your coach"), "eye", theme.MUTED),
    Tone.CORRECTING: (N_("Try again"), "undo", theme.BLUE),
    Tone.PRAISING: (N_("Well played"), "check", theme.GREEN),
    Tone.ALLOWING: (N_("That will do too"), "check", theme.GOLD),
    Tone.DONE: (N_("Lesson done"), "check", theme.GREEN),
}


def room_for_panel(layout: Layout) -> FRect:
    left = layout.pile_room.right + Space.L
    top = max(layout.plate(seat).bottom for seat in layout.seated) + Space.S
    width = min(_WIDEST, layout.width - Space.S - left)
    return FRect(left, top, width, layout.bar.top - _ABOVE_BAR - top)


def draw_panel(canvas: Canvas, layout: Layout, tone: Tone, text: str) -> FRect:
    """Draw the panel, with text as large as fits. Returns the area that it covers."""
    room, (heading, icon, colour) = room_for_panel(layout), _LOOKS[tone]
    width = room.w - 2 * Space.L
    size = Font.BODY + (Font.HEADING - Font.BODY) * layout.roominess
    while size > _SMALLEST_TEXT and _FRAME + canvas.paragraph_height(text, width, size) > room.h:
        size -= _SHRINK_STEP
    height = _FRAME + canvas.paragraph_height(text, width, size)
    _above, panel, _below = rows(room, FILL, height, Flex(2))
    canvas.paper(panel, Radius.PANEL)
    canvas.box(panel, None, Radius.PANEL, colour, _BORDER)
    header, words = cut_top(pad(panel, Space.L, Space.M), Height.MEDIUM, Space.S)
    face, title, sign = columns(header, header.h, FILL, Icon.MEDIUM, gap=Space.M)
    draw_coach(canvas, face.center, Height.SMALL, colour)
    with canvas.spoken(live=tone not in (Tone.EXPLAINING, Tone.WAITING)):
        draw_label(canvas, title, _(heading), Font.HEADING, colour, bold=True)
    canvas.icon(icon, sign.center, Icon.MEDIUM, colour)
    with canvas.spoken(live=tone is not Tone.WAITING):
        canvas.paragraph(text, words.topleft, width, size)
    return panel
