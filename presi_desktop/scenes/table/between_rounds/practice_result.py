"""How a round of practice ended, beside how the real one did."""

from collections.abc import Sequence

from pygame import FRect

from presi_desktop.table import Session
from presi_desktop.table.practice import Exercise
from presi_desktop.text import _
from presi_desktop.text.players import names_for_player, place_name

from ...audio.sound import Sounds
from ...toolkit.core.scene import Scene
from ...toolkit.core.stack import Stack
from ...toolkit.ui import theme
from ...toolkit.ui.labels import draw_label
from ...toolkit.ui.layout import FILL, Font, Space, columns, fitted_rows, span
from ...toolkit.ui.page import Choice, footer, sheet
from ...toolkit.ui.widgets import Ui
from .standings import ROW_HEIGHT, draw_place

_WIDTH = 700
_CHANGE_WIDTH = 200


class PracticeResult(Scene):
    opaque = False
    guard = 0.4

    def __init__(
        self,
        stack: Stack,
        sounds: Sounds,
        session: Session,
        exercise: Exercise,
        leave: Choice,
        onward: Sequence[Choice],
    ) -> None:
        super().__init__(stack)
        self._exercise = exercise
        self._leave = leave
        self._onward = onward
        self._places = session.view(None).standing.results[-1].places
        self._seats = session.last_round_seats()
        self._names = names_for_player(self._seats, stack.profiles.form_of)
        sounds.play("round")

    def back(self) -> None:
        if self._leave.action:
            self._leave.action()

    def draw(self, ui: Ui) -> None:
        count, note = len(self._places), _("Practice counts for nothing")
        body = sheet(ui, self._title(), _WIDTH, span(count, ROW_HEIGHT, Space.XS), note)
        for place, row in enumerate(fitted_rows(body, count, ROW_HEIGHT, Space.XS)):
            self._draw_row(ui, row, place)
        footer(ui, body, [self._leave], self._onward)

    def _title(self) -> str:
        you = self._names.you
        if you is None:
            return _("The round is over")
        place, before = self._places.index(you), self._exercise.real_place(you)
        form = self._names.form(you)
        if before is None:
            return _("You finished {place}").format(place=place_name(place, form))
        text = _("{place} again") if place == before else _("{before} became {place}")
        return text.format(before=place_name(before, form), place=place_name(place, form))

    def _draw_row(self, ui: Ui, row: FRect, place: int) -> None:
        seat = self._places[place]
        rest = draw_place(ui, row, place, self._seats, seat, self._names.you, self.profiles)
        name, change = columns(rest, FILL, _CHANGE_WIDTH, gap=Space.S)
        draw_label(ui, name, self._names.label(seat), Font.LARGE, bold=True)
        if (before := self._exercise.real_place(seat)) is not None:
            colour = theme.GREEN if place < before else theme.RED if place > before else theme.MUTED
            was = place_name(before, self._names.form(seat))
            text = _("{place} in the real round").format(place=was)
            draw_label(ui, change, text, Font.LABEL, colour, anchor="midright")
