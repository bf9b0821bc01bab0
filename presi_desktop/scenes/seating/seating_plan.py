"""The table as it is being laid: its top, and where each seat goes round it."""

from typing import NamedTuple

from pygame import BLEND_RGBA_MIN, SRCALPHA, FRect, Surface

from ..art.felt import table
from ..art.page_pictures import page_picture
from ..toolkit.ui import shapes
from ..toolkit.ui.canvas import Canvas
from ..toolkit.ui.layout import FILL, Space, align, columns, cut_bottom, cut_top, pad

CARD_HEIGHT = 54
_CARD_WIDTH = 138
_LARGEST_PORTRAIT, _PORTRAIT_SHARE = 84, 0.155  # of the room's height


class Place(NamedTuple):
    portrait: FRect
    card: FRect
    next_is_left: bool  # Clockwise, the next seat is nearer the left of this one than its right.


class Plan(NamedTuple):
    top: FRect
    middle: FRect  # the part of it that no seat covers
    places: list[Place]  # clockwise, from the bottom


def plan_for(room: FRect, count: int) -> Plan:
    """A row of seats along the bottom and the top and, from four, one at each end."""
    size = min(_LARGEST_PORTRAIT, room.h * _PORTRAIT_SHARE)
    height, ends = size + CARD_HEIGHT, count >= 4
    below = max(min(count, 1), (count - 2 * ends) // 2)
    above = count - 2 * ends - below

    def row(strip: FRect, seats: int) -> list[FRect]:
        strip = align(strip, min(strip.w, seats * (_CARD_WIDTH + 2 * Space.XL)))
        return columns(strip, *[FILL] * seats, gap=Space.XS)

    def place(cell: FRect, next_is_left: bool) -> Place:
        cell = align(cell, min(cell.w, _CARD_WIDTH), height)
        return Place(
            align(cell, size, size, "midtop"), cut_bottom(cell, CARD_HEIGHT)[0], next_is_left
        )

    left, middle, right = columns(pad(room, 0, height), _CARD_WIDTH, FILL, _CARD_WIDTH, gap=Space.L)
    places = [
        *(place(cell, True) for cell in reversed(row(cut_bottom(room, height)[0], below))),
        *[place(left, False)] * ends,
        *(place(cell, False) for cell in row(cut_top(room, height)[0], above)),
        *[place(right, True)] * ends,
    ]
    first = max(0, below - 1) // 2
    top = pad(room, _CARD_WIDTH / 3, height / 2 - Space.S)
    return Plan(top, pad(middle, 0, Space.S), places[first:] + places[:first])


def draw_table_top(canvas: Canvas, top: FRect, felt: str) -> None:
    canvas.picture(_table_top(canvas.pixels(top).size, felt), top.center)


@page_picture(1)
def _table_top(size: tuple[int, int], felt: str) -> Surface:
    """The card table on a transparent background."""
    cut = Surface(size, SRCALPHA)
    cut.blit(table(size, (0, 0, *size), felt))
    outline = shapes.box(size, int(min(size) * 0.46), "#ffffff", None, 1)
    cut.blit(outline, special_flags=BLEND_RGBA_MIN)
    return cut
