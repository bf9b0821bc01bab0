"""How a round of practice ended, beside how the real one did."""

from collections.abc import Sequence

from pygame import FRect

from presi_desktop.table import Session
from presi_desktop.table.practice import Exercise
from presi_desktop.text import _
from presi_desktop.text.players import place_name

from ...audio.sound import Sounds
from ...toolkit.core.stack import Stack
from ...toolkit.ui import theme
from ...toolkit.ui.labels import draw_label
from ...toolkit.ui.layout import FILL, Font, Space, columns
from ...toolkit.ui.page import Choice
from ...toolkit.ui.widgets import Ui
from .round_result import RoundResult

_CHANGE_WIDTH = 200


class PracticeResult(RoundResult):
    def __init__(
        self,
        stack: Stack,
        sounds: Sounds,
        session: Session,
        exercise: Exercise,
        leave: Choice,
        onward: Sequence[Choice],
    ) -> None:
        super().__init__(stack, sounds, session, leave, onward)
        self._exercise = exercise

    def _title(self) -> str:
        you = self._names.you
        if you is None or (before := self._exercise.real_place(you)) is None:
            return super()._title()
        place, form = self._places.index(you), self._names.form(you)
        text = _("{place} again") if place == before else _("{before} became {place}")
        return text.format(before=place_name(before, form), place=place_name(place, form))

    def _note(self) -> str:
        return _("Practice counts for nothing")

    def _draw_player(self, ui: Ui, rect: FRect, place: int, seat: int) -> None:
        name, change = columns(rect, FILL, _CHANGE_WIDTH, gap=Space.S)
        super()._draw_player(ui, name, place, seat)
        if (before := self._exercise.real_place(seat)) is not None:
            colour = theme.GREEN if place < before else theme.RED if place > before else theme.MUTED
            was = place_name(before, self._names.form(seat))
            text = _("{place} in the real round").format(place=was)
            draw_label(ui, change, text, Font.LABEL, colour, anchor="midright")
