"""The frame of a screen: a page that lies on the felt, or the sheet of a dialog."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect

from ...art.felt import backdrop
from . import theme
from .canvas import centred
from .form import Callback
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
    pad,
    right_of,
    rows,
)
from .widgets import NOTICE_HEIGHT, Look, Ui

MARGIN = Space.XL
_PAPER_MARGIN = 14  # above and below a page's body
_GAP = _PAPER_MARGIN + 6  # from the body to the title, and to the buttons
_HEADER = Height.MEDIUM + _GAP
_FOOTER = _GAP + Height.LARGE
_NARROWEST_BUTTON = 110
_RING_STEP = 44


class On(Enum):
    """What a page's body lies on."""

    PAPER = auto()
    SCORE_PAD = auto()
    FELT = auto()  # for a page that lays out cards or other things of its own


class Choice(NamedTuple):
    """A button at the foot of a page or a sheet."""

    key: str
    label: str
    action: Callback | None
    look: Look = Look.PLAIN
    icon: str = ""


def paint_felt(ui: Ui) -> None:
    if ui.felt:
        ui.surface.blit(backdrop(ui.surface.size, ui.felt))


def draw_page(
    ui: Ui, title: str, width: float, height: float, note: str = "", on: On = On.PAPER
) -> FRect:
    """Draw a screen's felt, title and paper. Returns its body, `height` tall if there is room."""
    paint_felt(ui)
    body = _body(ui, width, height, 0)
    paper = whole(body)
    if on is not On.FELT:
        ui.paper(paper)
    if on is On.SCORE_PAD:
        draw_binding(ui, paper)
    _draw_title(ui, header_row(body), title, Font.DISPLAY, note)
    return body


def sheet(ui: Ui, title: str, width: float, height: float, note: str = "") -> FRect:
    """Draw a dialog, whose title and buttons are on its paper. Returns its body."""
    paint_felt(ui)
    body = _body(ui, width, height, Space.M)
    ui.paper(pad(header_row(body).union(footer_row(body)), -MARGIN, -Space.L), Radius.PANEL)
    _draw_title(ui, header_row(body), title, Font.TITLE, note)
    return body


def whole(body: FRect) -> FRect:
    """A page's body with the margins of its paper, which a page on the felt may fill."""
    return pad(body, -MARGIN, -_PAPER_MARGIN)


def _body(ui: Ui, width: float, height: float, margin: float) -> FRect:
    _notices, room, _foot = rows(pad(ui.area, Space.L, 0), NOTICE_HEIGHT, FILL, Space.S)
    room = pad(room, 0, margin + Space.XS if margin else 0)
    frame = align(room, min(width, room.w), min(_HEADER + height + _FOOTER, room.h))
    return rows(pad(frame, MARGIN, 0), _HEADER, FILL, _FOOTER)[1]


def _draw_title(ui: Ui, row: FRect, title: str, size: float, note: str) -> None:
    heading = ui.heading(title, row.midleft, size, width=row.w)
    if note:
        beside = right_of(heading, row, Space.L)
        draw_label(ui, beside, note, Font.LABEL, theme.MUTED, anchor="midright")


def draw_binding(ui: Ui, paper: FRect) -> None:
    """The wire rings along the top of a score pad."""
    for cell in columns(pad(paper, Space.L, 0), *[FILL] * int(paper.w / _RING_STEP)):
        ui.box(centred((cell.centerx, paper.y + 7), 9, 9), theme.INK, 4.5, alpha=0.8)
        ui.box(centred((cell.centerx, paper.y + 1), 5, 15), "#d9dde0", 2.5, "#6d757c")


def header_row(body: FRect, width: float | None = None) -> FRect:
    """The row of the title, or `width` at its right end for a control."""
    row = FRect(body.x, body.y - _HEADER, body.w, Height.MEDIUM)
    return align(row, width, anchor="midright")


def footer_row(body: FRect) -> FRect:
    """The row of buttons under the body."""
    return FRect(body.x, body.bottom + _GAP, body.w, Height.LARGE)


def footer(
    ui: Ui,
    body: FRect,
    left: Sequence[Choice] = (),
    right: Sequence[Choice] = (),
    icon_only: str = "",
) -> FRect:
    """Draw buttons under `body`, and return the room between the two groups.

    Enter presses the primary button, or else the last, unless the body has a default button.
    """
    row, choices = footer_row(body), [*left, *right]
    widths = [row.h if each.key == icon_only else _button_width(ui, each) for each in choices]
    shrink = min(1, (row.w - Space.S * len(choices)) / sum(widths))
    sizes: list[float | Flex] = [width * shrink for width in widths]
    sizes.insert(len(left), FILL)
    cells = columns(row, *sizes, gap=Space.S)
    between = cells.pop(len(left))
    last = None if ui.form.default else choices[-1]
    default = next((c for c in choices if c.look is Look.PRIMARY), last)
    for choice, cell in zip(choices, cells, strict=True):
        key, label, action, look, icon = choice
        ui.button(key, cell, label, action, look, icon=icon, default=choice is default)
    return between


def _button_width(ui: Ui, choice: Choice) -> float:
    icon = Icon.MEDIUM + Space.S if choice.icon else 0
    label = ui.text_width(choice.label, Font.LARGE, True)
    return max(
        _NARROWEST_BUTTON, icon + label + 2 * (Space.M if choice.look is Look.QUIET else Space.XL)
    )
