"""One lesson, at the real table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.rules import Move
from presi_desktop.session.lessons import BASICS, LESSONS, Lesson, LessonSession
from presi_desktop.wording import N_, _

from ..core.services import Services
from ..table import TableScene
from ..table.exchange_summary import draw_exchange_summary
from ..ui import theme
from ..ui.canvas import centred
from ..ui.widgets import Button, Look, Ui
from .panel import Mood, draw_panel, spoken


class LessonTable(TableScene):
    """It lies on the list of lessons, and leaves out the log, the party and the summary."""

    def __init__(
        self, services: Services, lesson: Lesson, play_for_real: Callable[[], None]
    ) -> None:
        self.session = LessonSession(lesson, services.scheduler)
        super().__init__(services, self.session)
        self.lesson = lesson
        self._play_for_real = play_for_real
        self.controller.coached = False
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
            return Mood.TELLING, lesson.exchange
        if session.correction:
            return Mood.CORRECTING, session.correction
        if session.steps_done and (session.replying or self.stage.busy):
            return Mood.PLEASED, N_("Now watch what happens.")
        return Mood.TELLING, lesson.steps[session.steps_done].say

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
        draw_panel(ui, stage.layout, mood, spoken(text))
        stage.draw_cards(ui)
        self._draw_top(ui)

    def _bar_buttons(self) -> list[Button]:
        # The script has no place for a discard between its replies.
        early_discard = self.session.replying and self.controller.picking.discards
        return [] if self.session.finished or early_discard else super()._bar_buttons()

    def _top_buttons(self) -> list[Button]:
        return []

    def _table_width(self) -> float:
        return self.services.stack.area.w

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
        back = FRect(10, 8, 130, 36)
        ui.button("lessons", back, _("Lessons"), self._pause, Look.GLASS, icon="left", size=14)
        skip = FRect(ui.area.w - 140, 8, 130, 36)
        if not self.done:
            ui.button("skip", skip, _("Skip"), self._next, Look.GLASS, icon="right", size=14)
        room = ui.area.centerx - back.right + 120
        title = ui.text(spoken(self.lesson.title), (back.right + 14, 26), 17, bold=True, width=room)
        count = _("Lesson {number} of {count}").format(
            number=LESSONS.index(self.lesson) + 1, count=len(LESSONS)
        )
        ui.text(count, (title.right + 12, 27), 13, theme.MUTED)

    def _draw_next_buttons(self, ui: Ui) -> None:
        bar = self.stage.layout.bar
        main = centred(bar.center, 250, bar.h)
        play = partial(ui.button, "match", label=_("Play a real match"), action=self._play_for_real)
        if self.lesson is LESSONS[-1]:
            play(rect=main, look=Look.PRIMARY, icon="play", default=True)
            return
        label = _("On to the tactics") if self.lesson is BASICS[-1] else _("Next lesson")
        ui.button("next", main, label, self._next, Look.PRIMARY, icon="right", default=True)
        if self.lesson is BASICS[-1]:
            play(rect=main.move(main.w + 10, 0), icon="play")

    def _next(self) -> None:
        if later := LESSONS[LESSONS.index(self.lesson) + 1 :]:
            self.services.stack.replace(LessonTable(self.services, later[0], self._play_for_real))
        else:
            self.services.stack.pop()
