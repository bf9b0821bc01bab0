"""One lesson, at the real table."""

from collections.abc import Callable
from functools import partial

from presi_desktop.rules import Move
from presi_desktop.table.lessons import BASICS, COURSE, TACTICS, Lesson, LessonSession, Step
from presi_desktop.wording import N_, _

from ..core.services import Services
from ..stage.panels import draw_title, top_bar
from ..table import TableScene
from ..table.exchange_summary import draw_exchange_summary
from ..ui.layout import FILL, Font, Space, align, columns
from ..ui.widgets import Button, Look, Ui
from .corner import draw_points, draw_ranks
from .panel import Mood, draw_panel, lesson_text
from .pointer import Pointer, Target, next_click

_TOP_BUTTON_WIDTH = 130
_NEXT_WIDTH = 250


class LessonTable(TableScene):
    """The table with a coach, and without the log, party mode or a summary of the round."""

    def __init__(
        self,
        services: Services,
        lesson: Lesson,
        play_for_real: Callable[[], object],
        alone: bool = False,
    ) -> None:
        """A lesson that is taken `alone` leads back to the screen under it, not on to the next."""
        self._alone = alone
        _seat, learner = services.last_table.player
        self.session = LessonSession(lesson, services.scheduler, learner.name)
        super().__init__(services, self.session)
        self.lesson = lesson
        self._play_for_real = play_for_real
        self.pointer = Pointer()
        self._wrong_tries = 0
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
        if self.controller.exchange_summary_due and not self.stage.busy:
            return Mood.EXPLAINING, lesson.exchange
        if step := self._step:
            if session.correction:
                return Mood.CORRECTING, session.correction
            return Mood.EXPLAINING, step.say
        if session.steps_done:
            return Mood.PRAISING, N_("Now watch what happens.")
        return Mood.WAITING, N_("Watch the table…")

    @property
    def target(self) -> Target | None:
        """What the coach points at. A tactic is a puzzle, until the first wrong try."""
        step = self._step
        if step is None or (self.lesson in TACTICS and not self.session.correction):
            return None
        return next_click(step, self.stage.hand.picked)

    @property
    def _step(self) -> Step | None:
        """The learner's decision, once the table has shown all that leads to it."""
        waiting = self.stage.busy or self.controller.exchange_summary_due
        return None if waiting else self.session.step

    def update(self, seconds: float) -> bool:
        changed = self.controller.update(seconds)
        self._arrange()
        if self.session.finished:
            self.services.remember_lesson(self.lesson.key)
        calm = self.services.preferences.reduced_motion
        return self.pointer.update(self.target, seconds, calm) or changed

    def narrate(self, say: Callable[[str], None], opened: bool) -> None:
        if opened:
            say(_("Left and Right pick cards. Enter plays them, P passes, and M reads your hand."))
            say(_("Up adds a card to the pick, and Down drops one."))
        super().narrate(say, opened)

    def draw(self, ui: Ui) -> None:
        controller, stage = self.controller, self.stage
        self._arrange()
        stage.draw_table(ui)
        if controller.exchange_summary_due and not stage.busy:
            draw_exchange_summary(ui, stage)
        if self.done:
            self._draw_next_buttons(ui)
        ui.buttons(buttons := self._bar_buttons())
        (draw_points if self.lesson.shows_points else draw_ranks)(ui, stage)
        mood, text = self.speech
        ui.set_topic(self._wrong_tries)
        draw_panel(ui, stage.layout, mood, lesson_text(text))
        ui.set_topic(None)
        stage.draw_cards(ui)
        self.pointer.draw(ui, self.target, stage.hand, buttons)
        self._draw_top(ui)

    def _bar_buttons(self) -> list[Button]:
        # A discard between the bots' scripted replies would put the lesson out of step.
        early_discard = self.session.replying and self.controller.picking.discards
        return [] if self.session.finished or early_discard else super()._bar_buttons()

    def _top_buttons(self) -> list[Button]:
        return []

    def _pause(self) -> None:
        self.services.stack.pop()

    def _play(self) -> None:
        picking, picked = self.controller.picking, self.stage.hand.picked
        if picked and picking.on_turn and not self.controller.exchange_summary_due:
            self._submit(picking.move(picked))

    def _submit(self, move: Move) -> None:
        super()._submit(move)
        if self.session.correction:
            self._wrong_tries += 1
            self.hand_input.drop_picked()

    def _draw_top(self, ui: Ui) -> None:
        back, heading, skip = columns(
            top_bar(ui.area), _TOP_BUTTON_WIDTH, FILL, _TOP_BUTTON_WIDTH, gap=Space.M
        )
        button = partial(ui.button, look=Look.GLASS, size=Font.LABEL)
        button(
            "lessons", back, _("Back") if self._alone else _("Lessons"), self._pause, icon="left"
        )
        note = "" if self._alone else _("Optional")
        if self.lesson in COURSE and not self._alone:
            number = COURSE.index(self.lesson) + 1
            note = _("Lesson {number} of {count}").format(number=number, count=len(COURSE))
            if not self.done:
                button("skip", skip, _("Skip"), self._next, icon="right")
        draw_title(ui, heading, lesson_text(self.lesson.title), note)

    def _draw_next_buttons(self, ui: Ui) -> None:
        main = align(self.stage.layout.bar, _NEXT_WIDTH)
        play = partial(ui.button, "match", label=_("Play a real match"), action=self._play_for_real)
        if self._alone or self.lesson not in COURSE:
            label = _("Back") if self._alone else _("Back to the lessons")
            ui.button("next", main, label, self._pause, Look.PRIMARY, default=True)
            return
        if self.lesson is COURSE[-1]:
            play(rect=main, look=Look.PRIMARY, icon="play", default=True)
            return
        label = _("On to the tactics") if self.lesson is BASICS[-1] else _("Next lesson")
        ui.button("next", main, label, self._next, Look.PRIMARY, icon="right", default=True)
        if self.lesson is BASICS[-1]:
            play(rect=main.move(main.w + Space.S, 0), icon="play")

    def _next(self) -> None:
        if later := COURSE[COURSE.index(self.lesson) + 1 :]:
            self.services.stack.replace(LessonTable(self.services, later[0], self._play_for_real))
        else:
            self.services.stack.pop()
