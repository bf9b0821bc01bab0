"""The controls that more than one page of rules has."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.rules import OPTIONS
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.text import _, pgettext
from presi_desktop.text.options import option_label, value_label
from presi_desktop.text.rule_sets import listed_label

from ..toolkit.core.stack import Stack
from ..toolkit.ui.layout import FILL, Space, columns, cut_right
from ..toolkit.ui.widgets import Ui
from .gallery import Gallery


def draw_set_picker(
    ui: Ui, row: FRect, stack: Stack, settings: SettingsStore, choose: Callable[[str], object]
) -> None:
    """The list of rule sets, with a button for their gallery."""
    sets, current = settings.rule_sets, settings.rule_set.name
    square, picker = cut_right(row, row.h, Space.XS)
    named = partial(listed_label, sets)
    ui.choice("set", picker, sets.names, current, named, choose, label=_("Rules"))

    def browse() -> None:
        stack.push(Gallery(stack, settings, current, choose))

    ui.button("gallery", square, _("Find your game"), browse, icon="cards")


def draw_number(
    ui: Ui, rect: FRect, name: str, value: int, change: Callable[[int], object]
) -> None:
    """An option that can be typed, or stepped by one."""

    def typed(text: str) -> None:
        if not text or text.isdecimal():
            change(int(text or 0))

    def step(by: int) -> None:
        if value + by in OPTIONS[name].values:
            change(value + by)

    minus, field, plus = columns(rect, rect.h, FILL, rect.h, gap=Space.XS)
    ui.button(f"{name}:fewer", minus, _("Fewer"), partial(step, -1), icon="minus", repeats=True)
    hint, label = value_label(name, 0, ui.terms), option_label(name, ui.terms)
    ui.field(name, field, str(value or ""), typed, hint=hint, limit=2, label=label)
    ui.button(
        f"{name}:more",
        plus,
        pgettext("a number", "More"),
        partial(step, 1),
        icon="plus",
        repeats=True,
    )
