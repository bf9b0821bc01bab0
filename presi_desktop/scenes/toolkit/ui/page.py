"""The frame that menu pages and dialogs share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from pygame import FRect

from ...art.felt import backdrop
from . import theme
from .form import Callback, Control
from .labels import draw_label
from .layout import (
    FILL,
    Flex,
    Font,
    Height,
    Icon,
    Radius,
    Space,
    align,
    columns,
    grid,
    pad,
    right_of,
    rows,
    span,
)
from .widgets import Look, Ui

MARGIN = Space.XL
_HEADER = Space.L + Height.MEDIUM + Space.M
_FOOTER = Space.L + Height.LARGE + Space.L
_NARROWEST_BUTTON = 110


class Choice(NamedTuple):
    """A button at the foot of a sheet."""

    key: str
    label: str
    action: Callback | None
    look: Look = Look.PLAIN
    icon: str = ""


def paint_felt(ui: Ui, felt: str) -> None:
    ui.surface.blit(backdrop(ui.surface.size, felt))


def sheet(ui: Ui, title: str, width: float, height: float, note: str = "") -> FRect:
    """Draw a titled panel and return its body, which is `height` tall if the window allows."""
    room = pad(ui.area, Space.L, Space.M)
    panel = align(room, min(width, room.w), min(_HEADER + height + _FOOTER, room.h))
    ui.panel(panel)
    _header, body, _footer = rows(pad(panel, MARGIN, 0), _HEADER, FILL, _FOOTER)
    header = header_row(body)
    heading = draw_label(ui, header, title, Font.TITLE, theme.GOLD, bold=True)
    if note:
        beside = right_of(heading, header, Space.L)
        draw_label(ui, beside, note, Font.LABEL, theme.MUTED, anchor="midright")
    return body


def header_row(body: FRect, width: float | None = None) -> FRect:
    """The row of a sheet's title, or `width` at its right end for a control."""
    row = FRect(body.x, body.y - Space.M - Height.MEDIUM, body.w, Height.MEDIUM)
    return align(row, width, anchor="midright")


def footer_row(body: FRect) -> FRect:
    """The row of buttons under a sheet's body."""
    return FRect(body.x, body.bottom + Space.L, body.w, Height.LARGE)


def footer(ui: Ui, body: FRect, left: Sequence[Choice] = (), right: Sequence[Choice] = ()) -> FRect:
    """Draw buttons under `body`, and return the room between the two groups.

    Enter presses the primary button, or else the last.
    """
    row, choices = footer_row(body), [*left, *right]
    widths = [_button_width(ui, choice) for choice in choices]
    shrink = min(1, (row.w - Space.S * len(choices)) / sum(widths))
    sizes: list[float | Flex] = [width * shrink for width in widths]
    sizes.insert(len(left), FILL)
    cells = columns(row, *sizes, gap=Space.S)
    between = cells.pop(len(left))
    default = next((c for c in choices if c.look is Look.PRIMARY), choices[-1])
    for choice, cell in zip(choices, cells, strict=True):
        key, label, action, look, icon = choice
        ui.button(key, cell, label, action, look, icon=icon, default=choice is default)
    return between


def list_height(count: int, height: float, gap: float = 0) -> float:
    """The height of a list of rows, with room for the focus ring of the first and the last."""
    return span(count, height, gap) + 2 * Space.XS


@contextmanager
def scrolling_rows(
    ui: Ui, key: str, rect: FRect, count: int, height: float, gap: float = 0
) -> Iterator[list[FRect]]:
    """Yield the rows of a list that scrolls within `rect`."""
    with ui.scrolling(key, rect, list_height(count, height, gap)) as top:
        yield grid(rect.move_to(y=top + Space.XS), count, height, gap=gap)


def _button_width(ui: Ui, choice: Choice) -> float:
    icon = Icon.MEDIUM + Space.S if choice.icon else 0
    label = ui.text_width(choice.label, Font.LARGE, True)
    return max(_NARROWEST_BUTTON, icon + label + 2 * Space.XL)


def draw_tile(ui: Ui, key: str, rect: FRect, label: str, press: Callback, chosen: bool) -> None:
    """The blank face of a large button, for the caller to fill."""
    hovered = ui.declare(Control(key, rect, label, press, chosen=chosen), Radius.BOX)
    fill = theme.RAISED_HOVER if hovered else theme.RAISED
    ui.box(rect, fill, Radius.BOX, theme.GOLD if chosen else theme.LINE, 2 if chosen else 1)
