"""Tonight's rules, to read out before the first deal."""

from collections.abc import Callable

from pygame import FRect

from presi_desktop.rules import Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.text import _
from presi_desktop.text.guide import Chapter, particulars
from presi_desktop.text.party import party_summary

from ..house_rules.rule_book import draw_rules, open_book
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui.form import Callback
from ..toolkit.ui.layout import Space, align
from ..toolkit.ui.page import Choice, footer
from ..toolkit.ui.widgets import Look, Ui

_LEAST_PICTURE = 100


class TonightsRules(Scene):
    def __init__(
        self,
        stack: Stack,
        title: str,
        note: str,
        picture: Callable[[Ui, FRect], object],
        rules: Rules,
        deal: Callback,
    ) -> None:
        """The `picture` fills a short page."""
        super().__init__(stack)
        self._title = title
        self._note = note
        self._picture = picture
        self._rules = rules
        self._deal = deal

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return self._rules, ()

    def draw(self, ui: Ui) -> None:
        body, left, right = open_book(ui, self._title, self._note)
        chapters = particulars(self._rules, ui.terms)
        if party := party_summary(self.preferences, ui.pack):
            chapters.insert(0, Chapter(_("Party"), (party,)))
        spare = draw_rules(ui, left, right, self._rules, chapters, self.preferences.four_colour)
        if spare.h >= _LEAST_PICTURE:
            self._picture(ui, align(spare, height=min(spare.h - Space.L, 2 * _LEAST_PICTURE)))
        deal = Choice("deal", _("Deal the cards"), self._deal, Look.PRIMARY, "cards")
        footer(ui, body, [Choice("back", _("Back"), self.back)], [deal])
