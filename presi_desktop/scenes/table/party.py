"""Party mode at the table: each call in its turn, and a panel with the tally."""

from collections import deque
from functools import partial

from pygame import FRect

from presi_desktop.rules import Title
from presi_desktop.table.party import Occasion, PartyCall, board_meeting, may_call
from presi_desktop.wording import _
from presi_desktop.wording.party import call_text

from ..core.scene import Scene
from ..core.services import Services
from ..stage.panels import SIDE_FRAME, draw_side_frame, side_body
from ..ui import theme
from ..ui.labels import draw_label, draw_paragraph
from ..ui.layout import (
    FILL,
    Font,
    Space,
    align,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    fitted_rows,
    pad,
)
from ..ui.page import Choice, footer, sheet
from ..ui.widgets import Look, Ui
from .controller import TableController

# Calls queue up while play goes on. These are the seconds for which one shows.
_ALONE, _ON_THE_CURTAIN, _CROWDED = 3.5, 10.0, 2.2
_LONGEST_QUEUE = 5
_ROW = 32
_COUNT_WIDTH = 28
_CALL_WIDTH = 72
_NOTICE_SIZE, _NOTICE_PICTURE = (620, 150), 120


class PartyNotice(Scene):
    """A call that takes a while, for which the game waits."""

    opaque = False
    guard = 0.4

    def __init__(self, services: Services, title: str, emblem: str, text: str) -> None:
        super().__init__(services)
        self._title = title
        self._emblem = emblem
        self._text = text

    def draw(self, ui: Ui) -> None:
        body = sheet(ui, self._title, *_NOTICE_SIZE)
        picture, words = cut_left(body, _NOTICE_PICTURE, Space.XL)
        ui.emblem(self._emblem, picture.center, _NOTICE_PICTURE)
        height = ui.paragraph_height(self._text, words.w, Font.DISPLAY, True)
        draw_paragraph(ui, align(words, height=height), self._text, Font.DISPLAY, bold=True)
        footer(ui, body, right=[Choice("cheers", _("Done"), self.back, Look.PRIMARY, "check")])


