"""The buttons that play, pause and step, for the replay and for Show me."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.text import _, pgettext

from ..toolkit.ui.form import Callback
from ..toolkit.ui.layout import FILL, Height, Space, align, columns
from ..toolkit.ui.widgets import Look, Ui

TRANSPORT_WIDTH = 168
FASTEST = 0.3  # as a pace: instant speed would show nothing


def draw_transport(
    ui: Ui, row: FRect, playing: bool, step: Callable[[int], None], toggle: Callback, main: bool
) -> None:
    """With `main`, Enter presses the middle one."""
    play = (_("Pause"), "pause") if playing else (pgettext("start a replay", "Play"), "play")
    buttons: list[tuple[str, Callback, str, str]] = [
        ("previous", partial(step, -1), _("Step back"), "step_back"),
        ("toggle", toggle, *play),
        ("forward", partial(step, 1), _("Step forward"), "step_forward"),
    ]
    cells = columns(align(row, height=Height.MEDIUM), FILL, FILL, FILL, gap=Space.M)
    for (key, action, label, icon), cell in zip(buttons, cells, strict=True):
        default = main and key == "toggle"
        look = Look.PRIMARY if default else Look.PLAIN
        ui.button(key, cell, label, action, look, icon=icon, default=default, repeats=True)
