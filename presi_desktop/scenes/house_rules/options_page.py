"""The options, by tab or by search, beside the card of the one that is pointed at."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from presi_desktop.rules import OPTIONS, Rules
from presi_desktop.rules.cards import RANK_NAMED
from presi_desktop.rules.options import NONE, Group, Value
from presi_desktop.storage.settings.rule_sets import RuleSet
from presi_desktop.table.new_matches import SEAT_LIMITS
from presi_desktop.text import _, ngettext, with_note
from presi_desktop.text.cards import ranks_name
from presi_desktop.text.option_search import find_options
from presi_desktop.text.options import (
    group_label,
    option_label,
    preset_label,
    value_label,
)
from presi_desktop.text.packs import Pack
from presi_desktop.text.rule_cards import rule_card, rule_name
from presi_desktop.text.rule_sets import idle_note
from presi_desktop.text.terms import Terms

from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Point
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Icon,
    Radius,
    Space,
    align,
    columns,
    cut_left,
    cut_right,
    cut_top,
    pad,
    text_rows,
)
from ..toolkit.ui.parts import scrolling_rows
from ..toolkit.ui.widgets import Look, Ui
from . import rank_row
from .controls import draw_number
from .current_rules import CurrentRules
from .rule_card import draw_rule_card

_CARD_WIDTH, _CARD_HEIGHT = 250, 350
_CONTROL_WIDTH, _WIDEST_CONTROL = 200, 340
_ARROWS_WIDTH = 60  # of a stepper
_FILTER_WIDTH = 170
_ROW_HEIGHT = 46
_LONGEST_QUERY = 40
_CHANGED_MARK = 3  # the width of the line beside an option that differs from its preset
_MOST_LISTED = 15  # values; an option with more is typed


class OptionsPage:
    group: Group
    query: str
    changed_only: bool
    explained: str  # the option whose card is shown

    def __init__(self, current: CurrentRules, four_colour: bool) -> None:
        self._current = current
        self._four_colour = four_colour
        self._rows: dict[str, FRect] = {}
        self._listed: set[str] = set()  # under "Changed only"
        self._rank = rank_row.IN_EVERY_DECK  # the one that powers are given to
        self._show(Group.DECK)

    def point_at(self, point: Point) -> bool:
        """Show the card of the option under the mouse. Returns whether it is another."""
        before = self.explained
        under = (name for name, row in self._rows.items() if row.collidepoint(point))
        self.explained = next(under, before)
        return self.explained != before

    def draw(self, ui: Ui, body: FRect) -> None:
        rule_set = self._current.rule_set
        filtered = self.changed_only or bool(self.query.strip())
        names = self._found(rule_set, ui.terms) if filtered else _options_in(self.group)
        top, page = cut_top(body, Height.MEDIUM, Space.S)
        paper, beside = columns(page, FILL, _CARD_WIDTH, gap=Space.L)
        ui.paper(paper)
        filters, options = cut_top(pad(paper, Space.L + 2, Space.M), Height.SMALL, Space.XS)
        if filtered:
            self._draw_count(ui, top, len(names))
        else:
            self._draw_tabs(ui, top, rule_set)
        self._draw_filters(ui, filters, names)
        focused = (ui.form.focus or "").partition(":")[0]
        if ui.form.by_keyboard and focused in names:
            self.explained = focused
        elif names and self.explained not in names:
            self.explained = names[0]
        on_ranks = self.group is Group.POWERS and not filtered
        if on_ranks:
            if self._rank not in rank_row.ranks_of(rule_set.rules):
                self._rank = rank_row.IN_EVERY_DECK
            ranks, options = cut_top(pad(options, 0, 1), rank_row.HEIGHT)
            choose = partial(setattr, self, "_rank")
            rank_row.draw(ui, ranks, rule_set.rules, self._rank, choose, self._four_colour)
        key = "found" if filtered else f"options:{self.group}"
        height = min(_ROW_HEIGHT, (options.h - Space.S) / len(names)) if on_ranks else _ROW_HEIGHT
        with scrolling_rows(ui, key, options, len(names), height) as cells:
            self._rows = {n: row.clip(options) for n, row in zip(names, cells, strict=True)}
            for name, row in zip(names, cells, strict=True):
                self._draw_row(ui, row, name, rule_set, on_ranks)
        if names:
            self._draw_card(ui, align(beside, height=_CARD_HEIGHT), rule_set.rules)
        else:
            self._draw_nothing_found(ui, options, rule_set)

    def _found(self, rule_set: RuleSet, terms: Terms) -> list[str]:
        if not self.changed_only:
            return find_options(self.query, terms)
        # An option that is changed back stays listed, so that rows don't move under the mouse.
        self._listed.update(rule_set.changes)
        return find_options(self.query, terms, (name for name in OPTIONS if name in self._listed))

    def forget_changes(self) -> None:
        """Start "Changed only" afresh, as for another rule set."""
        self._listed.clear()

    def _draw_tabs(self, ui: Ui, rect: FRect, rule_set: RuleSet) -> None:
        changes = rule_set.changes

        def tab_label(group: Group) -> str:
            count = sum(OPTIONS[name].group is group for name in changes)
            return with_note(group_label(group), str(count or ""))

        ui.tabs("tab", rect, list(Group), self.group, tab_label, self._show, label=_("Options"))

    def _draw_count(self, ui: Ui, rect: FRect, count: int) -> None:
        def show_all() -> None:
            self._show(self.group)
            ui.form.focus = "tab"

        ui.box(rect, theme.STRIPE, Radius.CONTROL)
        button, words = cut_right(pad(rect, Space.XS), _FILTER_WIDTH)
        text = ngettext("{count} option", "{count} options", count).format(count=count)
        draw_label(ui, pad(words, Space.S, 0), text, colour=theme.MUTED, bold=True)
        ui.button("all", button, _("Show all"), show_all, icon="close", size=Font.LABEL)

    def _draw_filters(self, ui: Ui, row: FRect, names: list[str]) -> None:
        def search(text: str) -> None:
            self.query = text
            self.explained = next(iter(find_options(text, ui.terms)), self.explained)
            ui.form.scroll_to("found", row, 0)

        def go_to_first() -> None:
            ui.form.set_focus(ui.form.controls.get(names[0] if names else "search"))

        def toggle() -> None:
            self.changed_only = not self.changed_only
            self.forget_changes()

        button, field = cut_right(row, _FILTER_WIDTH, Space.S)
        ui.field(
            "search",
            field,
            self.query,
            search,
            hint=_("Search: burn, skip, shibari…"),
            limit=_LONGEST_QUERY,
            submit=go_to_first,
            label=_("Search the options"),
        )
        look, icon = (Look.CHOSEN, "check") if self.changed_only else (Look.PLAIN, "")
        ui.button("changed", button, _("Changed only"), toggle, look, icon=icon, size=Font.LABEL)
        ui.form.controls["changed"].value = _("On") if self.changed_only else _("Off")

    def _draw_nothing_found(self, ui: Ui, room: FRect, rule_set: RuleSet) -> None:
        if self.query.strip():
            text = _("No option matches. Try another word.")
        else:
            text = _("The same as {preset}.").format(preset=preset_label(rule_set.preset))
        draw_label(ui, room, text, Font.LARGE, theme.MUTED, anchor="center")

    def _show(self, group: Group) -> None:
        self.group, self.query, self.changed_only = group, "", False
        self.explained = _options_in(group)[0]
        self._rows = {}

    def _draw_row(self, ui: Ui, row: FRect, name: str, rule_set: RuleSet, on_ranks: bool) -> None:
        rules, preset_value = rule_set.rules, getattr(Rules.preset(rule_set.preset), name)
        changed, idle = getattr(rules, name) != preset_value, self._idle(name, ui.pack)
        if name == self.explained:
            ui.box(pad(row, 0, 1), theme.GOLD_WASH, border=theme.GOLD if ui.high_contrast else None)
        inner = align(pad(row, Space.M), height=min(Height.SMALL, row.h - Space.XS))
        width = _control_width(ui, name)
        words, reset, control = columns(inner, FILL, inner.h, width, gap=Space.XS)
        if not changed:
            words.union_ip(reset)
        note = idle
        if changed and not idle:
            note = _("In {preset}: {value}").format(
                preset=preset_label(rule_set.preset),
                value=value_label(name, preset_value, ui.terms),
            )
        colour = theme.FAINT if idle else theme.GOLD if changed else theme.TEXT
        label = option_label(name, ui.terms)
        if on_ranks:
            icon, words = cut_left(words, Icon.MEDIUM, Space.S)
            ui.icon(rank_row.POWER_ICONS[name], icon.center, Icon.MEDIUM, colour)
            label = label if getattr(rules, name) == NONE else rule_name(rules, name, ui.terms)
        if note:
            words, under = text_rows(words, Font.LARGE, Font.SMALL)
        with ui.unspoken():  # Its control says both.
            if note:
                draw_label(ui, under, note, Font.SMALL, theme.MUTED)
            draw_label(ui, words, label, Font.LARGE, colour, bold=True)
        change = partial(self._set, rules, name)
        if on_ranks:
            self._draw_power(ui, control, rules, name, change)
        else:
            _draw_control(ui, control, rules, name, change)
        ui.explain(name, note)
        if changed:

            def reset_option() -> None:
                change(preset_value)
                ui.form.focus = name  # The reset button disappears once it is pressed.

            ui.box(align(row, _CHANGED_MARK, inner.h, "midleft"), theme.GOLD, 1)
            ui.button(f"{name}:reset", reset, _("Reset"), reset_option, Look.QUIET, icon="reset")

    def _idle(self, name: str, pack: Pack) -> str:
        return idle_note(self._current.rules, name, self._current.players, pack)

    def _draw_power(
        self, ui: Ui, rect: FRect, rules: Rules, name: str, change: Callable[[Value], None]
    ) -> None:
        has_it = getattr(rules, name) == self._rank
        give = _("Give to {ranks}") if getattr(rules, name) == NONE else _("Move to {ranks}")
        text = _("Take from {ranks}") if has_it else give
        label = text.format(ranks=ranks_name(RANK_NAMED[self._rank], ui.pack))
        press = partial(change, NONE if has_it else self._rank)
        ui.button(name, rect, label, press, Look.CHOSEN if has_it else Look.PLAIN, size=Font.BODY)

    def _set(self, rules: Rules, name: str, value: Value) -> None:
        changes = {name: value}
        # A reset can put one seat limit past the other, which must then move too.
        if name == "min_players":
            changes["max_players"] = max(int(value), rules.max_players)
        elif name == "max_players":
            changes["min_players"] = min(int(value), rules.min_players)
        self.explained = name
        self._current.change(changes)

    def _draw_card(self, ui: Ui, rect: FRect, rules: Rules) -> None:
        name = self.explained
        card = rule_card(rules, name, ui.terms)
        if _is_number(name):
            most = OPTIONS[name].values[-1]
            card = replace(card, note=_("Type any number up to {most}.").format(most=most))
        card = replace(card, note=self._idle(name, ui.pack) or card.note)
        draw_rule_card(ui, rect, card, self._four_colour)


def _options_in(group: Group) -> list[str]:
    names = [name for name, option in OPTIONS.items() if option.group is group]
    return sorted(names, key=lambda name: name in SEAT_LIMITS)  # They matter least.


def _control_width(ui: Ui, name: str) -> float:
    """Wide enough for the option's longest value."""
    texts = [
        value_label(name, value, ui.terms) for value in OPTIONS[name].values if type(value) is str
    ]
    longest = max((ui.text_width(text, Font.BODY, True) for text in texts), default=0)
    return min(max(_CONTROL_WIDTH, longest + _ARROWS_WIDTH), _WIDEST_CONTROL)


def _is_number(name: str) -> bool:
    """Whether it has too many values to step through."""
    return len(OPTIONS[name].values) > _MOST_LISTED


def _draw_control(
    ui: Ui, rect: FRect, rules: Rules, name: str, change: Callable[[Value], None]
) -> None:
    value, values = getattr(rules, name), OPTIONS[name].values
    if isinstance(value, bool):
        ui.switch(name, rect, value, change, label=option_label(name, ui.terms))
    elif _is_number(name):
        draw_number(ui, rect, name, value, change)
    else:
        if name == "min_players":
            values = values[: values.index(rules.max_players) + 1]
        elif name == "max_players":
            values = values[values.index(rules.min_players) :]
        ui.choice(
            name,
            rect,
            values,
            value,
            partial(value_label, name, terms=ui.terms),
            change,
            label=option_label(name, ui.terms),
        )
