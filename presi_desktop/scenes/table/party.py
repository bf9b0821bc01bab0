"""Party mode at the table: a line that shows each call, and a panel with the tally."""

from collections import deque
from functools import partial

from pygame import FRect

from presi_desktop.rules import Title, View
from presi_desktop.session.party import Occasion, Party, PartyCall, board_meeting, holder, may_call
from presi_desktop.wording import _
from presi_desktop.wording.party import call_text
from presi_desktop.wording.players import title_name

from ..art.cards import ASPECT
from ..stage.stage import Stage
from ..ui import theme
from ..ui.widgets import Look, Ui

# Calls wait in line while play goes on, and each shows for less when others are waiting.
_ALONE, _CROWDED = 2.6, 1.0
_LONGEST_LINE = 5


class PartyPanel:
    def __init__(self, stage: Stage, party: Party, humans: tuple[int, ...]) -> None:
        self._stage = stage
        self._party = party
        self._humans = humans
        self._heard = stage.shown.events_shown
        self._round = stage.view.log[:1]
        self._line: deque[str] = deque(maxlen=_LONGEST_LINE)
        self._age = 0.0
        self._said = 0
        self._caller: int | None = None

    @property
    def on(self) -> bool:
        return self._stage.services.preferences.party != "off"

    @property
    def _forfeits(self) -> bool:
        return self._stage.services.preferences.party == "forfeits"

    def update(self, seconds: float) -> bool:
        """Make the calls for the events that have now been shown. Returns whether any changed."""
        director, showing = self._stage.director, list(self._line)[:1]
        if director.view.log[:1] != self._round:
            self._round, self._heard = director.view.log[:1], 0
            self._line.clear()
        for event in (
            director.view.log[self._heard : director.shown.events_shown] if self.on else ()
        ):
            self._announce(self._party.hear(event, director.view))
        self._heard = director.shown.events_shown
        self._age = self._age + seconds if self._line else 0
        if self._age > (_CROWDED if len(self._line) > 1 else _ALONE):
            self._line.popleft()
            self._age = 0
        return showing != list(self._line)[:1]

    def draw_call(self, ui: Ui) -> None:
        if self.on and self._line:
            layout = self._stage.layout
            above = -10 if self._stage.services.preferences.tracker else 24  # clear of the tracker
            at = (layout.centre[0], layout.centre[1] - layout.pile_width * ASPECT / 2 - above)
            icon = "star" if self._forfeits else "cup"
            ui.pill(self._line[0], at, 15, theme.BLUE, theme.INK, icon=icon, width=560)

    def draw_panel(self, ui: Ui, room: FRect) -> None:
        view, names = self._stage.view, self._stage.names
        officers = [holder(view, title) for title in (Title.PRESIDENT, Title.VICE_PRESIDENT)]
        callers = [seat for seat in officers if seat is not None and seat in self._humans]
        caller = self._caller if self._caller in callers else next(iter(callers), None)
        presiding = caller is not None and view.title(caller) is Title.PRESIDENT
        extras = 40 * (bool(callers) + presiding)
        step = min(32, (room.h - 52 - extras) / view.players)
        rect = FRect(*room.topleft, room.w, 52 + extras + step * view.players)
        ui.box(rect, theme.PANEL, 14, theme.BLUE)
        x, y, width = rect.x + 14, rect.y + 42, rect.w - 28
        heading = _("Forfeits") if self._forfeits else _("Sips")
        ui.text(heading, (x, rect.y + 22), 15, theme.BLUE, bold=True)
        if caller is not None:
            picker = FRect(x, y, width, 34)
            choose = partial(setattr, self, "_caller")
            ui.choice("caller", picker, callers, caller, partial(_office, view), choose)
            y += 40
        for seat, name in enumerate(names):
            middle = y + (seat + 0.5) * step
            ui.text(name, (x, middle), 14, width=width - 116)
            count = str(self._party.tally[seat])
            ui.text(count, (x + width - 82, middle), 15, bold=True, anchor="midright")
            if caller is not None and may_call(view, caller, seat):
                button = FRect(x + width - 72, middle - step / 2 + 1, 72, step - 2)
                order = partial(self._call, [PartyCall(Occasion.ORDER, seat, caller)])
                ui.button(f"call{seat}", button, _("Call"), order, size=13)
        if presiding:
            button = FRect(x, rect.bottom - 44, width, 34)
            meet = partial(self._call, board_meeting(view))
            ui.button("meeting", button, _("Board meeting"), meet, Look.SPECIAL, size=14)

    def _call(self, calls: list[PartyCall]) -> None:
        self._line.clear()
        self._age = 0
        self._party.count(calls)
        self._announce(calls)

    def _announce(self, calls: list[PartyCall]) -> None:
        for call in calls:
            self._said += 1
            self._line.append(call_text(call, self._stage.names, self._forfeits, self._said))


def _office(view: View, seat: int) -> str:
    return _("As {title}").format(title=title_name(view.title(seat) or Title.CITIZEN))
