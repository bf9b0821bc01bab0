"""One preference as a row of a screen."""

from functools import partial

from pygame import FRect

from presi_desktop.rules.options import Value
from presi_desktop.storage.settings.preferences import Preference
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.text.preferences import choice_label, preference_help, preference_label

from .labels import draw_label
from .layout import FILL, Font, Space, columns
from .widgets import Ui

_CONTROL_WIDTH = 200
_VALUE_WIDTH = 36  # the number beside a slider
_SLIDER_STEP = 5


def draw_preference(ui: Ui, settings: SettingsStore, preference: Preference, row: FRect) -> None:
    """Draw a preference's name, and a control that suits its values."""
    name, value = preference.name, getattr(settings.preferences, preference.name)
    label, rect = columns(row, FILL, _CONTROL_WIDTH, gap=Space.S)
    with ui.unspoken():
        draw_label(ui, label, preference_label(name), Font.LARGE, bold=True)

    def change(value: Value) -> None:
        settings.prefer(**{name: value})

    if isinstance(value, bool):
        ui.switch(name, rect, value, change, label=preference_label(name))
    elif isinstance(value, int):
        track, number = columns(rect, FILL, _VALUE_WIDTH, gap=Space.XS)
        ui.slider(
            name,
            track,
            value,
            int(preference.values[-1]),
            change,
            _SLIDER_STEP,
            label=preference_label(name),
        )
        with ui.unspoken():
            draw_label(ui, number, str(value), bold=True, anchor="midright")
    else:
        ui.choice(
            name,
            rect,
            preference.values,
            value,
            partial(choice_label, pack=ui.pack),
            change,
            label=preference_label(name),
        )
    ui.explain(name, preference_help(name))
