"""The lessons, with a tick for each that is done."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from presi_desktop.coach.lessons import BASICS, COURSE, OPTIONAL, TACTICS, Lesson
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.text import _
from presi_desktop.text.coach import lesson_text

from ..stage.coach_face import draw_coach
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.form import Callback
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Icon,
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
from ..toolkit.ui.widgets import Look, Ui

_WIDTH = 820
_HEADING = line_height(Font.BODY)
_COACH_FACE = 52


class LessonList(Scene):
    def __init__(
        self,
        stack: Stack,
        settings: SettingsStore,
        learn: Callable[[Lesson], object],
        play_for_real: Callback,
    ) -> None:
        super().__init__(stack)
        self._settings = settings
        self._learn = learn
        self._play_for_real = play_for_real

    def uncovered(self) -> None:
        self.form.set_focus(None)

    def draw(self, ui: Ui) -> None:
        done = self._settings.tutorial.lessons_done
        left = [lesson for lesson in COURSE if lesson.key not in done]
        note = _("{done} of {count} done").format(done=len(COURSE) - len(left), count=len(COURSE))
        height = _HEADING + Space.S + span(len(BASICS), Height.MEDIUM, Space.S)
        body = draw_page(ui, _("Tutorial"), _WIDTH, height, note)
        basics, tactics = columns(body, FILL, FILL, gap=Space.XL)
        self._draw_column(ui, basics, _("The basics"), BASICS)
        rest = self._draw_column(ui, tactics, _("Tactics"), TACTICS)
        rest = self._draw_column(ui, rest, _("Optional"), OPTIONAL)
        if left:
            words = _("Each lesson is a few moves at a real table. Take them in any order.")
        else:
            words = _("That's all I have to teach. In a match, press H whenever you want a hint.")
        face, speech = cut_left(pad(rest, Space.XS), _COACH_FACE, Space.L)
        draw_coach(ui, face.center, _COACH_FACE)
        draw_paragraph(
            ui, align(speech, height=ui.paragraph_height(words, speech.w, Font.BODY)), words
        )
        look = Look.PLAIN if left else Look.PRIMARY
        choices = [Choice("match", _("Play a real match"), self._play_for_real, look, "play")]
        if left:
            choices.append(
                Choice("next", _("Next lesson"), partial(self._learn, left[0]), Look.PRIMARY)
            )
        footer(ui, body, [Choice("back", _("Back"), self.back)], choices)

    def _draw_column(self, ui: Ui, column: FRect, heading: str, lessons: Sequence[Lesson]) -> FRect:
        """Draw a heading and its lessons. Returns the rest of `column`."""
        heights = [Height.MEDIUM] * len(lessons)
        title, *cells, rest = rows(column, _HEADING, *heights, FILL, gap=Space.S)
        draw_label(ui, title, heading, Font.BODY, theme.MUTED, bold=True)
        for lesson, row in zip(lessons, cells, strict=True):
            self._draw_row(ui, row, lesson)
        return rest

    def _draw_row(self, ui: Ui, row: FRect, lesson: Lesson) -> None:
        ui.button(lesson.key, row, "", partial(self._learn, lesson))
        inner = pad(row, Space.M, Space.S)
        badge, title = cut_left(inner, inner.h, Space.M)
        done = lesson.key in self._settings.tutorial.lessons_done
        ui.box(badge, theme.GREEN if done else theme.WELL, badge.h / 2)
        if done:
            ui.icon("check", badge.center, Icon.SMALL, theme.INK)
        elif lesson in OPTIONAL:
            ui.icon("plus", badge.center, Icon.SMALL, theme.GOLD)
        else:
            number = str(COURSE.index(lesson) + 1)
            draw_label(ui, badge, number, Font.SMALL, theme.GOLD, bold=True, anchor="center")
        draw_label(ui, title, lesson_text(lesson.title, ui.terms), bold=True)
        ui.explain(lesson.key, _("Lesson done") * done)
