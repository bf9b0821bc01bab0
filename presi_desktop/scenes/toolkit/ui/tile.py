"""A large button that its scene fills with a picture."""

from pygame import FRect

from . import theme
from .form import Callback, Control
from .layout import Radius
from .widgets import Ui


def draw_tile(ui: Ui, key: str, rect: FRect, label: str, press: Callback, chosen: bool) -> None:
    """The blank face of a large button, for the caller to fill."""
    hovered = ui.declare(Control(key, rect, label, press, chosen=chosen), Radius.BOX)
    fill = theme.RAISED_HOVER if hovered else theme.RAISED
    ui.box(rect, fill, Radius.BOX, theme.GOLD if chosen else theme.LINE, 2 if chosen else 1)