class PartyPanel:
    def __init__(self, controller: TableController) -> None:
        self._services = controller.services
        self._curtain = controller.curtain
        self._stage = stage = controller.stage
        self._party = controller.session.party
        self._forfeits_seen = self._services.forfeits
        self._party.next_number = self._forfeits_seen.forfeits_called
        self._events_seen = stage.shown.events_shown
        self._round = stage.view.log[:1]
        self._queue: deque[PartyCall] = deque(maxlen=_LONGEST_QUEUE)
        self._to_acknowledge: list[PartyCall] = []
        self._age = 0.0
        self._caller: int | None = None

    @property
    def on(self) -> bool:
        return self._stage.preferences.party != "off"

    @property
    def call(self) -> str:
        """The one to show now, if any."""
        return self._text(self._queue[0]) if self.on and self._queue else ""

    @property
    def icon(self) -> str:
        return "star" if self._forfeits else "cup"

    @property
    def _forfeits(self) -> bool:
        return self._stage.preferences.party == "forfeits"

    def notes(self) -> list[tuple[int, str]]:
        """This round's calls, for the log."""
        return [
            (made.after, self._text(made.call, made.after)) for made in self._party.made if self.on
        ]

    def update(self, seconds: float) -> bool:
        """Make the calls for the events that have now been shown. Returns whether any changed."""
        view, shown, showing = self._stage.view, self._stage.shown, list(self._queue)[:1]
        if self._forfeits_seen is not self._services.forfeits:  # The list has been edited.
            self._forfeits_seen = self._services.forfeits
            self._party.next_number = self._forfeits_seen.forfeits_called
        if view.log[:1] != self._round:
            self._round, self._events_seen = view.log[:1], 0
        if not 0 < self._events_seen <= shown.events_shown:  # a new deal, or a move taken back
            self._queue.clear()
            self._to_acknowledge.clear()
        for index in range(self._events_seen, shown.events_shown) if self.on else ():
            self._announce(self._party.hear(view, index, self._stage.preferences))
        self._events_seen = shown.events_shown
        self._age = self._age + seconds if self._queue else 0
        alone = _ON_THE_CURTAIN if self._curtain.down else _ALONE
        if self._age > (_CROWDED if len(self._queue) > 1 else alone):
            self._queue.popleft()
            self._age = 0
        if self._to_acknowledge and not self._stage.busy:
            self._ask_to_acknowledge(self._to_acknowledge.pop(0))
        return showing != list(self._queue)[:1]

    def close(self) -> None:
        if self._forfeits and self._forfeits_seen is self._services.forfeits:
            self._services.remember_forfeits(
                self._services.forfeits.forfeits, self._party.next_number
            )

    def draw_panel(self, ui: Ui, room: FRect) -> None:
        view = self._stage.view
        people = self._party.humans
        titled = [seat for seat in view.standing.last_places if seat in people]
        callers = [seat for seat in titled if any(self._may_call(seat, other) for other in people)]
        caller = self._caller if self._caller in callers else next(iter(callers), None)
        presiding = caller is not None and view.title(caller) is Title.PRESIDENT
        controls = (_ROW + Space.S) * (bool(callers) + presiding)
        height = min(room.h, SIDE_FRAME + controls + _ROW * len(people))
        panel = align(room, height=height, anchor="midtop")
        heading = _("Forfeits") if self._forfeits else _("Sips")
        draw_side_frame(ui, panel, heading, theme.BLUE, theme.BLUE)
        tally = side_body(panel)
        if caller is not None:
            picker, tally = cut_top(tally, _ROW, Space.S)
            choose = partial(setattr, self, "_caller")
            ui.choice(
                "caller", picker, callers, caller, self._caller_name, choose, label=_("Caller")
            )
        meeting, above_meeting = cut_bottom(tally, _ROW, Space.S)
        cells = fitted_rows(above_meeting if presiding else tally, len(people), _ROW)
        for seat, row in zip(people, cells, strict=True):
            self._draw_row(ui, row, seat, caller)
        if presiding:
            meet = partial(self._call, board_meeting(view))
            ui.button("meeting", meeting, _("Board meeting"), meet, Look.SPECIAL, size=Font.LABEL)

    def _draw_row(self, ui: Ui, row: FRect, seat: int, caller: int | None) -> None:
        if caller is not None:
            button, row = cut_right(row, _CALL_WIDTH, Space.S)
            if self._may_call(caller, seat):
                order = partial(self._call, [PartyCall(Occasion.ORDER, seat, caller)])
                ui.button(f"call{seat}", pad(button, 0, 1), _("Call"), order, size=Font.SMALL)
        name, count = columns(row, FILL, _COUNT_WIDTH, gap=Space.XS)
        draw_label(ui, name, self._stage.names.label(seat), Font.LABEL)
        draw_label(
            ui,
            count,
            str(self._party.count_of(self._stage.view.standing.players[seat])),
            bold=True,
            anchor="midright",
        )

    def _may_call(self, caller: int, seat: int) -> bool:
        return may_call(self._stage.view, caller, seat, self._stage.preferences)

    def _caller_name(self, seat: int) -> str:
        return self._stage.names.tell(seat, _("{name} calls"), _("You call"))

    def _call(self, calls: list[PartyCall]) -> None:
        self._queue.clear()
        self._age = 0
        self._announce(self._party.make(calls, self._stage.view, self._stage.shown.events_shown))

    def _announce(self, calls: list[PartyCall]) -> None:
        for call in calls:
            (self._to_acknowledge if call.stops_play else self._queue).append(call)

    def _ask_to_acknowledge(self, call: PartyCall) -> None:
        meeting = call.occasion is Occasion.MEETING
        title, emblem = (
            (_("Order, order!"), "president") if meeting else (_("Duty calls"), "scumbag")
        )
        self._services.stack.push(PartyNotice(self._services, title, emblem, self._text(call)))

    def _text(self, call: PartyCall, after: int | None = None) -> str:
        mode, own = self._stage.preferences.party, self._services.forfeits.forfeits
        names = self._stage.names if after is None else self._stage.names_at(after - 1)
        return call_text(call, names, mode, own)
