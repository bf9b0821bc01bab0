"""Making a rule: take one from the shelf or build it, see its card, and try it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from presi_desktop.coach.demonstration import Demonstration, demonstration
from presi_desktop.rules import Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.rules.errors import Problem
from presi_desktop.rules.powers import adding, removing, sentences_in
from presi_desktop.rules.sentences import Sentence
from presi_desktop.text import N_, _, explain
from presi_desktop.text.option_search import find_known
from presi_desktop.text.rule_cards import RuleCard, sentence_card
from presi_desktop.text.rule_sets import idle_sentence_note
from presi_desktop.text.sentences import sentence_text, short_name

from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.actions import Action, Command
from ..toolkit.ui.form import Callback, Dimmed
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import FILL, Font, Height, Space, columns, cut_bottom, cut_top, pad
from ..toolkit.ui.page import Choice, On, draw_page, footer, header_row, whole
from ..toolkit.ui.parts import scrolling_rows
from ..toolkit.ui.widgets import Look, Ui
from .rule_card import draw_rule_card
from .sentence_form import BLANK, SentenceForm

TryRule = Callable[[Demonstration], None]  # opens a table for it
_SHELF, _BUILD = N_("Well-known rules"), N_("Build your own")
_SIZE = (1000, 470)
_TABS_WIDTH, _CARD_WIDTH, _SHELVED_HEIGHT = 440, 240, 124
_LONGEST_QUERY = 40


class RuleBuilder(Scene):
    """`keep` gets the new rule and the rules with it. Given an `old` rule, it takes its place."""

    def __init__(
        self,
        stack: Stack,
        rules: Rules,
        players: int,
        keep: Callable[[Sentence | None, Rules], object],
        try_rule: TryRule,
        old: Sentence | None = None,
    ) -> None:
        super().__init__(stack)
        self._rules = removing(rules, old) if old else rules
        self._players, self._keep, self._try_rule, self._old = players, keep, try_rule, old
        self.sentence = old or BLANK
        self._tab, self._query = _BUILD if old else _SHELF, ""

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return self._rules, ()

    def act(self, command: Command) -> bool:
        if searching := command is Action.SEARCH:
            self._tab, self.form.focus = _SHELF, "search"
        return searching

    def draw(self, ui: Ui) -> None:
        title = _("Change the rule") if self._old else _("Make a rule")
        body = draw_page(ui, title, *_SIZE, on=On.FELT)
        tabs, show = header_row(body, _TABS_WIDTH), partial(setattr, self, "_tab")
        ui.tabs("tab", tabs, (_SHELF, _BUILD), self._tab, _, show, label=title)
        paper, beside = columns(whole(body), FILL, _CARD_WIDTH, gap=Space.M)
        ui.paper(paper)
        room, four_colour = pad(paper, Space.L, Space.M), self.preferences.four_colour
        if self._tab == _SHELF:
            self._draw_shelf(ui, room)
        else:
            form = SentenceForm(self.sentence, self._set, self._rules, self._players, four_colour)
            form.draw(ui, room)
        rules, why_not = self._with_it(ui)
        self._draw_preview(ui, beside, rules, why_not)
        left = [Choice("back", _("Cancel"), self.back, Look.QUIET)]
        if self._old:
            remove = partial(self._finish, None, self._rules)
            left.append(Choice("remove", _("Remove the rule"), remove, Look.QUIET, "trash"))
        keep = Dimmed(why_not) if why_not else partial(self._finish, self.sentence, rules)
        label = _("Done") if self._old else _("Use this rule")
        footer(ui, body, left, [Choice("keep", label, keep, Look.PRIMARY, "check")])

    def _set(self, sentence: Sentence) -> None:
        self.sentence = sentence

    def _finish(self, sentence: Sentence | None, rules: Rules) -> None:
        self.stack.pop()
        self._keep(sentence, rules)

    def _with_it(self, ui: Ui) -> tuple[Rules, str]:
        """The rules as they would be, or why the rule can't be added."""
        if not self.sentence.effects:
            on_shelf = _("Choose a rule from the shelf, or build your own.")
            return self._rules, on_shelf if self._tab == _SHELF else _("Choose what happens.")
        if self.sentence in sentences_in(self._rules):
            return self._rules, _("You have this rule already.")
        try:
            return adding(self._rules, self.sentence), ""
        except Problem as problem:
            return self._rules, explain(problem, ui.pack)

    def _draw_preview(self, ui: Ui, room: FRect, rules: Rules, why_not: str) -> None:
        sentence = self.sentence
        button, room = cut_bottom(room, Height.LARGE, Space.M)
        card = RuleCard(_("Your rule"), why_not, "scroll")
        try_it: Callback = Dimmed(why_not)
        if sentence.effects:
            idle = idle_sentence_note(rules, sentence, self._players, ui.pack)
            tip = _("To change its cards, open “{tab}”.").format(tab=_(_BUILD)) * (
                self._tab == _SHELF
            )
            card = replace(sentence_card(rules, sentence, ui.terms), note=why_not or idle or tip)
            shown = demonstration(rules, sentence)
            never = idle or _("It can't come up in a small hand.")
            try_it = partial(self._try_rule, shown) if shown else Dimmed(never)
        draw_rule_card(ui, room, card, self.preferences.four_colour, marked=not why_not)
        ui.button("try", button, _("Try it"), try_it, icon="play")

    def _draw_shelf(self, ui: Ui, room: FRect) -> None:
        def search(text: str) -> None:
            self._query = text
            ui.form.scroll_to("shelf", room, 0)

        def take_first() -> None:
            if found:
                self.sentence, ui.form.focus = found[0], "keep"

        field, room = cut_top(room, Height.SMALL, Space.XS)
        found = find_known(self._query, ui.terms)
        ui.field(
            "search",
            field,
            self._query,
            search,
            hint=_("Search: bomb, burn, transparent 8…"),
            limit=_LONGEST_QUERY,
            submit=take_first,
            label=_(_SHELF),
        )
        if not found:
            text = _("No well-known rule has that name. You can build it yourself.")
            draw_label(ui, room, text, Font.LARGE, theme.MUTED, anchor="center")
        with scrolling_rows(ui, "shelf", room, len(found), _SHELVED_HEIGHT, Space.S, 3) as cells:
            for sentence, cell in zip(found, cells, strict=True):
                card = RuleCard(short_name(sentence, ui.terms), "")
                if cell.colliderect(room):  # Its picture takes some finding.
                    picture = sentence_card(self._rules, sentence, ui.terms).picture
                    card = replace(card, picture=picture)
                draw_rule_card(
                    ui,
                    pad(cell, Space.XS, 0),
                    card,
                    self.preferences.four_colour,
                    marked=sentence == self.sentence,
                    press=(str(sentence), partial(self._set, sentence)),
                )
                ui.explain(str(sentence), sentence_text(sentence, ui.terms))
