"""The tabs of options, made from their declarations, beside the help for the one in hand."""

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
from ..ui.widgets import Look, Ui
from .examples import draw_example

_HELP_WIDTH = 280
_CONTROL_WIDTH = 210
_CONTROL_HEIGHT = 38
# The arrows beside a number stop at these. Any other can be typed.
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
        """Explain the option under the mouse. Returns whether that is another one."""
        before = self.explained
        under = (name for name, row in self._rows.items() if row.collidepoint(point))
        self.explained = next(under, before)
        return self.explained != before

    def draw(self, ui: Ui, body: FRect, draft: RuleSet) -> None:
        changes, names = draft.changes, _options_in(self.group)

        def tab_label(group: Group) -> str:
            count = sum(OPTIONS[name].group is group for name in changes)
            return f"{group_label(group)} ({count})" if count else group_label(group)

        tabs = FRect(*body.topleft, body.w, 42)
        ui.tabs("tab", tabs, list(Group), self.group, tab_label, self._show)
        focused = (ui.form.focus or "").partition(":")[0]
        if ui.form.by_keyboard and focused in names:
            self.explained = focused
        room = FRect(body.x, body.y + 52, body.w - _HELP_WIDTH - 14, body.h - 52)
        step = room.h / max(len(_options_in(group)) for group in Group)
        self._rows = {
            name: FRect(room.x, room.y + index * step, room.w, step)
            for index, name in enumerate(names)
        }
        for name, row in self._rows.items():
            self._draw_row(ui, row, name, draft)
        self._draw_help(ui, FRect(room.right + 14, room.y, _HELP_WIDTH, room.h), draft.rules)

    def _show(self, group: Group) -> None:
        self.group = group
        self.explained = _options_in(group)[0]
        self._rows = {}

    def _draw_row(self, ui: Ui, row: FRect, name: str, draft: RuleSet) -> None:
        rules, usual = draft.rules, getattr(Rules.preset(draft.preset), name)
        changed, idle = getattr(rules, name) != usual, idle_reason(rules, name)
        if name == self.explained:
            ui.box(row.inflate(0, -2), theme.STRIPE)
        control = FRect(0, 0, _CONTROL_WIDTH, _CONTROL_HEIGHT)
        control.midright = (row.right - 8, row.centery)
        reset = FRect(control.x - control.h - 4, control.y, control.h, control.h)
        x, width = row.x + 14, (reset if changed else control).x - row.x - 20
        note = ""
        if idle:
            note = _("No effect. {reason}").format(reason=explain(idle))
        elif changed:
            note = _("In {preset}: {value}").format(
                preset=preset_label(draft.preset), value=value_label(name, usual)
            )
        colour = theme.FAINT if idle else theme.GOLD if changed else theme.TEXT
        at = (x, row.centery - (9 if note else 0))
        ui.text(option_label(name), at, 16, colour, bold=True, width=width)
        if note:
            ui.text(note, (x, row.centery + 12), 13, theme.MUTED, width=width)
        change = partial(self._set, rules, name)
        _draw_control(ui, control, rules, name, change)
        if idle:
            ui.box(control, theme.PANEL, alpha=0.6)
        if changed:

            def put_back() -> None:
                change(usual)
                ui.form.focus = name  # The button is about to go.

            ui.box(FRect(row.x, row.y + 10, 3, row.h - 20), theme.GOLD, 1)
            ui.button(f"{name}:reset", reset, _("Reset"), put_back, Look.QUIET, icon="reset")

    def _set(self, rules: Rules, name: str, value: Value) -> None:
        changes = {name: value}
        # Only a reset can cross the seat limits, and it takes the other limit along.
        if name == "min_players":
            changes["max_players"] = max(int(value), rules.max_players)
        elif name == "max_players":
            changes["min_players"] = min(int(value), rules.min_players)
        self.explained = name
        self._changed(rules.changed(changes))

    def _draw_help(self, ui: Ui, panel: FRect, rules: Rules) -> None:
        name, inner = self.explained, panel.inflate(-36, -32)
        ui.box(panel, theme.WELL, 12, theme.LINE)
        y = inner.y
        y += ui.paragraph(option_label(name), (inner.x, y), inner.w, 18, theme.GOLD, bold=True) + 6
        y += ui.paragraph(option_help(name), (inner.x, y), inner.w, 15) + 8
        if _is_number(name):
            hint = _("Type any number up to {most}.").format(most=OPTIONS[name].values[-1])
            y += ui.paragraph(hint, (inner.x, y), inner.w, 14, theme.MUTED) + 8
        if idle := idle_reason(rules, name):
            note = _("No effect. {reason}").format(reason=explain(idle))
            ui.paragraph(note, (inner.x, y), inner.w, 14, theme.BLUE)
        else:
            room = FRect(inner.x, y, inner.w, inner.bottom - y)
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
    button = FRect(*rect.topleft, rect.h, rect.h)
    ui.button(
        f"{name}:fewer", button, _("Fewer"), partial(change, fewer), icon="minus", repeats=True
    )
    field = rect.inflate(-2 * (rect.h + 4), 0)
    ui.field(name, field, str(value or ""), typed, hint=value_label(name, 0), limit=2)
    button = button.move(rect.w - rect.h, 0)
    ui.button(f"{name}:more", button, _("More"), partial(change, more), icon="plus", repeats=True)
