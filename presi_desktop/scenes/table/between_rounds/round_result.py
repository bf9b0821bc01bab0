"""The line-up at the end of any round, and the screen of a round that stands alone."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from presi_desktop.table.practice import Exercise
from presi_desktop.table.round_end import placings
from presi_desktop.text import _
from presi_desktop.text.players import names_for_player, place_name

from ...toolkit.ui.layout import cut_bottom, pad
from ...toolkit.ui.page import Choice
from ...toolkit.ui.widgets import Look, Ui
from ..tabletop import Tabletop
from .ceremony import Ceremony, draw_buttons, draw_heading, zoomed
from .line_up import SCORED, LineUp

_CROWD = 6
_MARGINS = {3: 64, 4: 64, 5: 64, 6: 24, 7: 12}  # by the number of players
_FOOT = 64


class RoundEnd(Ceremony):
    seconds = SCORED

    def __init__(self, tabletop: Tabletop) -> None:
        super().__init__(tabletop)
        placed = placings(self.session.finished_rounds())
        self.names = names_for_player(self.session.last_round_seats(), self.profiles.form_of)
        portraits = [self.profiles.portrait_of(each.who, each.seat) for each in placed]
        self.line_up = LineUp(placed, self.names, portraits)
        self.is_crowded = len(placed) >= _CROWD
        seats = [each.seat for each in placed]
        self.your_place = None if self.names.you is None else seats.index(self.names.you)
        tunes: dict[int | None, str] = {0: "round_won", len(seats) - 1: "round_lost"}
        self.sounds.play(tunes.get(self.your_place, "round"))

    def heading(self) -> str:
        seat = self.line_up.placings[self.your_place or 0].seat
        if not self.your_place:
            return self.names.tell(seat, _("{name} is President!"), _("You are President!"))
        place = place_name(self.your_place, self.names.form(seat))
        return _("You finished {place}").format(place=place)

    def within_rail(self, room: FRect) -> FRect:
        return pad(room, _MARGINS.get(len(self.line_up.placings), 0), 0)


class RoundResult(RoundEnd):
    """After an `exercise`, people move from the places that they had in the real round."""

    def __init__(
        self,
        tabletop: Tabletop,
        leave: Choice,
        onward: Sequence[Choice] = (),
        exercise: Exercise | None = None,
    ) -> None:
        super().__init__(tabletop)
        self._leave = leave
        self._choices = [leave, *onward]
        real_place = exercise.real_place if exercise else lambda _seat: None
        placed = [
            replace(each, place_before=real_place(each.seat), title_before=None)
            for each in self.line_up.placings
        ]
        self._real_places = [
            place_name(each.place_before, self.names.form(each.seat))
            for each in placed
            if each.place_before is not None
        ]
        remarks = [_("Was {place}").format(place=each) for each in self._real_places]
        self.line_up = self.line_up._replace(placings=placed, remarks=remarks)

    def back(self) -> None:
        if self._leave.action:
            self._leave.action()

    def heading(self) -> str:
        if self.your_place is None or not self._real_places:
            return super().heading()
        seat, before = (
            self.line_up.placings[self.your_place].seat,
            self._real_places[self.your_place],
        )
        place = place_name(self.your_place, self.names.form(seat))
        text = _("{place} again") if place == before else _("{before} became {place}")
        return text.format(before=before, place=place)

    def draw(self, ui: Ui) -> None:
        felt = self.draw_table(ui, _("Practice"), "", self.is_crowded)
        canvas, room = zoomed(ui, felt)
        room = draw_heading(canvas, room, self.heading(), [])
        self.line_up.draw(canvas, self.within_rail(cut_bottom(room, _FOOT)[1]), self.time)
        *lesser, gold = self._choices
        quiet = [each._replace(look=Look.QUIET) for each in lesser]
        draw_buttons(ui, quiet[:1], gold, quiet[1:])
