"""The options, by tab or by search, beside the card of the one that is pointed at."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pygame import FRect

from presi_desktop.rules import OPTIONS, Rules
from presi_desktop.rules.errors import Problem
from presi_desktop.rules.lists import USUAL, standard_points
from presi_desktop.rules.options import Group, Value
from presi_desktop.rules.powers import NAMED_SENTENCES, OWN, adding, removing, sentences_in
from presi_desktop.rules.scoring import points
from presi_desktop.rules.sentences import Sentence
from presi_desktop.storage.settings.rule_sets import RuleSet
from presi_desktop.table.new_matches import SEAT_LIMITS
from presi_desktop.text import _, explain, ngettext, with_note
from presi_desktop.text.option_search import find_rules
from presi_desktop.text.options import (
    group_label,
    option_label,
    preset_label,
    value_label,
)
from presi_desktop.text.packs import Pack
from presi_desktop.text.rule_cards import rule_card, sentence_card
from presi_desktop.text.rule_sets import idle_note, idle_sentence_note
from presi_desktop.text.sentences import short_name
from presi_desktop.text.terms import Terms

from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Point
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Radius,
    Space,
    align,
    columns,
    cut_right,
    cut_top,
    pad,
    text_rows,
)
from ..toolkit.ui.parts import scrolling_rows
from ..toolkit.ui.widgets import Look, Ui
from .controls import draw_number
from .current_rules import CurrentRules
from .own_rules import draw_own_rules
from .rank_order import RankOrder
from .rule_builder import TryRule
from .rule_card import draw_rule_card

_CARD_WIDTH, _CARD_HEIGHT = 250, 350
_CONTROL_WIDTH, _WIDEST_CONTROL = 200, 340
_ARROWS_WIDTH = 60  # of a stepper
_FILTER_WIDTH = 170
_ROW_HEIGHT = 46
_LONGEST_QUERY = 40
_CHANGED_MARK = 3  # the width of the line beside an option that differs from its preset
_MOST_LISTED = 15  # values; an option with more is typed
_Listed = str | Sentence  # an option, or a rule that is a sentence


class OptionsPage:
    group: Group
    query: str
    changed_only: bool
    explained: _Listed  # whose card is shown

    def __init__(self, stack: Stack, current: CurrentRules, try_rule: TryRule) -> None:
        self._stack, self._current, self._try_rule = stack, current, try_rule
        self._rows: dict[_Listed, FRect] = {}
        self._listed: dict[_Listed, None] = {}  # under "Changed only"
        self._typed_points: str | None = None
        self.show(Group.DECK)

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
        if filtered:
            self._draw_count(ui, top, len(names))
        else:
            self._draw_tabs(ui, top, rule_set)
        if self.group is Group.POWERS and not filtered:
            draw_own_rules(ui, page, self._stack, self._current, self._try_rule)
            return
        paper, beside = columns(page, FILL, _CARD_WIDTH, gap=Space.L)
        ui.paper(paper)
        filters, options = cut_top(pad(paper, Space.L + 2, Space.M), Height.SMALL, Space.XS)
        self._draw_filters(ui, filters, names)
        focus = ui.form.focus if ui.form.by_keyboard else None
        focused = [each for each in names if f"{focus}:".startswith(f"{each}:")]
        if focused or (names and self.explained not in names):
            self.explained = (focused or names)[0]
        key = "found" if filtered else f"options:{self.group}"
        with scrolling_rows(ui, key, options, len(names), _ROW_HEIGHT) as cells:
            self._rows = {n: row.clip(options) for n, row in zip(names, cells, strict=True)}
            for name, row in zip(names, cells, strict=True):
                if name == self.explained:
                    border = theme.GOLD if ui.high_contrast else None
                    ui.box(pad(row, 0, 1), theme.GOLD_WASH, border=border)
                if isinstance(name, Sentence):
                    self._draw_sentence(ui, row, name)
                else:
                    self._draw_option(ui, row, name, rule_set)
        if names:
            self._draw_card(ui, align(beside, height=_CARD_HEIGHT), rule_set.rules)
        else:
            self._draw_nothing_found(ui, options, rule_set)

    def _found(self, rule_set: RuleSet, terms: Terms) -> list[_Listed]:
        if not self.changed_only:
            return [each for each in find_rules(self.query, terms) if each != OWN]
        # What is changed back stays listed, so that rows don't move under the mouse.
        now, usual = sentences_in(rule_set.rules), sentences_in(Rules.preset(rule_set.preset))
        sentences = [each for each in now + usual if (each in now) != (each in usual)]
        options = [name for name in rule_set.changes if _has_a_row(name)]
        self._listed.update(dict.fromkeys([*sentences, *options]))
        found = find_rules(self.query, terms) if self.query.strip() else self._listed
        return [each for each in found if each in self._listed]

    def forget_changes(self) -> None:
        """Start "Changed only" afresh, as for another rule set."""
        self._listed.clear()

    def _draw_tabs(self, ui: Ui, rect: FRect, rule_set: RuleSet) -> None:
        changes = rule_set.changes

        def tab_label(group: Group) -> str:
            count = sum(name in changes for name in _options_in(group))
            count = len(sentences_in(rule_set.rules)) if group is Group.POWERS else count
            return with_note(group_label(group), str(count or ""))

        ui.tabs("tab", rect, list(Group), self.group, tab_label, self.show, label=_("Options"))

    def _draw_count(self, ui: Ui, rect: FRect, count: int) -> None:
        def show_all() -> None:
            self.show(self.group)
            ui.form.focus = "tab"

        ui.box(rect, theme.STRIPE, Radius.CONTROL)
        button, words = cut_right(pad(rect, Space.XS), _FILTER_WIDTH)
        text = ngettext("{count} option", "{count} options", count).format(count=count)
        draw_label(ui, pad(words, Space.S, 0), text, colour=theme.MUTED, bold=True)
        ui.button("all", button, _("Show all"), show_all, icon="close", size=Font.LABEL)

    def _draw_filters(self, ui: Ui, row: FRect, names: list[_Listed]) -> None:
        def search(text: str) -> None:
            self.query = text
            self.explained = next(iter(find_rules(text, ui.terms)), self.explained)
            ui.form.scroll_to("found", row, 0)

        def go_to_first() -> None:
            ui.form.set_focus(ui.form.controls.get(str(names[0]) if names else "search"))

        def toggle() -> None:
            self.changed_only = not self.changed_only
            self.forget_changes()

        button, field = cut_right(row, _FILTER_WIDTH, Space.S)
        ui.field(
            "search",
            field,
            self.query,
            search,
            hint=_("Search: burn, skip, jokers…"),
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

    def show(self, group: Group) -> None:
        self.group, self.query, self.changed_only = group, "", False
        self.explained = next(iter(_options_in(group)), "")
        self._rows = {}

    def _draw_sentence(self, ui: Ui, row: FRect, sentence: Sentence) -> None:
        def switch(on: bool) -> None:
            self.explained = sentence
            try:
                self._current.change((adding if on else removing)(rules, sentence).as_dict())
            except Problem as problem:
                self._stack.report(problem)

        rules, label = self._current.rules, short_name(sentence, ui.terms)
        idle = idle_sentence_note(rules, sentence, self._current.players, ui.pack)
        words, control = columns(_inner(row), FILL, _CONTROL_WIDTH, gap=Space.XS)
        _draw_words(ui, words, label, idle, theme.FAINT if idle else theme.TEXT)
        ui.switch(str(sentence), control, sentence in sentences_in(rules), switch, label=label)
        ui.explain(str(sentence), idle)

    def _draw_option(self, ui: Ui, row: FRect, name: str, rule_set: RuleSet) -> None:
        rules, preset_value = rule_set.rules, getattr(Rules.preset(rule_set.preset), name)
        changed, idle = getattr(rules, name) != preset_value, self._idle(name, ui.pack)
        inner, width = _inner(row), _control_width(ui, name)
        words, reset, control = columns(inner, FILL, inner.h, width, gap=Space.XS)
        if not changed:
            words.union_ip(reset)
        note = idle
        if changed and not idle:
            note = _("In {preset}: {value}").format(
                preset=preset_label(rule_set.preset),
                value=value_label(name, preset_value, ui.terms),
            )
        change, label = partial(self._set, rules, name), option_label(name, ui.terms)
        if name == "ranks":
            arrange = partial(self._stack.push, RankOrder(self._stack, self._current))
            ui.button(name, control, _("Arrange…"), arrange, size=Font.BODY)
            ui.form.controls[name].label, ui.form.controls[name].value = label, _("Arrange…")
        elif name == "points":
            note = self._draw_points(ui, control, rules, change) or note
        else:
            _draw_control(ui, control, rules, name, change)
        colour = theme.FAINT if idle else theme.GOLD if changed else theme.TEXT
        _draw_words(ui, words, label, note, colour)
        ui.explain(name, note)
        if changed:

            def reset_option() -> None:
                change(preset_value)
                self._typed_points = None
                ui.form.focus = name  # The reset button disappears once it is pressed.

            ui.box(align(row, _CHANGED_MARK, inner.h, "midleft"), theme.GOLD, 1)
            ui.button(f"{name}:reset", reset, _("Reset"), reset_option, Look.QUIET, icon="reset")

    def _idle(self, name: str, pack: Pack) -> str:
        return idle_note(self._current.rules, name, self._current.players, pack)

    def _draw_points(
        self, ui: Ui, rect: FRect, rules: Rules, change: Callable[[Value], None]
    ) -> str:
        """Returns what is wrong with the text that is being typed."""

        def typed(text: str) -> None:
            self._typed_points = text
            with suppress(Problem):
                change(standard_points(text.strip() or USUAL))

        if ui.form.focus != "points":
            self._typed_points = None
        text = self._typed_points
        text = rules.points.replace(USUAL, "") if text is None else text
        usual = points(rules.changed({"points": USUAL}), self._current.players)
        hint, label = ", ".join(map(str, usual)), option_label("points", ui.terms)
        ui.field("points", rect, text, typed, hint=hint, limit=_LONGEST_QUERY, label=label)
        try:
            standard_points(text.strip() or USUAL)
        except Problem as problem:
            return explain(problem, ui.pack)
        return ""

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
        if isinstance(name, Sentence):
            card = sentence_card(rules, name, ui.terms)
            idle = idle_sentence_note(rules, name, self._current.players, ui.pack)
        else:
            card, idle = rule_card(rules, name, ui.terms), self._idle(name, ui.pack)
            if _is_number(name):
                most = OPTIONS[name].values[-1]
                card = replace(card, note=_("Type any number up to {most}.").format(most=most))
        card = replace(card, note=idle or card.note)
        draw_rule_card(ui, rect, card, self._stack.preferences.four_colour)


def _has_a_row(name: str) -> bool:
    """The others are sentences, which have cards."""
    return name != OWN and name not in NAMED_SENTENCES


def _options_in(group: Group) -> list[_Listed]:
    names = [name for name, each in OPTIONS.items() if each.group is group and _has_a_row(name)]
    return sorted(names, key=lambda name: name in SEAT_LIMITS)  # They matter least.


def _inner(row: FRect) -> FRect:
    return align(pad(row, Space.M), height=Height.SMALL)


def _draw_words(ui: Ui, room: FRect, label: str, note: str, colour: str) -> None:
    with ui.unspoken():  # Its control says both.
        if note:
            room, under = text_rows(room, Font.LARGE, Font.SMALL)
            draw_label(ui, under, note, Font.SMALL, theme.MUTED)
        draw_label(ui, room, label, Font.LARGE, colour, bold=True)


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
