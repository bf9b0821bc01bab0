"""The lessons as cards, with a tick on each that is done."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.coach.lessons import COURSE, LESSONS, Lesson
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.text import _
from presi_desktop.text.coach import lesson_text

from ..art.emblems import EMBLEMS
from ..stage.coach_face import draw_coach
from ..stage.plays import draw_plays
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import centred
from ..toolkit.ui.form import Callback
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import FILL, Font, Icon, Space, align, grid, line_height, pad, rows
from ..toolkit.ui.page import Choice, On, draw_page, footer, whole
from ..toolkit.ui.parts import draw_tile
from ..toolkit.ui.widgets import Look, Ui

_SIZE = (1040, 500)
_ACROSS, _DOWN = 5, 3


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
        body = draw_page(ui, _("Tutorial"), *_SIZE, note, On.FELT)
        height = (whole(body).h - Space.XS + Space.M) / _DOWN - Space.M
        *cells, coach = grid(whole(body), len(LESSONS) + 1, height, _ACROSS, Space.M)
        for lesson, cell in zip(LESSONS, cells, strict=True):
            self._draw_lesson(ui, cell, lesson)
        if left:
            words = _("Each lesson is a few moves at a real table. Take them in any order.")
        else:
            words = _("That's all I have to teach. In a match, press H whenever you want a hint.")
        face, speech = rows(coach, FILL, ui.paragraph_height(words, coach.w, Font.SMALL))
        draw_coach(ui, face.center, face.h - Space.XS)
        draw_paragraph(ui, speech, words, Font.SMALL, centre=True)
        look = Look.PLAIN if left else Look.PRIMARY
        choices = [Choice("match", _("Play a real match"), self._play_for_real, look, "play")]
        if left:
            choices.append(
                Choice("next", _("Next lesson"), partial(self._learn, left[0]), Look.PRIMARY)
            )
        footer(ui, body, [Choice("back", _("Back"), self.back)], choices)

    def _draw_lesson(self, ui: Ui, cell: FRect, lesson: Lesson) -> None:
        title = lesson_text(lesson.title, ui.terms)
        face = pad(draw_tile(ui, lesson.key, cell, title, partial(self._learn, lesson)), Space.S)
        picture, words = rows(face, FILL, 2 * line_height(Font.LARGE))
        picture = pad(picture, Space.L, Space.XS)
        if lesson.picture in EMBLEMS:
            ui.emblem(lesson.picture, picture.center, picture.h)
        else:
            draw_plays(
                ui, picture.move(Space.XS, 0), lesson.picture, self.preferences.four_colour, ui.pack
            )
        badge = centred(face.move(Space.M, Space.M).topleft, Icon.LARGE, Icon.LARGE)
        done = lesson.key in self._settings.tutorial.lessons_done
        ui.box(badge, theme.GREEN if done else theme.RAISED, badge.h / 2)
        if done or lesson not in COURSE:
            ui.icon("check" if done else "plus", badge.center, Icon.SMALL)
        else:
            number = str(COURSE.index(lesson) + 1)
            draw_label(ui, badge, number, Font.SMALL, bold=True, anchor="center")
        words = align(words, height=ui.paragraph_height(title, words.w, Font.LARGE, True))
        draw_paragraph(ui, words, title, Font.LARGE, bold=True, centre=True)
        ui.explain(lesson.key, _("Lesson done") if done else "")
