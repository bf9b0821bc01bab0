"""The first page of House rules: a card for each thing that tables most often differ on."""

from dataclasses import replace

from pygame import FRect

from presi_desktop.rules import Rules
from presi_desktop.text import _
from presi_desktop.text.common_rules import COMMON_RULES, CommonRule, Way
from presi_desktop.text.options import option_label
from presi_desktop.text.rule_cards import RuleCard, rule_card
from presi_desktop.text.rule_sets import idle_note, short_summary

from ..toolkit.core.stack import Stack
from ..toolkit.ui.layout import Height, Space, align, grid, pad
from ..toolkit.ui.widgets import Ui
from .controls import draw_number, draw_set_picker
from .current_rules import CurrentRules
from .pack_box import draw_pack_box
from .rule_card import draw_rule_card

_ACROSS = 3
_POINTS = "target_points"


def draw_first_page(ui: Ui, room: FRect, stack: Stack, current: CurrentRules) -> None:
    def set_points(points: int) -> None:
        current.change({_POINTS: points})

    def card_of(option: str, title: str) -> RuleCard:
        in_use = option in rule_set.changes or getattr(rules, option) not in (False, "off")
        idle = idle_note(rules, option, current.players, ui.pack) if in_use else ""
        card = rule_card(rules, option, ui.terms)
        return replace(card, name=title, text=idle or card.text, note="")

    def draw(cell: FRect, card: RuleCard, changed: bool = False) -> FRect:
        four_colour = stack.preferences.four_colour
        with ui.unspoken():  # Its control says it all.
            return draw_rule_card(ui, cell, card, four_colour, marked=changed, foot=Height.SMALL)

    rule_set, rules = current.rule_set, current.rules
    usual, count = Rules.preset(rule_set.preset), len(COMMON_RULES) + 2
    height = (room.h + Space.S) / -(-count // _ACROSS) - Space.S
    game, points, *cells = grid(room, count, height, _ACROSS, Space.S)

    card = RuleCard(_("The game"), short_summary(rule_set, ui.terms))
    picker = draw(game, card)
    above = pad(game.move_to(h=picker.y - game.y), Space.M, Space.S)
    draw_pack_box(ui, align(above, above.w / 3, anchor="midright"), rule_set)
    draw_set_picker(ui, picker, stack, current.settings, current.choose)
    ui.explain("set", card.text)

    card = card_of(_POINTS, option_label(_POINTS, ui.terms))
    field = draw(points, card, _POINTS in rule_set.changes)
    draw_number(ui, field, _POINTS, rules.target_points, set_points)
    ui.explain(_POINTS, card.text)

    for rule, cell in zip(COMMON_RULES, cells, strict=True):
        card = card_of(rule.explained(rules), _(rule.title))
        _draw_control(ui, draw(cell, card, rule.way_in(rules) != rule.way_in(usual)), rule, current)
        ui.explain(rule.option, card.text)


def _draw_control(ui: Ui, rect: FRect, rule: CommonRule, current: CurrentRules) -> None:
    def take(way: Way) -> None:
        current.change(way.options)

    key, way, label = rule.option, rule.way_in(current.rules), _(rule.title)
    if isinstance(on := getattr(current.rules, key), bool):
        ui.switch(key, rect, on, lambda on: current.change({key: on}), label=label)
    else:
        ui.choice(key, rect, rule.ways, way, lambda each: each.label(ui.terms), take, label=label)
