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
from presi_desktop.text.rule_sets import rule_phrase, telling_changes

from ..stage.plays import draw_plays
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Radius,
    Space,
    align,
    columns,
    cut_left,
    line_height,
    pad,
    rows,
    span,
)
from ..toolkit.ui.page import Choice, draw_page, footer
from ..toolkit.ui.parts import draw_tile
from ..toolkit.ui.widgets import Look, Ui
from .rule_set_actions import ask_name
from .tiles import draw_bullet, draw_large_rule_set

_SIZE = (928, 380)
_WIDEST_ANSWER = 260
_PRESET_WIDTH = 290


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
        body = draw_page(ui, _("How do you play?"), *_SIZE, note if asking else "")
        progress, heading, room = rows(body, Space.XS, Height.LARGE, FILL, gap=Space.L)
        for index, mark in enumerate(columns(progress, *[FILL] * len(QUESTIONS), gap=Space.XS)):
            ui.box(mark, theme.GOLD if index <= self.step else theme.RAISED, mark.h / 2)
        choices = (self._draw_question if asking else self._draw_result)(ui, heading, room)
        leave = [Choice("cancel", _("Cancel"), self.stack.pop)] if self.step else []
        footer(ui, body, [Choice("back", _("Back"), self.back), *leave], choices)

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return rules_from(self.answers).rules, ()

    def back(self) -> None:
        if self.step:
            self._go_to(self.step - 1)
        else:
            super().back()

    def _draw_question(self, ui: Ui, heading: FRect, room: FRect) -> list[Choice]:
        style = self.preferences
        text, answers = QUESTIONS[self.step]
        draw_label(ui, heading, _(text), Font.TITLE, bold=True, anchor="center")
        row = align(pad(room, 0, Space.L), min(room.w, span(len(answers), _WIDEST_ANSWER, Space.M)))
        for index, cell in enumerate(columns(row, *[FILL] * len(answers), gap=Space.M)):
            answer = answers[index]
            choose, chosen = partial(self._answer, answer), answer is self.answers[self.step]
            draw_tile(ui, f"answer{index}", cell, _(answer.text), choose, chosen)
            picture, words = rows(
                pad(cell, Space.S), FILL, 4 * line_height(Font.LARGE), gap=Space.M
            )
            ui.box(picture, theme.WELL, Radius.CONTROL)
            draw_plays(
                ui, pad(picture, Space.S), answer.plays, style.four_colour, self._pack_of(answer)
            )
            draw_paragraph(ui, words, _(answer.text), Font.LARGE, bold=True, centre=True)
        return [Choice("unsure", _("Not sure"), partial(self._answer, None))]

    def _pack_of(self, answer: Answer) -> Pack:
        """Only the answer that names the Spanish pack shows it: the rest name the usual suits."""
        rules = Rules().changed(answer.changes_to(Rules()))
        return pack_for(rules, self.preferences.spanish_suits)

    def _draw_result(self, ui: Ui, heading: FRect, room: FRect) -> list[Choice]:
        found = rules_from(self.answers)
        preset, label = RuleSet.of_preset(found.preset), preset_label(found.preset)
        title = _("The nearest game is {preset}").format(preset=label)
        draw_label(ui, heading, title, Font.TITLE, bold=True, anchor="center")
        tile, words = cut_left(pad(room, 4 * Space.XL, 0), _PRESET_WIDTH, Space.XL)
        ui.box(tile, theme.RAISED, Radius.BOX, theme.GOLD)
        draw_large_rule_set(ui, tile, preset, self.preferences)
        phrases = [rule_phrase(found.rules, name, ui.terms) for name in telling_changes(found)]
        verdict = _("Your table changes this:") if phrases else _("It fits all your answers.")
        words = draw_paragraph(ui, words, verdict, Font.HEADING, theme.GOLD, bold=True, gap=Space.S)
        with ui.scrolling("changes", words, len(phrases) * line_height(Font.LARGE)) as top:
            rest = words.move_to(y=top)
            for phrase in phrases:
                rest = draw_bullet(ui, rest, phrase, Font.LARGE)
        save = Choice("save", _("Name and save…"), partial(self._ask_name, found), Look.PRIMARY)
        if phrases:
            return [save]
        text = _("Its other rules come with it. You can change any of them in House rules.")
        draw_paragraph(ui, words, text, Font.LARGE, theme.MUTED)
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
