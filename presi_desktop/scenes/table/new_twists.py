"""The twists of rules that are new to somebody at the table, shown before they play."""

from collections.abc import Sequence

from presi_desktop.rules import Rules, Seat
from presi_desktop.text import _
from presi_desktop.text.rule_cards import RuleCard, twist_key, twists

from ..house_rules.rule_card import draw_rule_card
from ..seating.people import People
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui.layout import Space, pad
from ..toolkit.ui.page import Choice, footer, sheet
from ..toolkit.ui.parts import list_height, scrolling_rows
from ..toolkit.ui.widgets import Look, Ui

_WIDTH, _CARD_HEIGHT, _ACROSS = 900, 124, 3


def introduce_twists(stack: Stack, people: People, seats: Sequence[Seat], rules: Rules) -> None:
    """El Presi's own twists are not news, so that Play now stays one click."""
    terms, plain = stack.terms, Rules()
    usual = {twist_key(plain, card) for card in twists(plain, terms)}
    cards = {twist_key(rules, card): card for card in twists(rules, terms)}
    if new := [key for key in cards if key not in usual and people.tell_once(seats, key)]:
        known = [card for key, card in cards.items() if key not in new]
        stack.push(NewTwists(stack, [cards[key] for key in new], known))


class NewTwists(Scene):
    opaque = False
    guard = 0.4

    def __init__(self, stack: Stack, new: list[RuleCard], known: list[RuleCard]) -> None:
        super().__init__(stack)
        self.new, self._cards = new, new + known

    def draw(self, ui: Ui) -> None:
        count, four_colour = len(self._cards), self.preferences.four_colour
        height = list_height(-(-count // _ACROSS), _CARD_HEIGHT, Space.S)
        body = sheet(ui, _("New at this table"), _WIDTH, height)
        with scrolling_rows(ui, "twists", body, count, _CARD_HEIGHT, Space.S, _ACROSS) as cells:
            for card, cell in zip(self._cards, cells, strict=True):
                draw_rule_card(ui, pad(cell, 3, 0), card, four_colour, marked=card in self.new)
        footer(ui, body, right=[Choice("seen", _("Got it"), self.back, Look.PRIMARY)])
