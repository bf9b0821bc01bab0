"""The table for a position with a right answer."""

from pygame import FRect

from presi_desktop.storage.history.marks import Mark
from presi_desktop.storage.history.profiles import profile_name
from presi_desktop.table import Status
from presi_desktop.text import _
from presi_desktop.text.rule_cards import twists

from ..seating.people import People
from ..stage.panels import draw_title, top_bar
from ..table.between_rounds.milestones import announce_milestones
from ..table.surround import Surround
from ..table.tabletop import Extras, Tabletop
from ..table.tracker import draw_tracker
from ..toolkit.ui import theme
from ..toolkit.ui.actions import Action
from ..toolkit.ui.labels import draw_paragraph
from ..toolkit.ui.layout import (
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
from ..toolkit.ui.page import Choice
from ..toolkit.ui.widgets import Button, Look, Ui

_BACK_WIDTH, _TOOL_WIDTH, _ANSWER_WIDTH = 110, 150, 190
_HALF_A_HAND = 2.1  # in card widths, for the seven cards that a puzzle has at most


class QuizSurround(Surround):
    """The task, the unseen cards, and how it went."""

    names_twists = False

    def __init__(self, tabletop: Tabletop, people: People) -> None:
        super().__init__(tabletop)
        if people.profile_id is None:
            people.history.create_profile(profile_name(people.player, 0))
            people.refresh()
        self._people = people
        self._sounded = Status.OPEN

    def heading(self) -> tuple[str, str, str]:
        """The title, a note, and the task."""
        raise NotImplementedError

    def message(self) -> str:
        raise NotImplementedError

    def tools(self) -> list[Choice]:
        """The buttons in the top bar."""
        return []

    def ways_on(self) -> list[Choice]:
        """The buttons for when it is over. Enter presses the last."""
        raise NotImplementedError

    def result(self) -> Mark | None:
        """What to keep once it is over."""
        raise NotImplementedError

    def extras(self) -> Extras:
        return Extras(self.message())

    def update(self, seconds: float) -> bool:
        if (status := self.state.status) is not self._sounded:
            self._sounded = status
            self.tabletop.sounds.play("round_won" if status is Status.SOLVED else "warn")
            if status.is_over and (mark := self.result()):
                self._keep(mark)
        return False

    def _keep(self, mark: Mark) -> None:
        people = self._people
        if (profile := people.profile_id) is not None:
            people.history.progress.set_mark(profile, mark)
            announce_milestones(self.stack, people.history, profile)
        people.failures.report_if_refused()

    def draw(self, ui: Ui, bar: list[Button], top: list[Button]) -> None:
        self.stage.draw_table(ui)
        draw_tracker(ui, self.state, self.stage)
        ui.buttons(bar)
        if self.names_twists:
            self._draw_rules(ui)
        self.stage.draw_cards(ui)
        ui.buttons(top)
        title, note, task = self.heading()
        room = right_of(top[0].rect, left_of(top[-1].rect, top_bar(ui.area), Space.S), Space.M)
        if ui.offer_to_notice(room):
            return
        rest = draw_title(ui, room, title, note)
        with ui.spoken(first=True):
            ui.pill(
                task, rest.center, Font.LARGE, theme.BLUE, theme.INK, icon="target", width=rest.w
            )

    def _draw_rules(self, ui: Ui) -> None:
        """Beside a short hand, the names of the twists."""
        layout, view = self.stage.layout, self.state.view
        text = " · ".join(twist.name for twist in twists(view.rules, ui.terms))
        if text:
            width = layout.width / 2 - _HALF_A_HAND * layout.card_width - 2 * Space.L
            height = ui.paragraph_height(text, width, Font.TINY)
            words = FRect(Space.L, layout.height - Space.L - height, width, height)
            ui.box(pad(words, -Space.S), theme.PANEL, Radius.BOX, theme.LINE)
            draw_paragraph(ui, words, text, Font.TINY, theme.MUTED)

    def endings(self) -> list[Button]:
        if not self.state.status.is_over:
            return []
        choices = self.ways_on()
        sizes = [_ANSWER_WIDTH] * len(choices)
        _left, *cells, _right = columns(self.stage.layout.bar, FILL, *sizes, FILL, gap=Space.S)
        buttons = [
            Button(c.key, cell, c.label, c.action, icon=c.icon)
            for c, cell in zip(choices, cells, strict=True)
        ]
        return [*buttons[:-1], buttons[-1]._replace(look=Look.PRIMARY, default=True)]

    def top_buttons(self, stay_out: Button | None) -> list[Button]:
        back, room = cut_left(top_bar(self.stack.area), _BACK_WIDTH)
        guide, room = cut_right(room, room.h, Space.S)
        buttons = [
            Button("back", back, _("Back"), self.back, Look.GLASS, "left", Font.LABEL),
            Button("help", guide, _("How to play"), self.how_to_play, Look.GLASS, "help"),
        ]
        for key, label, action, _look, icon in self.tools():
            rect, room = cut_right(room, _TOOL_WIDTH, Space.S)
            button = Button(key, rect, label, action, Look.GLASS, icon, Font.LABEL)
            buttons.append(button._replace(shortcut=Action.UNDO if key == "retry" else Action.HINT))
        return buttons
