"""The table for a position with a right answer."""

from pygame import FRect

from presi_desktop.history.marks import Mark
from presi_desktop.history.profiles import profile_name
from presi_desktop.table.problems import MistakeSession, PuzzleSession, Status
from presi_desktop.wording import _
from presi_desktop.wording.twists import twists

from ..core.services import Services
from ..stage.panels import draw_title, top_bar
from ..table import TableScene
from ..table.tracker import draw_tracker
from ..ui import theme
from ..ui.actions import Action
from ..ui.labels import draw_paragraph
from ..ui.layout import (
    FILL,
    Font,
    Radius,
    Space,
    columns,
    cut_left,
    cut_right,
    left_of,
    pad,
    right_of,
)
from ..ui.page import Choice
from ..ui.widgets import Button, Look, Ui

_BACK_WIDTH, _TOOL_WIDTH, _ANSWER_WIDTH = 110, 150, 190
_HALF_A_HAND = 2.1  # in card widths, for the seven cards that a puzzle has at most


class ProblemTable(TableScene):
    """It always shows the unseen cards, and has no hint, undo or summary of the round."""

    def __init__(self, services: Services, session: PuzzleSession | MistakeSession) -> None:
        if services.profile_id is None:
            services.history.create_profile(profile_name(services.player, 0))
            services.refresh_portraits()
        super().__init__(services, session)
        self._problem = session
        self.status = Status.OPEN  # as far as the table has shown it
        self.controller.offers_help = False
        self.controller.solving = True

    def heading(self) -> tuple[str, str, str]:
        """The title, a note, and the task."""
        raise NotImplementedError

    def message(self) -> str:
        raise NotImplementedError

    def tools(self) -> list[Choice]:
        """The buttons in the top bar."""
        return []

    def endings(self) -> list[Choice]:
        """The buttons for when it is over. Enter presses the last."""
        raise NotImplementedError

    def result(self) -> Mark | None:
        """What to keep once it is over."""
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        return self.status in (Status.SOLVED, Status.FAILED)

    def update(self, seconds: float) -> bool:
        self._problem.think()
        changed = self.controller.update(seconds)
        self._arrange()
        if self.status is self._problem.status or self.stage.busy:
            return changed
        self.status = self._problem.status
        self.services.sounds.play("round_won" if self.status is Status.SOLVED else "warn")
        if self.is_over and (mark := self.result()):
            self._keep(mark)
        return True

    def _keep(self, mark: Mark) -> None:
        services = self.services
        if (profile := services.profile_id) is not None:
            services.history.progress.set_mark(profile, mark)
        services.report_if_refused()

    def draw(self, ui: Ui) -> None:
        stage = self.stage
        self._arrange()
        stage.advice = self.message()
        stage.draw_table(ui)
        draw_tracker(ui, self.controller, beside_exchange=False)
        ui.buttons(self._bar_buttons())
        self._draw_rules(ui)
        stage.draw_cards(ui)
        ui.buttons(top := self._top_buttons())
        title, note, task = self.heading()
        room = right_of(top[0].rect, left_of(top[-1].rect, top_bar(ui.area), Space.S), Space.M)
        rest = draw_title(ui, room, title, note)
        with ui.spoken(first=True):
            ui.pill(
                task, rest.center, Font.LARGE, theme.BLUE, theme.INK, icon="target", width=rest.w
            )

    def _draw_rules(self, ui: Ui) -> None:
        """Beside a short hand, the names of the twists."""
        layout, view = self.stage.layout, self.controller.view
        text = " · ".join(twist.name for twist in twists(view.rules))
        if text and isinstance(self._problem, PuzzleSession):
            width = layout.width / 2 - _HALF_A_HAND * layout.card_width - 2 * Space.L
            height = ui.paragraph_height(text, width, Font.TINY)
            words = FRect(Space.L, layout.height - Space.L - height, width, height)
            ui.box(pad(words, -Space.S), theme.PANEL, Radius.BOX, theme.LINE)
            draw_paragraph(ui, words, text, Font.TINY, theme.MUTED)

    def _bar_buttons(self) -> list[Button]:
        if not self.is_over:
            return super()._bar_buttons() if self._takes_moves() else []
        choices = self.endings()
        sizes = [_ANSWER_WIDTH] * len(choices)
        _left, *cells, _right = columns(self.stage.layout.bar, FILL, *sizes, FILL, gap=Space.S)
        buttons = [
            Button(c.key, cell, c.label, c.action, icon=c.icon)
            for c, cell in zip(choices, cells, strict=True)
        ]
        return [*buttons[:-1], buttons[-1]._replace(look=Look.PRIMARY, default=True)]

    def _takes_moves(self) -> bool:
        return self._problem.status in (Status.OPEN, Status.WRONG)

    def _play(self) -> None:
        if self._takes_moves():
            super()._play()

    def _top_buttons(self) -> list[Button]:
        back, room = cut_left(top_bar(self._window), _BACK_WIDTH)
        guide, room = cut_right(room, room.h, Space.S)
        buttons = [
            Button("back", back, _("Back"), self._pause, Look.GLASS, "left", Font.LABEL),
            Button("help", guide, _("How to play"), self._help, Look.GLASS, "help"),
        ]
        for key, label, action, _look, icon in self.tools():
            rect, room = cut_right(room, _TOOL_WIDTH, Space.S)
            button = Button(key, rect, label, action, Look.GLASS, icon, Font.LABEL)
            buttons.append(button._replace(shortcut=Action.UNDO if key == "retry" else Action.HINT))
        return buttons

    def _pause(self) -> None:
        self._stack.pop()
