"""Line charts and bars. The curves are drawn as SVG, for smooth edges, and cached."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Surface

from ...art import svg
from ...art.page_pictures import page_picture
from . import theme
from .canvas import Canvas, Point, centred
from .layout import Font, Space, align, columns, cut_bottom, cut_left, pad

_PAD = 4  # room for the width of the line, where it touches an edge
_MOST_DOTS = 24
_DOT, _DOT_OUTLINE = 10, 1.5
_DASH = 5
_GRID_ALPHA = 0.6
_DASH_ALPHA = 0.9  # An opaque dash would count as the ground of whatever is drawn on it.


class Tick(NamedTuple):
    """A labelled value on an axis. A strong one is a reference, drawn as a dashed line."""

    value: float
    label: str
    strong: bool = False


class Axis(NamedTuple):
    """The values at the left and right, or at the bottom and top. They may run either way."""

    start: float
    end: float
    ticks: Sequence[Tick] = ()

    def share(self, value: float) -> float:
        if self.start == self.end:
            return 0.5
        return max(0, min(1, (value - self.start) / (self.end - self.start)))


def line_chart(
    canvas: Canvas,
    rect: FRect,
    values: Sequence[Point],
    across: Axis,
    up: Axis,
    colour: str = theme.GOLD,
) -> list[Point]:
    """Plot `values`, given from left to right. Returns the position of each on the canvas."""
    plot = _draw_axes(canvas, rect, across, up)
    points = draw_curve(canvas, plot, values, across, up, colour)
    for point in points if len(points) <= _MOST_DOTS else points[-1:]:
        marker(canvas, point, colour)
    return points


def draw_curve(
    canvas: Canvas, plot: FRect, values: Sequence[Point], across: Axis, up: Axis, colour: str
) -> list[Point]:
    """As `line_chart`, with neither axes nor markers."""
    inside, palette = _placed(plot, values, across, up), canvas.palette_at(plot.center)
    if len(inside) > 1:
        colours = palette.ink(colour), palette.fill(colour)
        canvas.picture(_curve(inside, plot.size, canvas.scale, *colours), plot.center)
    return [(plot.x + x, plot.y + y) for x, y in inside]


def _draw_axes(canvas: Canvas, rect: FRect, across: Axis, up: Axis) -> FRect:
    """Returns the room that is left for the plot."""
    plot = pad(rect, 0, Space.S)
    if up.ticks:
        widest = max(canvas.text_width(tick.label, Font.TINY, tick.strong) for tick in up.ticks)
        _y_labels, plot = cut_left(plot, widest, Space.M)
    if across.ticks:
        x_labels, plot = cut_bottom(plot, Font.TINY, Space.S)
        with canvas.unspoken():
            _draw_x_labels(canvas, x_labels, across)
    with canvas.unspoken():
        _draw_y_labels(canvas, plot, up)
    return plot


def _placed(plot: FRect, values: Sequence[Point], across: Axis, up: Axis) -> tuple[Point, ...]:
    return tuple((plot.w * across.share(x), plot.h * (1 - up.share(y))) for x, y in values)


def marker(canvas: Canvas, at: Point, colour: str) -> None:
    ink = canvas.palette_at(at).ink(colour)
    canvas.box(centred(at, _DOT, _DOT), ink, _DOT / 2, theme.PANEL, _DOT_OUTLINE)


def bar(canvas: Canvas, rect: FRect, share: float, colour: str, rest: str = theme.RAISED) -> None:
    canvas.box(rect, rest, rect.h / 2)
    if share > 0:
        canvas.box(align(rect, max(rect.h, rect.w * share), anchor="midleft"), colour, rect.h / 2)


def _draw_y_labels(canvas: Canvas, plot: FRect, up: Axis) -> None:
    for value, label, strong in up.ticks:
        line = FRect(plot.x, plot.bottom - plot.h * up.share(value), plot.w, 1)
        at, colour = (line.x - Space.M, line.y), theme.TEXT if strong else theme.MUTED
        canvas.text(label, at, Font.TINY, colour, bold=strong, anchor="midright")
        if strong:
            for dash in columns(line, *[_DASH] * int(line.w / (2 * _DASH)), gap=_DASH):
                canvas.box(dash, theme.MUTED, 0, alpha=_DASH_ALPHA)
        else:
            canvas.box(line, theme.LINE, 0, alpha=_GRID_ALPHA)


def _draw_x_labels(canvas: Canvas, row: FRect, across: Axis) -> None:
    """A label that would overlap the one before it is left out."""
    free_from = -math.inf
    for value, label, _strong in across.ticks:
        at = (row.x + row.w * across.share(value), row.centery)
        cell = centred(at, canvas.text_width(label, Font.TINY), row.h).clamp(row)
        if cell.x >= free_from:
            canvas.text(label, cell.midleft, Font.TINY, theme.MUTED)
            free_from = cell.right + Space.M


@page_picture(2)
def _curve(points: tuple[Point, ...], size: Point, scale: float, ink: str, wash: str) -> Surface:
    (first, top), last, floor = points[0], points[-1][0], size[1]
    path = f"M{first:.2f} {top:.2f}"
    # Horizontal control points smooth the curve without overshooting any value.
    for (x0, y0), (x1, y1) in pairwise(points):
        reach = (x1 - x0) * 0.4
        path += f"C{x0 + reach:.2f} {y0:.2f} {x1 - reach:.2f} {y1:.2f} {x1:.2f} {y1:.2f}"
    paint = svg.paint(wash)
    body = (
        f'<linearGradient id="wash" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" '
        f'y2="{floor:.2f}"><stop offset="0" stop-color="{paint}" stop-opacity="0.5"/>'
        f'<stop offset="1" stop-color="{paint}" stop-opacity="0"/></linearGradient>'
        + svg.fill(f"{path}L{last:.2f} {floor:.2f}H{first:.2f}Z", "url(#wash)")
        + svg.line(path, svg.paint(ink), 2.4)
    )
    view = (size[0] + 2 * _PAD, size[1] + 2 * _PAD)
    pixels = (round(view[0] * scale), round(view[1] * scale))
    return svg.render(svg.place(body, _PAD, _PAD), pixels, view)
