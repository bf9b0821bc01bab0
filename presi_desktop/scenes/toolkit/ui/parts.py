"""What pages are made of: cards, rows, lists, and the picture of a page that is still empty."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pygame import FRect

from . import theme
from .form import Callback, Control
from .labels import draw_label, draw_paragraph
from .layout import (
    Font,
    Height,
    Radius,
    Space,
    align,
    cut_left,
    cut_right,
    grid,
    line_height,
    pad,
    rows,
    span,
    text_rows,
)
from .page import Choice
from .widgets import Look, Ui

Picture = Callable[[FRect], object]  # draws itself in the room that it is given
_LIFT = 3
_EMPTY_PICTURE, _EMPTY_WIDTH = 150, 520


class Row(NamedTuple):
    """A thing in a list: its picture, its name, a line about it, and a figure at the right."""

    title: str
    note: str = ""
    picture: Picture | None = None
    figure: str = ""
    marked: bool = False


def draw_tile(
    ui: Ui,
    key: str,
    rect: FRect,
    label: str,
    press: Callback,
    chosen: bool = False,
    fill: str = theme.PAPER,
) -> FRect:
    """A blank card that can be pressed, and lifts under the mouse. Returns where to fill it."""
    hovered = ui.declare(Control(key, rect, label, press, chosen=chosen), Radius.BOX)
    face = rect.move(0, -_LIFT) if hovered and ui.form.held != key else rect
    draw_card_face(ui, face, chosen, fill)
    return face


def draw_card_face(ui: Ui, rect: FRect, marked: bool = False, fill: str = theme.PAPER) -> None:
    """A blank card, on the felt or on paper."""
    on_paper = ui.palette_at(rect.center) is theme.ON_PAPER
    if marked:
        ui.box(pad(rect, -_LIFT), theme.GOLD, Radius.BOX + _LIFT)
    if on_paper and fill == theme.PAPER:
        ui.raised(rect, theme.WELL, Radius.BOX, theme.EDGE, theme.LINE)
    else:
        ui.paper(rect, Radius.BOX, theme.PAPER if ui.high_contrast else fill)


def draw_row(ui: Ui, rect: FRect, row: Row) -> None:
    if row.marked:
        ui.box(rect, theme.GOLD_WASH, Radius.CONTROL, theme.GOLD if ui.high_contrast else None)
    words = pad(rect, Space.S, Space.XS)
    if row.picture:
        picture, words = cut_left(words, words.h, Space.M)
        row.picture(picture)
    width = ui.text_width(row.figure, Font.SUBTITLE, True) + Space.S if row.figure else 0
    figure, words = cut_right(words, width)
    title, note = text_rows(words, Font.LARGE, Font.SMALL) if row.note else (words, None)
    draw_label(ui, title, row.title, Font.LARGE, bold=True)
    if note:
        draw_label(ui, note, row.note, Font.SMALL, theme.MUTED)
    if row.figure:
        draw_label(ui, figure, row.figure, Font.SUBTITLE, theme.GOLD, bold=True, anchor="midright")


def draw_rule(ui: Ui, row: FRect) -> None:
    """The ruled line under a row."""
    ui.box(FRect(row.x, row.bottom - 0.5, row.w, 1), theme.LINE)


def list_height(count: int, height: float, gap: float = 0) -> float:
    """The height of a list of rows, with room for the focus ring of the first and the last."""
    return span(count, height, gap) + 2 * Space.XS


@contextmanager
def scrolling_rows(
    ui: Ui, key: str, rect: FRect, count: int, height: float, gap: float = 0, across: int = 1
) -> Iterator[list[FRect]]:
    """Yield the cells of a list that scrolls within `rect`."""
    with ui.scrolling(key, rect, list_height(-(-count // across), height, gap)) as top:
        yield grid(rect.move_to(y=top + Space.XS), count, height, across, gap)


def draw_empty(ui: Ui, body: FRect, picture: Picture, title: str, text: str, way: Choice) -> None:
    """Show what a page will hold, and the `way` to get some of it."""
    width = min(body.w, _EMPTY_WIDTH)
    sizes = [line_height(Font.TITLE), ui.paragraph_height(text, width, Font.BODY), Height.LARGE]
    sizes.insert(0, min(_EMPTY_PICTURE, body.h - sum(sizes) - 3 * Space.M))
    block = align(body, width, sum(sizes) + 3 * Space.M)
    above, heading, words, button = rows(block, *sizes, gap=Space.M)
    with ui.unspoken():
        picture(above)
    ui.heading(title, heading.center, Font.TITLE, anchor="center", width=width)
    draw_paragraph(ui, words, text, Font.BODY, theme.MUTED, centre=True)
    button = align(button, ui.text_width(way.label, Font.LARGE, True) + 4 * Space.XL)
    ui.button(way.key, button, way.label, way.action, Look.PRIMARY, icon=way.icon, default=True)
