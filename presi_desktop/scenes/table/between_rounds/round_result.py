"""How a round that stands alone ended."""

from collections.abc import Sequence

from pygame import FRect

from presi_desktop.table import Session
from presi_desktop.text import _
from presi_desktop.text.players import names_for_player, place_name

from ...audio.sound import Sounds
from ...toolkit.core.scene import Scene
from ...toolkit.core.stack import Stack
from ...toolkit.ui.labels import draw_label
from ...toolkit.ui.layout import Font, Space, fitted_rows, span
from ...toolkit.ui.page import Choice, footer, sheet
from ...toolkit.ui.widgets import Ui
from .standings import ROW_HEIGHT, draw_place

_WIDTH = 700


class RoundResult(Scene):
    opaque = False
    guard = 0.4

    def __init__(
        self,
        stack: Stack,
        sounds: Sounds,
        session: Session,
        leave: Choice,
        onward: Sequence[Choice] = (),
    ) -> None:
        super().__init__(stack)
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
        count = len(self._places)
        body = sheet(ui, self._title(), _WIDTH, span(count, ROW_HEIGHT, Space.XS), self._note())
        for place, row in enumerate(fitted_rows(body, count, ROW_HEIGHT, Space.XS)):
            seat = self._places[place]
            rest = draw_place(ui, row, place, self._seats, seat, self._names.you, self.profiles)
            self._draw_player(ui, rest, place, seat)
        footer(ui, body, [self._leave], self._onward)

    def _title(self) -> str:
        you = self._names.you
        if you is None:
            return _("The round is over")
        place = place_name(self._places.index(you), self._names.form(you))
        return _("You finished {place}").format(place=place)

    def _note(self) -> str:
        return ""

    def _draw_player(self, ui: Ui, rect: FRect, place: int, seat: int) -> None:
        draw_label(ui, rect, self._names.label(seat), Font.LARGE, bold=True)
