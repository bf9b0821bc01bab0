"""While a controller is in use, a badge on each control that one of its buttons presses."""

from collections.abc import Mapping

from . import theme
from .actions import Action
from .layout import Font
from .widgets import Ui

_BACK_KEYS = ("back", "cancel", "close", "lessons")


def draw_pad_hints(ui: Ui, names: Mapping[Action, str]) -> None:
    form = ui.form
    back = next((key for key in _BACK_KEYS if key in form.controls), None)
    for control in () if form.open_list else form.controls.values():
        if control is form.focused:
            action: Action | None = Action.CONFIRM
        elif control.key == back:
            action = Action.BACK
        else:
            action = control.shortcut
        hidden = control.scroller and not control.scroller.rect.collidepoint(control.rect.topleft)
        if action and action in names and control.dimmed is None and not hidden:
            at = (control.rect.x + 3, max(control.rect.y + 1, 11))
            ui.pill(names[action], at, Font.TINY, theme.TEXT, theme.INK, border=theme.INK)
