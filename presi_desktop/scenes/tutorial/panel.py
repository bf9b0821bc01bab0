"""The coach's panel, on the side of the table that three players leave empty."""

from enum import Enum

from pygame import FRect

from presi_desktop.rules import Title
from presi_desktop.wording import N_, _
from presi_desktop.wording.players import title_name

from ..stage.layout import Layout
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.coach_face import draw_face

_PAD, _HEAD = 16, 58
_CLEAR_OF_CENTRE = 210  # The exchange's receipt is the widest thing that lies there.


class Mood(Enum):
    """A heading, its icon and its colour."""

    TELLING = (N_("Your coach"), "hint", theme.GOLD)
    CORRECTING = (N_("Try again"), "undo", theme.BLUE)
    PLEASED = (N_("Well played"), "check", theme.GREEN)
    DONE = (N_("Lesson done"), "check", theme.GREEN)


def spoken(text: str) -> str:
    """One of a lesson's texts, in the player's language."""
    return _(text).format(scumbag=title_name(Title.SCUMBAG))


def room_for_panel(layout: Layout) -> FRect:
    left = layout.centre[0] + _CLEAR_OF_CENTRE * layout.card_zoom
    top = layout.table.top + 90 * layout.seat_zoom
    return FRect(left, top, min(360, layout.width - 10 - left), layout.bar.top - 8 - top)


def draw_panel(canvas: Canvas, layout: Layout, mood: Mood, text: str) -> FRect:
    room, (heading, icon, colour) = room_for_panel(layout), mood.value
    width, size = room.w - 2 * _PAD, 15 + 3 * layout.roominess
    while size > 11 and canvas.paragraph_height(text, width, size) > room.h - _HEAD - _PAD:
        size -= 0.5
    height = _HEAD + canvas.paragraph_height(text, width, size) + _PAD
    rect = FRect(room.x, room.y + (room.h - height) / 3, room.w, height)
    canvas.panel(rect)
    canvas.box(rect, None, 18, colour, 1.5)
    y = rect.y + 31
    draw_face(canvas, (rect.x + _PAD + 20, y), 38, colour)
    canvas.text(_(heading), (rect.x + _PAD + 52, y), 17, colour, bold=True, width=width - 80)
    canvas.icon(icon, (rect.right - _PAD - 10, y), 20, colour)
    canvas.paragraph(text, (rect.x + _PAD, rect.y + _HEAD), width, size)
    return rect
