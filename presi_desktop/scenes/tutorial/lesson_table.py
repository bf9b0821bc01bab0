"""One lesson, at the real table."""

from collections.abc import Callable
from functools import partial

from presi_desktop.rules import Move
from presi_desktop.session.lessons import BASICS, LESSONS, Lesson, LessonSession
from presi_desktop.wording import N_, _

from ..core.services import Services
from ..stage.panels import draw_title, top_bar
from ..table import TableScene
from ..table.exchange_summary import draw_exchange_summary
from ..ui.layout import FILL, Font, Space, align, columns
from ..ui.widgets import Button, Look, Ui
from .panel import Mood, draw_panel, lesson_text

_TOP_BUTTON_WIDTH = 130
_NEXT_WIDTH = 250


class LessonTable(TableScene):
    """The table with a coach, and without the log, party mode or a summary of the round."""

    def __init__(
        self, services: Services, lesson: Lesson, play_for_real: Callable[[], None]
    ) -> None:
        self.session = LessonSession(lesson, services.scheduler)
        super().__init__(services, self.session)
        self.lesson = lesson
        self._play_for_real = play_for_real
        self.controller.offers_help = False
        self.controller.learning = True
        if not self.controller.in_round:
            self.controller.deal()

    @property
    def done(self) -> bool:
        return self.session.finished and not self.stage.busy

    @property
    def speech(self) -> tuple[Mood, str]:
        session, lesson = self.session, self.lesson
        if self.done:
            return Mood.DONE, lesson.ending
        if self.controller.exchange_summary_due:
            return Mood.EXPLAINING, lesson.exchange
        if session.correction:
            return Mood.CORRECTING, session.correction
        if session.steps_done and (session.replying or self.stage.busy):
            return Mood.PRAISING, N_("Now watch what happens.")
        return Mood.EXPLAINING, lesson.steps[session.steps_done].say

    def update(self, seconds: float) -> bool:
        changed = self.controller.update(seconds)
        self._arrange()
        if self.session.finished:
            self.services.remember_lesson(self.lesson.key)
        return changed

    def draw(self, ui: Ui) -> None:
        controller, stage = self.controller, self.stage
        self._arrange()
        stage.draw_table(ui)
        if controller.exchange_summary_due and not stage.busy:
            draw_exchange_summary(
                ui, stage.layout, controller.view, stage.names, self.services.preferences
            )
        if self.done:
            self._draw_next_buttons(ui)
        ui.buttons(self._bar_buttons())
        mood, text = self.speech
        draw_panel(ui, stage.layout, mood, lesson_text(text))
        stage.draw_cards(ui)
        self._draw_top(ui)

    def _bar_buttons(self) -> list[Button]:
        # A discard between the bots' scripted replies would put the lesson out of step.
        early_discard = self.session.replying and self.controller.picking.discards
        return [] if self.session.finished or early_discard else super()._bar_buttons()

    def _top_buttons(self) -> list[Button]:
        return []

    def _table_width(self) -> float:
        return self._window.w

    def _pause(self) -> None:
        self.services.stack.pop()

    def _play(self) -> None:
        picking, picked = self.controller.picking, self.stage.hand.picked
        if picked and picking.on_turn and not self.controller.exchange_summary_due:
            self._submit(picking.move(picked))

    def _submit(self, move: Move) -> None:
        super()._submit(move)
        if self.session.correction:
            self.hand_input.drop_picked()

    def _draw_top(self, ui: Ui) -> None:
        back, heading, skip = columns(
            top_bar(ui.area), _TOP_BUTTON_WIDTH, FILL, _TOP_BUTTON_WIDTH, gap=Space.M
        )
        button = partial(ui.button, look=Look.GLASS, size=Font.LABEL)
        button("lessons", back, _("Lessons"), self._pause, icon="left")
        if not self.done:
            button("skip", skip, _("Skip"), self._next, icon="right")
        count = _("Lesson {number} of {count}").format(
            number=LESSONS.index(self.lesson) + 1, count=len(LESSONS)
        )
        draw_title(ui, heading, lesson_text(self.lesson.title), count)

    def _draw_next_buttons(self, ui: Ui) -> None:
        main = align(self.stage.layout.bar, _NEXT_WIDTH)
        play = partial(ui.button, "match", label=_("Play a real match"), action=self._play_for_real)
        if self.lesson is LESSONS[-1]:
            play(rect=main, look=Look.PRIMARY, icon="play", default=True)
            return
        label = _("On to the tactics") if self.lesson is BASICS[-1] else _("Next lesson")
        ui.button("next", main, label, self._next, Look.PRIMARY, icon="right", default=True)
        if self.lesson is BASICS[-1]:
            play(rect=main.move(main.w + Space.S, 0), icon="play")

    def _next(self) -> None:
        if later := LESSONS[LESSONS.index(self.lesson) + 1 :]:
            self.services.stack.replace(LessonTable(self.services, later[0], self._play_for_real))
        else:
            self.services.stack.pop()
