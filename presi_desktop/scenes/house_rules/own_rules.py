"""The rules that are sentences, as cards that open in the builder."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from presi_desktop.rules import Rules
from presi_desktop.rules.powers import sentences_in
from presi_desktop.rules.sentences import Sentence
from presi_desktop.text import _
from presi_desktop.text.rule_cards import RuleCard, sentence_card
from presi_desktop.text.rule_sets import idle_sentence_note

from ..toolkit.core.stack import Stack
from ..toolkit.ui.form import Callback
from ..toolkit.ui.layout import Space, pad
from ..toolkit.ui.parts import scrolling_rows
from ..toolkit.ui.widgets import Ui
from .current_rules import CurrentRules
from .rule_builder import RuleBuilder, TryRule
from .rule_card import draw_rule_card

_CARD_HEIGHT, _ACROSS = 190, 4


def open_builder(
    stack: Stack,
    current: CurrentRules,
    try_rule: TryRule,
    old: Sentence | None = None,
    kept: Callback = lambda: None,
) -> None:
    def keep(_sentence: Sentence | None, rules: Rules) -> None:
        current.change(rules.as_dict())
        kept()

    stack.push(RuleBuilder(stack, current.rules, current.players, keep, try_rule, old))


def new_rule_card() -> RuleCard:
    text = _("Take a well-known one, or say which cards do what.")
    return RuleCard(_("Make a rule"), text, "4H > plus")


def draw_own_rules(
    ui: Ui, room: FRect, stack: Stack, current: CurrentRules, try_rule: TryRule
) -> None:
    rules, four_colour = current.rules, stack.preferences.four_colour
    sentences, edit = sentences_in(rules), partial(open_builder, stack, current, try_rule)
    count = len(sentences) + 1
    with scrolling_rows(ui, "own", room, count, _CARD_HEIGHT, Space.XS, _ACROSS) as cells:
        first, *others = (pad(cell, Space.XS) for cell in cells)
        draw_rule_card(ui, first, new_rule_card(), four_colour, marked=True, press=("make", edit))
        for sentence, cell in zip(sentences, others, strict=True):
            card = sentence_card(rules, sentence, ui.terms)
            if idle := idle_sentence_note(rules, sentence, current.players, ui.pack):
                card = replace(card, text=idle)
            press = str(sentence), partial(edit, sentence)
            draw_rule_card(ui, cell, card, four_colour, press=press, dimmed=bool(idle))
