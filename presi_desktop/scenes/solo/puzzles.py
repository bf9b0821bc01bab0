"""The list of puzzles, and the player's own mistakes that have come back."""

import time
from functools import partial

from pygame import FRect

from presi_desktop.career.exercises import MOST_DUE, PUZZLE, due_mistakes
from presi_desktop.coach.puzzles.collection import GRADES, Idea, Puzzle, shipped
from presi_desktop.text import N_, _
from presi_desktop.text.challenges import grade_name, idea_name
from presi_desktop.text.options import rule_set_label

from ..toolkit.ui import charts, theme
from ..toolkit.ui.form import Control, Dimmed
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Radius,
    Space,
    columns,
    cut_bottom,
    cut_top,
    grid,
    line_height,
    pad,
    rows,
)
from ..toolkit.ui.page import Choice
from ..toolkit.ui.widgets import Look, Ui
from .puzzle_table import puzzle_number
from .solo_page import Foot, SoloPage

_SIDE_WIDTH, _IDEA_WIDTH = 280, 220
_ACROSS, _DOWN = 13, 9


class PuzzlesPage(SoloPage):
    title = N_("Puzzles")

    _grade = 0  # until the first load chooses one
    _idea: Idea | None = None

    def load(self) -> None:
        history, profile = self._people.history, self._people.profile_id
        self._solved = history.progress.marks(profile, PUZZLE)
        self._mistakes = due_mistakes(history, profile, time.time())
        unsolved = (each.grade for each in shipped() if each.id not in self._solved)
        self._grade = self._grade or next(unsolved, GRADES[0])

    def _listed(self) -> list[Puzzle]:
        graded = [each for each in shipped() if each.grade == self._grade]
        return [each for each in graded if self._idea in (None, *each.ideas)]

    def draw_body(self, ui: Ui, body: FRect) -> Foot:
        main, side = columns(body, FILL, _SIDE_WIDTH, gap=Space.L)
        filters, room = cut_top(main, Height.SMALL, Space.S)
        grades, ideas = columns(filters, FILL, _IDEA_WIDTH, gap=Space.S)
        set_grade, set_idea = partial(setattr, self, "_grade"), partial(setattr, self, "_idea")
        ui.tabs("grade", grades, GRADES, self._grade, grade_name, set_grade, label=_("Difficulty"))
        ui.choice(
            "idea",
            ideas,
            [None, *Idea],
            self._idea,
            _idea_name,
            set_idea,
            label=_("Kind of puzzle"),
        )
        listed = self._listed()
        height = (room.h + Space.XS) / _DOWN - Space.XS
        cells = grid(room, len(listed), height, _ACROSS, Space.XS)
        for puzzle, cell in zip(listed, cells, strict=True):
            self._draw_tile(ui, cell, puzzle)
        if not listed:
            text = _("No puzzle of this difficulty has that idea.")
            draw_label(ui, room, text, Font.LARGE, theme.MUTED, anchor="center")
        about, mistakes = rows(side, FILL, FILL, gap=Space.S)
        self._draw_about(ui, about)
        self._draw_mistakes(ui, mistakes)
        unsolved = [each for each in listed if each.id not in self._solved]
        start = (
            partial(self._open, unsolved[0]) if unsolved else Dimmed(_("All of these are solved."))
        )
        text = _("{count} of {all} solved.").format(count=len(self._solved), all=len(shipped()))
        return Foot(text, (Choice("play", _("Next puzzle"), start, Look.PRIMARY, "play"),))

    def _draw_tile(self, ui: Ui, cell: FRect, puzzle: Puzzle) -> None:
        number, solved = puzzle_number(puzzle), puzzle.id in self._solved
        key, label = f"puzzle{number}", _("Puzzle {number}").format(number=number)
        about = " · ".join([rule_set_label(puzzle.preset), *[_("Solved")] * solved])
        hovered = ui.declare(Control(key, cell, label, partial(self._open, puzzle), value=about))
        fill = theme.GOLD if solved else theme.RAISED_HOVER if hovered else theme.RAISED
        ui.box(cell, fill, Radius.SMALL)
        ink = theme.ON_GOLD if solved else theme.TEXT
        draw_label(ui, cell, str(number), Font.LABEL, ink, bold=solved, anchor="center")
        if ui.form.active == key:
            ui.tip(about, cell)

    def _draw_about(self, ui: Ui, box: FRect) -> None:
        bar, room = cut_bottom(_draw_box(ui, box, _("Go out first from here")), Space.S)
        text = _(
            "Just one move is sure to get you out before all who still hold cards, wherever the "
            "unseen ones lie. Find it, and play the hand out."
        )
        draw_paragraph(ui, room, text, Font.LABEL)
        charts.bar(ui, bar, len(self._solved) / len(shipped()), theme.GOLD)

    def _draw_mistakes(self, ui: Ui, box: FRect) -> None:
        button, room = cut_bottom(_draw_box(ui, box, _("Your own mistakes")), Height.MEDIUM)
        text = _(
            "A mistake from your reviews comes back here after two days, until you get it right."
        )
        draw_paragraph(ui, room, text, Font.LABEL)
        count = len(self._mistakes)
        label = _("Put them right ({count})")
        label = label.format(count=f"{count}+" if count == MOST_DUE else count)
        start = (
            partial(self._opens.mistakes, self._mistakes)
            if count
            else Dimmed(_("None to try today"))
        )
        ui.button(
            "mistakes", button, label if count else _("None to try today"), start, Look.SUGGESTED
        )

    def _open(self, puzzle: Puzzle) -> None:
        listed = self._listed()
        later = [each for each in listed[listed.index(puzzle) + 1 :] if each.id not in self._solved]
        self._opens.puzzles([puzzle, *later])


def _draw_box(ui: Ui, box: FRect, heading: str) -> FRect:
    ui.box(box, theme.STRIPE, Radius.BOX)
    title, room = cut_top(pad(box, Space.L, Space.M), line_height(Font.HEADING), Space.XS)
    draw_label(ui, title, heading, Font.HEADING, theme.GOLD, bold=True)
    return room


def _idea_name(idea: Idea | None) -> str:
    return _("Every kind of puzzle") if idea is None else idea_name(idea)
