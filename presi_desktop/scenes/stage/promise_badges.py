"""A run's promises as a row of badges, on its page and at its tables."""

from pygame import FRect

from presi_desktop.career.run import MOST_PROMISES
from presi_desktop.text import labelled
from presi_desktop.text.campaign import promise_name, promise_text

from ..art.promises import promise_picture
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas
from ..toolkit.ui.form import Callback, Control
from ..toolkit.ui.layout import Space, columns, pad, span
from ..toolkit.ui.widgets import Ui


def badges_width(count: int, size: float) -> float:
    return span(count, size, Space.XS) if count else 0


def draw_badge(canvas: Canvas, key: str, room: FRect) -> None:
    """That of a promise or, by its incumbent's name, of a law."""
    canvas.picture(promise_picture(key, canvas.px(min(room.size))), room.center)


def draw_badges(
    ui: Ui, row: FRect, keys: tuple[str, ...], press: Callback | None = None, slots: bool = False
) -> None:
    """With `slots`, the places that are still free show too."""
    cells = columns(row, *[row.h] * MOST_PROMISES, gap=Space.XS)
    for cell in cells[len(keys) :] if slots else ():
        ui.box(pad(cell, 2), theme.STRIPE, cell.h, theme.LINE, 2)
    for key, cell in zip(keys, cells, strict=False):
        draw_told_badge(
            ui, f"held:{key}", key, cell, promise_name(key), promise_text(key, ui.terms), press
        )


def draw_told_badge(
    ui: Ui, control: str, key: str, cell: FRect, name: str, text: str, press: Callback | None
) -> None:
    """One that shows its words when it is pointed at."""
    ui.declare(Control(control, cell, name, press, value=text), cell.h / 2)
    draw_badge(ui, key, cell)
    if ui.form.active == control:
        ui.tip(labelled(name, text), cell)
