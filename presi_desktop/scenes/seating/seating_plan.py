"""A small picture of the table that shows who sits beside whom."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pygame import BLEND_RGBA_MIN, SRCALPHA, FRect, Surface

from presi_desktop.text.players import distinct_names

from ..art.felt import table
from ..toolkit.core.portraits import draw_face
from ..toolkit.ui import shapes, theme
from ..toolkit.ui.canvas import Canvas, centred
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import Anchor, Font, Space, align, left_of, pad, right_of
from .guests import Guest

LEAST_HEIGHT = 120
_TABLE_ASPECT = 2.3
# The room that portraits and names need beside the table, and above and below it.
_MARGINS = (110, 32)
_LARGEST_PORTRAIT = 50


def draw(canvas: Canvas, room: FRect, guests: Sequence[Guest], felt: str) -> None:
    inner = pad(room, *_MARGINS)
    top = align(inner, min(inner.h * _TABLE_ASPECT, inner.w))
    canvas.halo(top.move(0, Space.XS), top.h / 2, Space.M)
    canvas.picture(_table_top(canvas.pixels(top).size, felt), top.center)
    canvas.emblem("president", top.center, top.h * 0.36)
    size = min(_LARGEST_PORTRAIT, top.h / 2)
    names = distinct_names(tuple(guest.who for guest in guests))
    for index, (guest, name) in enumerate(zip(guests, names, strict=True)):
        angle = math.tau * index / len(guests)
        across, down = -math.sin(angle), math.cos(angle)
        at = (top.centerx + across * top.w / 2, top.centery + down * top.h / 2)
        draw_face(canvas, guest.face, at, size)
        # A name moves away from the table's middle, to keep off the rail.
        portrait = centred(at, size, size)
        line = room.move_to(centery=portrait.centery + down * Space.L)
        anchor: Anchor = "midright" if at[0] < top.centerx - 1 else "midleft"
        cell = (left_of if anchor == "midright" else right_of)(portrait, line, Space.S)
        if abs(at[0] - top.centerx) <= 1:
            cell.w = top.w / 3
        with canvas.unspoken():
            draw_label(canvas, cell, name, Font.LABEL, theme.MUTED, bold=True, anchor=anchor)


@lru_cache(maxsize=4)
def _table_top(size: tuple[int, int], felt: str) -> Surface:
    """The card table on a transparent background."""
    cut = Surface(size, SRCALPHA)
    cut.blit(table(size, (0, 0, *size), felt))
    outline = shapes.box(size, int(min(size) * 0.46), "#ffffff", None, 1)
    cut.blit(outline, special_flags=BLEND_RGBA_MIN)
    return cut
