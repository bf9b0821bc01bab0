"""How do you play? A few questions that end in a rule set."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from presi_desktop.rules import Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.storage.settings.rule_sets import RuleSet
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.text import _
from presi_desktop.text.options import preset_label
from presi_desktop.text.packs import Pack, pack_for
from presi_desktop.text.questions import QUESTIONS, Answer, rules_from
from presi_desktop.text.rule_cards import RuleCard, rule_card
from presi_desktop.text.rule_sets import telling_changes, telling_options

from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Space,
    align,
    columns,
    cut_left,
    line_height,
    pad,
    rows,
    span,
)
from ..toolkit.ui.page import Choice, On, draw_page, footer
from ..toolkit.ui.widgets import Look, Ui
from .pack_box import draw_pack_box
from .rule_card import draw_rule_card, rule_card_height
from .rule_set_actions import ask_name

_SIZE = (928, 420)
_WIDEST_ANSWER, _ANSWER_HEIGHT = 210, 240
_BOX_WIDTH = 290
_DOT = 10


class Questionnaire(Scene):
    """At the end it closes, and calls `chosen` with the name of a preset or of the saved set."""

    def __init__(
        self, stack: Stack, settings: SettingsStore, chosen: Callable[[str], object]
    ) -> None:
        super().__init__(stack)
        self._settings = settings
        self.step = 0
        self.answers: list[Answer | None] = [None] * len(QUESTIONS)
        self._chosen = chosen

    def draw(self, ui: Ui) -> None:
        asking = self.step < len(QUESTIONS)
        note = _("Question {number} of {count}").format(number=self.step + 1, count=len(QUESTIONS))
        body = draw_page(ui, _("How do you play?"), *_SIZE, note if asking else "", On.FELT)
        progress, heading, room = rows(body, _DOT, Height.LARGE, FILL, gap=Space.M)
        dots = align(progress, span(len(QUESTIONS), _DOT, Space.S))
        for index, dot in enumerate(columns(dots, *[FILL] * len(QUESTIONS), gap=Space.S)):
            ui.box(dot, theme.GOLD if index <= self.step else theme.GLASS, _DOT / 2, theme.LINE)
        choices = (self._draw_question if asking else self._draw_result)(ui, heading, room)
        leave = [Choice("cancel", _("Cancel"), self.stack.pop, Look.QUIET)] if self.step else []
        footer(ui, body, [Choice("back", _("Back"), self.back), *leave], choices)

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return rules_from(self.answers).rules, ()

    def back(self) -> None:
        if self.step:
            self._go_to(self.step - 1)
        else:
            super().back()

    def _draw_question(self, ui: Ui, heading: FRect, room: FRect) -> list[Choice]:
        four_colour = self.preferences.four_colour
        text, answers = QUESTIONS[self.step]
        draw_label(ui, heading, _(text), Font.TITLE, bold=True, anchor="center")
        width = min(room.w, span(len(answers), _WIDEST_ANSWER, Space.M))
        row = align(room, width, _ANSWER_HEIGHT)
        for index, cell in enumerate(columns(row, *[FILL] * len(answers), gap=Space.M)):
            answer = answers[index]
            card, pack = RuleCard(_(answer.text), "", answer.plays), self._pack_of(answer)
            press = f"answer{index}", partial(self._answer, answer)
            chosen = answer is self.answers[self.step]
            draw_rule_card(ui, cell, card, four_colour, marked=chosen, press=press, pack=pack)
        return [Choice("unsure", _("Not sure"), partial(self._answer, None))]

    def _pack_of(self, answer: Answer) -> Pack:
        """Only the answer that names the Spanish pack shows it: the rest name the usual suits."""
        rules = Rules().changed(answer.changes_to(Rules()))
        return pack_for(rules, self.preferences.spanish_suits)

    def _draw_result(self, ui: Ui, heading: FRect, room: FRect) -> list[Choice]:
        found = rules_from(self.answers)
        label, changes = preset_label(found.preset), telling_changes(found)
        title = _("The nearest game is {preset}").format(preset=label)
        draw_label(ui, heading, title, Font.TITLE, bold=True, anchor="center")
        left, right = cut_left(pad(room, 2 * Space.XL, 0), _BOX_WIDTH, Space.XL)
        box, words = rows(left, FILL, 4 * line_height(Font.BODY), gap=Space.M)
        draw_pack_box(ui, box, found)
        text = _("Its other rules come with it. You can change any of them in House rules.")
        draw_paragraph(ui, words, text, Font.BODY, theme.MUTED, centre=True)
        verdict = _("Your table changes this:") if changes else _("It fits all your answers.")
        right = draw_paragraph(ui, right, verdict, Font.HEADING, theme.GOLD, bold=True, gap=Space.S)
        cards = [
            rule_card(found.rules, name, ui.terms) for name in changes or telling_options(found)
        ]
        heights = [rule_card_height(ui, card, right.w) for card in cards]
        with ui.scrolling("changes", right, sum(heights) + Space.S * len(cards)) as top:
            cells = rows(right.move_to(y=top), *heights, gap=Space.S)
            for card, cell in zip(cards, cells, strict=True):
                draw_rule_card(ui, cell, card, self.preferences.four_colour)
        save = Choice("save", _("Name and save…"), partial(self._ask_name, found), Look.PRIMARY)
        if changes:
            return [save]
        listed = self._settings.rule_sets.listed_name(found.preset)
        use = _("Use {preset}").format(preset=label)
        return [Choice("use", use, partial(self._finish, listed)), save]

    def _answer(self, answer: Answer | None) -> None:
        self.answers[self.step] = answer
        self._go_to(self.step + 1)

    def _go_to(self, step: int) -> None:
        self.step = step
        self.stack.repaint()  # An answer may have changed the pack.
        self.form.focus = "answer0" if step < len(QUESTIONS) else "save"

    def _ask_name(self, found: RuleSet) -> None:
        def save(name: str) -> None:
            self._settings.keep_rules(replace(found, name=name))
            self._finish(name)

        suggestion = self._settings.rule_sets.free_name(_("Our rules"))
        ask_name(self.stack, self._settings, _("Name your rules"), suggestion, save)

    def _finish(self, name: str) -> None:
        self.stack.pop()
        self._chosen(name)
