"""Tabs of options, built from their declarations, beside the help for the current option."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.rules import OPTIONS, Rules
from presi_desktop.rules.idle import idle_reason
from presi_desktop.rules.options import Group, Value
from presi_desktop.settings.rule_sets import RuleSet
from presi_desktop.wording import _, explain
from presi_desktop.wording.options import (
    group_label,
    option_help,
    option_label,
    preset_label,
    value_label,
)

from ..ui import theme
from ..ui.canvas import Point
from ..ui.labels import draw_label, draw_paragraph
from ..ui.layout import (
    FILL,
    Font,
    Height,
    Radius,
    Space,
    align,
    columns,
    cut_top,
    pad,
    rows,
    text_rows,
)
from ..ui.widgets import Look, Ui
from .examples import draw_example

_HELP_WIDTH = 280
_CONTROL_WIDTH = 210
_CHANGED_MARK = 3  # the width of the line beside an option that differs from its preset
_IDLE_DIMMING = 0.6
# The buttons beside a number step through these. Any other can be typed.
_USUAL_NUMBERS = (0, 1, 2, 3, 4, 5, 7, 10, 11, 15, 21, 30, 50, 75, 99)


class OptionsPage:
    group: Group
    explained: str  # the option whose help is shown

    def __init__(self, changed: Callable[[Rules], None], four_colour: bool) -> None:
        self._changed = changed
        self._four_colour = four_colour
        self._rows: dict[str, FRect] = {}
        self._show(Group.DECK)

    def point_at(self, point: Point) -> bool:
        """Show the help for the option under the mouse. Returns whether the help changed."""
        before = self.explained
        under = (name for name, row in self._rows.items() if row.collidepoint(point))
        self.explained = next(under, before)
        return self.explained != before

    def draw(self, ui: Ui, body: FRect, draft: RuleSet) -> None:
        changes, names = draft.changes, _options_in(self.group)

        def tab_label(group: Group) -> str:
            count = sum(OPTIONS[name].group is group for name in changes)
            return f"{group_label(group)} ({count})" if count else group_label(group)

        tabs, page = cut_top(body, Height.MEDIUM, Space.M)
        ui.tabs("tab", tabs, list(Group), self.group, tab_label, self._show)
        focused = (ui.form.focus or "").partition(":")[0]
        if ui.form.by_keyboard and focused in names:
            self.explained = focused
        options, help_panel = columns(page, FILL, _HELP_WIDTH, gap=Space.M)
        most = max(len(_options_in(group)) for group in Group)  # Rows match on every tab.
        self._rows = dict(zip(names, rows(options, *[FILL] * most), strict=False))
        for name, row in self._rows.items():
            self._draw_row(ui, row, name, draft)
        self._draw_help(ui, help_panel, draft.rules)

    def _show(self, group: Group) -> None:
        self.group = group
        self.explained = _options_in(group)[0]
        self._rows = {}

    def _draw_row(self, ui: Ui, row: FRect, name: str, draft: RuleSet) -> None:
        rules, preset_value = draft.rules, getattr(Rules.preset(draft.preset), name)
        changed, idle = getattr(rules, name) != preset_value, idle_reason(rules, name)
        if name == self.explained:
            ui.box(pad(row, 0, 1), theme.STRIPE)
        inner = align(pad(row, Space.M), height=Height.SMALL)
        words, reset, control = columns(inner, FILL, inner.h, _CONTROL_WIDTH, gap=Space.XS)
        if not changed:
            words.union_ip(reset)
        note = ""
        if idle:
            note = _("No effect. {reason}").format(reason=explain(idle))
        elif changed:
            note = _("In {preset}: {value}").format(
                preset=preset_label(draft.preset), value=value_label(name, preset_value)
            )
        colour = theme.FAINT if idle else theme.GOLD if changed else theme.TEXT
        if note:
            words, under = text_rows(words, Font.LARGE, Font.SMALL)
            draw_label(ui, under, note, Font.SMALL, theme.MUTED)
        draw_label(ui, words, option_label(name), Font.LARGE, colour, bold=True)
        change = partial(self._set, rules, name)
        _draw_control(ui, control, rules, name, change)
        if idle:
            ui.box(control, theme.PANEL, alpha=_IDLE_DIMMING)
        if changed:

            def reset_option() -> None:
                change(preset_value)
                ui.form.focus = name  # The reset button disappears once it is pressed.

            ui.box(align(row, _CHANGED_MARK, inner.h, "midleft"), theme.GOLD, 1)
            ui.button(f"{name}:reset", reset, _("Reset"), reset_option, Look.QUIET, icon="reset")

    def _set(self, rules: Rules, name: str, value: Value) -> None:
        changes = {name: value}
        # A reset can put one seat limit past the other, which must then move too.
        if name == "min_players":
            changes["max_players"] = max(int(value), rules.max_players)
        elif name == "max_players":
            changes["min_players"] = min(int(value), rules.min_players)
        self.explained = name
        self._changed(rules.changed(changes))

    def _draw_help(self, ui: Ui, panel: FRect, rules: Rules) -> None:
        name, room = self.explained, pad(panel, Space.L)
        ui.box(panel, theme.WELL, Radius.BOX, theme.LINE)
        title = option_label(name)
        room = draw_paragraph(ui, room, title, Font.HEADING, theme.GOLD, bold=True, gap=Space.XS)
        room = draw_paragraph(ui, room, option_help(name), gap=Space.S)
        if _is_number(name):
            hint = _("Type any number up to {most}.").format(most=OPTIONS[name].values[-1])
            room = draw_paragraph(ui, room, hint, Font.LABEL, theme.MUTED, gap=Space.S)
        if idle := idle_reason(rules, name):
            note = _("No effect. {reason}").format(reason=explain(idle))
            draw_paragraph(ui, room, note, Font.LABEL, theme.BLUE)
        else:
            draw_example(ui, room, name, getattr(rules, name), self._four_colour)


def _options_in(group: Group) -> list[str]:
    return [name for name, option in OPTIONS.items() if option.group is group]


def _is_number(name: str) -> bool:
    """Whether it has too many values to step through."""
    return len(OPTIONS[name].values) > len(_USUAL_NUMBERS)


def _draw_control(
    ui: Ui, rect: FRect, rules: Rules, name: str, change: Callable[[Value], None]
) -> None:
    value, values = getattr(rules, name), OPTIONS[name].values
    if isinstance(value, bool):
        ui.switch(name, rect, value, change)
    elif _is_number(name):
        _draw_number(ui, rect, name, value, change)
    else:
        if name == "min_players":
            values = values[: values.index(rules.max_players) + 1]
        elif name == "max_players":
            values = values[values.index(rules.min_players) :]
        ui.choice(name, rect, values, value, partial(value_label, name), change)


def _draw_number(
    ui: Ui, rect: FRect, name: str, value: int, change: Callable[[Value], None]
) -> None:
    def typed(text: str) -> None:
        if not text or text.isdecimal():
            change(int(text or 0))

    fewer = max((number for number in _USUAL_NUMBERS if number < value), default=value)
    more = min((number for number in _USUAL_NUMBERS if number > value), default=value)
    minus, field, plus = columns(rect, rect.h, FILL, rect.h, gap=Space.XS)
    ui.button(
        f"{name}:fewer", minus, _("Fewer"), partial(change, fewer), icon="minus", repeats=True
    )
    ui.field(name, field, str(value or ""), typed, hint=value_label(name, 0), limit=2)
    ui.button(f"{name}:more", plus, _("More"), partial(change, more), icon="plus", repeats=True)
