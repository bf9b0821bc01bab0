"""The lessons, with a tick for each that is done."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.session.lessons import BASICS, LESSONS, TACTICS, Lesson
from presi_desktop.wording import _

from ..core.scene import Scene
from ..core.services import Services
from ..ui import theme
from ..ui.canvas import centred
from ..ui.coach_face import draw_face
from ..ui.page import Choice, footer, paint_felt, sheet
from ..ui.widgets import Look, Ui
from .lesson_table import LessonTable
from .panel import spoken

_ROW, _HEADING, _GUTTER = 46, 30, 24


def begin_tutorial(services: Services, play_for_real: Callable[[], None]) -> None:
    """Go straight to the first lesson, with the list under it."""
    lessons = LessonList(services, play_for_real)
    services.stack.push(lessons)
    lessons.open(LESSONS[0])


class LessonList(Scene):
    def __init__(self, services: Services, play_for_real: Callable[[], None]) -> None:
        super().__init__(services)
        self._play_for_real = play_for_real

    def open(self, lesson: Lesson) -> None:
        self.services.stack.push(LessonTable(self.services, lesson, self._play_for_real))

    def uncovered(self) -> None:
        self.form.set_focus(None)

    def draw(self, ui: Ui) -> None:
        paint_felt(ui, self.services.preferences.cloth)
        left = [
            lesson for lesson in LESSONS if lesson.key not in self.services.tutorial.lessons_done
        ]
        note = _("{done} of {count} done").format(done=len(LESSONS) - len(left), count=len(LESSONS))
        body = sheet(ui, _("Tutorial"), 820, _HEADING + _ROW * len(BASICS), note)
        width = (body.w - _GUTTER) / 2
        for column, (heading, lessons) in enumerate(
            ((_("The basics"), BASICS), (_("Tactics"), TACTICS))
        ):
            x = body.x + column * (width + _GUTTER)
            ui.text(heading, (x, body.y + 10), 15, theme.MUTED, bold=True, width=width)
            for row, lesson in enumerate(lessons):
                rect = FRect(x, body.y + _HEADING + row * _ROW, width, _ROW - 6)
                self._draw_row(ui, rect, lesson, lesson not in left)
        draw_face(ui, (x + 38, rect.bottom + 72), 64)
        if left:
            words = _("Each lesson is a few moves at a real table. Take them in any order.")
        else:
            words = _("That's all I have to teach. In a match, press H whenever you want a hint.")
        ui.paragraph(words, (x + 88, rect.bottom + 46), width - 92, 15)
        look = Look.PLAIN if left else Look.PRIMARY
        ways = [Choice("match", _("Play a real match"), self._play_for_real, look, "play")]
        if left:
            ways.append(Choice("next", _("Next lesson"), partial(self.open, left[0]), Look.PRIMARY))
        footer(ui, body, [Choice("back", _("Back"), self.back)], ways)

    def _draw_row(self, ui: Ui, rect: FRect, lesson: Lesson, done: bool) -> None:
        ui.button(lesson.key, rect, "", partial(self.open, lesson))
        badge = centred((rect.x + 24, rect.centery), 26, 26)
        ui.box(badge, theme.GREEN if done else theme.WELL, 13)
        if done:
            ui.icon("check", badge.center, 16, theme.INK)
        else:
            number = str(LESSONS.index(lesson) + 1)
            ui.text(number, badge.center, 13, theme.GOLD, bold=True, anchor="center")
        ui.text(spoken(lesson.title), (rect.x + 48, rect.centery), 15, bold=True, width=rect.w - 60)
