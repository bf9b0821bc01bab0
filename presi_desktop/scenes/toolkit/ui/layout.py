"""Rows, columns and the scale of sizes that all screens share.

A screen starts from one rectangle and divides it until each piece holds one thing:

    tabs, page = cut_top(body, Height.MEDIUM, gap=Space.M)
    names, preview = columns(page, FILL, 320, gap=Space.XL)

Sizes are in points. Every function returns new rectangles and keeps no state, so a screen lays
itself out afresh on each frame that it draws.
"""

from dataclasses import dataclass
from typing import Final, Literal

from pygame import FRect

from .canvas import LINE_SPACING

Anchor = Literal["center", "midleft", "midright", "midtop", "midbottom"]


class Space:
    """Gaps and padding."""

    XS: Final = 4
    S: Final = 8
    M: Final = 12
    L: Final = 16
    XL: Final = 24


class Height:
    """Heights of controls."""

    SMALL: Final = 36
    MEDIUM: Final = 40
    LARGE: Final = 44


class Radius:
    """Corner radii."""

    SMALL: Final = 6
    CONTROL: Final = 10
    BOX: Final = 12
    PANEL: Final = 18


class Font:
    """Text sizes. Each is a font to load, so there are few."""

    TINY: Final = 12
    SMALL: Final = 13
    LABEL: Final = 14
    BODY: Final = 15
    LARGE: Final = 16
    HEADING: Final = 18
    SUBTITLE: Final = 20
    TITLE: Final = 24
    DISPLAY: Final = 30


class Icon:
    """Icon sizes."""

    SMALL: Final = 16
    MEDIUM: Final = 20
    LARGE: Final = 24


@dataclass(frozen=True)
class Flex:
    """A size that shares what the fixed sizes leave, in proportion to its weight."""

    weight: float


FILL: Final = Flex(1)


def rows(rect: FRect, *sizes: float | Flex, gap: float = 0) -> list[FRect]:
    """Split `rect` into rows of the given heights, from the top."""
    return [FRect(rect.x, y, rect.w, h) for y, h in _split(rect.y, rect.h, sizes, gap)]


def columns(rect: FRect, *sizes: float | Flex, gap: float = 0) -> list[FRect]:
    """Split `rect` into columns of the given widths, from the left."""
    return [FRect(x, rect.y, w, rect.h) for x, w in _split(rect.x, rect.w, sizes, gap)]


def grid(rect: FRect, count: int, height: float, across: int = 1, gap: float = 0) -> list[FRect]:
    """`count` cells of one height in reading order. They may run past the bottom of `rect`."""
    width = (rect.w - gap * (across - 1)) / across
    places = (divmod(index, across) for index in range(count))
    return [
        FRect(rect.x + column * (width + gap), rect.y + row * (height + gap), width, height)
        for row, column in places
    ]


def fitted_rows(rect: FRect, count: int, tallest: float, gap: float = 0) -> list[FRect]:
    """`count` equal rows from the top, made lower than `tallest` if they would not fit."""
    height = (rect.h + gap) / max(1, count) - gap
    return grid(rect, count, min(tallest, height), gap=gap)


def text_rows(rect: FRect, *sizes: float) -> list[FRect]:
    """A row for a line of text in each font size, together centred in the height of `rect`."""
    heights = [line_height(size) for size in sizes]
    return rows(align(rect, height=sum(heights)), *heights)


def cut_top(rect: FRect, height: float, gap: float = 0) -> tuple[FRect, FRect]:
    """A strip along the top, and the rest."""
    strip, rest = rows(rect, height, FILL, gap=gap)
    return strip, rest


def cut_bottom(rect: FRect, height: float, gap: float = 0) -> tuple[FRect, FRect]:
    """A strip along the bottom, and the rest."""
    rest, strip = rows(rect, FILL, height, gap=gap)
    return strip, rest


def cut_left(rect: FRect, width: float, gap: float = 0) -> tuple[FRect, FRect]:
    """A strip down the left side, and the rest."""
    strip, rest = columns(rect, width, FILL, gap=gap)
    return strip, rest


def cut_right(rect: FRect, width: float, gap: float = 0) -> tuple[FRect, FRect]:
    """A strip down the right side, and the rest."""
    rest, strip = columns(rect, FILL, width, gap=gap)
    return strip, rest


def left_of(other: FRect, row: FRect, gap: float = 0) -> FRect:
    """The part of `row` that is to the left of `other`."""
    return FRect(row.x, row.y, max(0, other.x - gap - row.x), row.h)


def right_of(other: FRect, row: FRect, gap: float = 0) -> FRect:
    """The part of `row` that is to the right of `other`."""
    return FRect(other.right + gap, row.y, max(0, row.right - other.right - gap), row.h)


def pad(rect: FRect, x: float, y: float | None = None) -> FRect:
    """`rect` less a margin of `x` at each side, and of `y`, or else `x`, above and below."""
    return rect.inflate(-2 * x, -2 * (x if y is None else y))


def align(
    rect: FRect, width: float | None = None, height: float | None = None, anchor: Anchor = "center"
) -> FRect:
    """A rectangle that shares its `anchor` point with `rect`, and any size that is not given."""
    placed = FRect(0, 0, rect.w if width is None else width, rect.h if height is None else height)
    setattr(placed, anchor, getattr(rect, anchor))
    return placed


def span(count: int, size: float, gap: float = 0) -> float:
    """The length of `count` things of one size, with a gap between each two."""
    return max(0, count * (size + gap) - gap)


def line_height(size: float) -> float:
    return size * LINE_SPACING


def _split(
    start: float, length: float, sizes: tuple[float | Flex, ...], gap: float
) -> list[tuple[float, float]]:
    """Where each part starts, and its length. With no room left, a flexible part is empty."""
    free, weights = length - gap * (len(sizes) - 1), 0.0
    for size in sizes:
        if isinstance(size, Flex):
            weights += size.weight
        else:
            free -= size
    parts = []
    for size in sizes:
        part = max(0, free) * size.weight / weights if isinstance(size, Flex) else size
        parts.append((start, part))
        start += part + gap
    return parts
