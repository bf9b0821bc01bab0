"""One lesson, at the real table."""

from collections.abc import Callable
from functools import partial

from presi_desktop.coach.lessons import BASICS, COURSE, TACTICS, Lesson
from presi_desktop.table.lesson_mode import LessonMode
from presi_desktop.text import _
from presi_desktop.text.coach import lesson_text

from ..stage.panels import draw_title, top_bar
from ..table.exchange_summary import draw_exchange_summary
from ..table.surround import Surround
from ..table.tabletop import Tabletop
from ..toolkit.ui.layout import FILL, Font, Space, align, columns
from ..toolkit.ui.widgets import Button, Look, Ui
from .coach_panel import draw_panel
from .lesson_corner import draw_points, draw_ranks
from .pointer import Pointer, Target, next_click

_TOP_BUTTON_WIDTH = 130
_NEXT_WIDTH = 250


class LessonSurround(Surround):
    """The coach, her pointer, and the way on to the next lesson."""

    def __init__(
        self,
        tabletop: Tabletop,
        mode: LessonMode,
        remember: Callable[[str], None],
        open_lesson: Callable[[Lesson], None],
        play_for_real: Callable[[], object],
        alone: bool,
    ) -> None:
        """A lesson that is taken `alone` leads back to the screen under it, not on to the next."""
        super().__init__(tabletop)
        self.mode, self.lesson = mode, mode.lesson
        self._remember = remember
        self._open_lesson = open_lesson
        self.pointer = Pointer()
        self._play_for_real = play_for_real
        self._alone = alone

    @property
    def target(self) -> Target | None:
        """What the coach points at. A tactic is a puzzle, until the first wrong try."""
        step = self.mode.step(self.state)
        if step is None or (self.lesson in TACTICS and not self.mode.correction):
            return None
        return next_click(step, self.tabletop.picked)

    def update(self, seconds: float) -> bool:
        if self.mode.finished:
            self._remember(self.lesson.key)
        return self.pointer.update(self.target, seconds, self.state.preferences.reduced_motion)

    def narrate(self, say: Callable[[str], None], opened: bool) -> None:
        if opened:
            say(_("Left and Right pick cards. Enter plays them, P passes, and M reads your hand."))
            say(_("Up adds a card to the pick, and Down drops one."))

    def endings(self) -> list[Button]:
        if not self.state.status.is_over:
            return []
        main = align(self.stage.layout.bar, _NEXT_WIDTH)
        play = Button("match", main, _("Play a real match"), self._play_for_real, icon="play")
        if self._alone or self.lesson not in COURSE:
            label = _("Back") if self._alone else _("Back to the lessons")
            return [Button("next", main, label, self.back, Look.PRIMARY, default=True)]
        if self.lesson is COURSE[-1]:
            return [play._replace(look=Look.PRIMARY, default=True)]
        last_basic = self.lesson is BASICS[-1]
        label = _("On to the tactics") if last_basic else _("Next lesson")
        onward = Button("next", main, label, self._next, Look.PRIMARY, "right", default=True)
        beside = play._replace(rect=main.move(main.w + Space.S, 0))
        return [onward, beside] if last_basic else [onward]

    def draw(self, ui: Ui, bar: list[Button], top: list[Button]) -> None:
        stage = self.stage
        stage.draw_table(ui)
        if self.state.exchange_unread and not stage.busy:
            draw_exchange_summary(ui, stage)
        ui.buttons(bar)
        (draw_points if self.lesson.shows_points else draw_ranks)(ui, stage)
        tone, text = self.mode.coaching(self.state)
        ui.set_topic(self.mode.wrong_tries)
        draw_panel(ui, stage.layout, tone, lesson_text(text, ui.terms))
        ui.set_topic(None)
        stage.draw_cards(ui)
        self.pointer.draw(ui, self.target, stage.hand, bar)
        self._draw_top(ui)

    def _draw_top(self, ui: Ui) -> None:
        back, heading, skip = columns(
            top_bar(ui.area), _TOP_BUTTON_WIDTH, FILL, _TOP_BUTTON_WIDTH, gap=Space.M
        )
        button = partial(ui.button, look=Look.GLASS, size=Font.LABEL)
        button("lessons", back, _("Back") if self._alone else _("Lessons"), self.back, icon="left")
        note = "" if self._alone else _("Optional")
        if self.lesson in COURSE and not self._alone:
            number = COURSE.index(self.lesson) + 1
            note = _("Lesson {number} of {count}").format(number=number, count=len(COURSE))
            if not self.state.status.is_over:
                button("skip", skip, _("Skip"), self._next, icon="right")
        if not ui.offer_to_notice(heading):
            draw_title(ui, heading, lesson_text(self.lesson.title, ui.terms), note)

    def _next(self) -> None:
        self.stack.pop()
        if later := COURSE[COURSE.index(self.lesson) + 1 :]:
            self._open_lesson(later[0])
