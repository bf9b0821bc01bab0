"""The frame that menu pages and dialogs share."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from ..art.felt import backdrop
from . import theme
from .canvas import centred
from .form import Callback
from .widgets import Look, Ui

MARGIN = 26
BUTTON_HEIGHT = 44
HEADER = 66
FOOTER = 80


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
    """A titled panel, as large as asked or as the window allows. Returns the room for its body."""
    size = min(width, ui.area.w - 32), min(height + HEADER + FOOTER, ui.area.h - 24)
    rect = centred(ui.area.center, *size)
    ui.panel(rect)
    inner = rect.w - 2 * MARGIN
    heading = ui.text(title, (rect.x + MARGIN, rect.y + 35), 25, theme.GOLD, bold=True, width=inner)
    if note:
        at, room = (rect.right - MARGIN, rect.y + 38), inner - heading.w - 20
        ui.text(note, at, 14, theme.MUTED, anchor="midright", width=room)
    return FRect(rect.x + MARGIN, rect.y + HEADER, inner, rect.h - HEADER - FOOTER)


def footer(ui: Ui, body: FRect, left: Sequence[Choice] = (), right: Sequence[Choice] = ()) -> None:
    """Buttons under `body`. Enter presses the primary one, or else the last."""
    choices, gap = [*left, *right], 10
    widths = [
        max(110, ui.text_width(choice.label, 16, True) + (72 if choice.icon else 44))
        for choice in choices
    ]
    squeeze = min(1, (body.w - gap * (len(choices) - 1)) / sum(widths))
    slack = body.w - gap * (len(choices) - 1) - sum(widths) * squeeze
    default = next((c for c in choices if c.look is Look.PRIMARY), choices[-1])
    x = body.x
    for index, (choice, width) in enumerate(zip(choices, widths, strict=True)):
        x += slack if index == len(left) else 0
        rect = FRect(x, body.bottom + 16, width * squeeze, BUTTON_HEIGHT)
        key, label, action, look, icon = choice
        ui.button(key, rect, label, action, look, icon=icon, default=choice is default)
        x = rect.right + gap
