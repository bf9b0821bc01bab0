"""Party mode at the table: a banner that shows each call, and a panel with the tally."""

from collections import deque
from functools import partial

from pygame import FRect

from presi_desktop.rules import Title, View
from presi_desktop.session.party import Occasion, Party, PartyCall, board_meeting, holder, may_call
from presi_desktop.wording import _
from presi_desktop.wording.party import call_text
from presi_desktop.wording.players import title_name

from ..stage.panels import SIDE_FRAME, draw_side_frame, side_body
from ..stage.stage import Stage
from ..ui import theme
from ..ui.labels import draw_label
from ..ui.layout import (
    FILL,
    Font,
    Space,
    align,
    columns,
    cut_bottom,
    cut_right,
    cut_top,
    fitted_rows,
    pad,
)
from ..ui.widgets import Look, Ui

# Calls queue up while play goes on. Each shows for fewer seconds when others are waiting.
_ALONE, _CROWDED = 2.6, 1.0
_LONGEST_QUEUE = 5
_WIDEST_CALL = 560
_ROW = 32
_COUNT_WIDTH = 28
_CALL_WIDTH = 72


class PartyPanel:
    def __init__(self, stage: Stage, party: Party, humans: tuple[int, ...]) -> None:
        self._stage = stage
        self._party = party
        self._humans = humans
        self._events_seen = stage.shown.events_shown
        self._round = stage.view.log[:1]
        self._queue: deque[str] = deque(maxlen=_LONGEST_QUEUE)
        self._age = 0.0
        self._calls_made = 0
        self._caller: int | None = None

    @property
    def on(self) -> bool:
        return self._stage.preferences.party != "off"

    @property
    def _forfeits(self) -> bool:
        return self._stage.preferences.party == "forfeits"

    def update(self, seconds: float) -> bool:
        """Make the calls for the events that have now been shown. Returns whether any changed."""
        view, shown, showing = self._stage.view, self._stage.shown, list(self._queue)[:1]
        if view.log[:1] != self._round:
            self._round, self._events_seen = view.log[:1], 0
            self._queue.clear()
        for event in view.log[self._events_seen : shown.events_shown] if self.on else ():
            self._announce(self._party.hear(event, view))
        self._events_seen = shown.events_shown
        self._age = self._age + seconds if self._queue else 0
        if self._age > (_CROWDED if len(self._queue) > 1 else _ALONE):
            self._queue.popleft()
            self._age = 0
        return showing != list(self._queue)[:1]

    def draw_call(self, ui: Ui) -> None:
        if self.on and self._queue:
            layout = self._stage.layout
            # With the tracker above the pile, the call moves down onto the pile.
            drop = Space.M if self._stage.preferences.tracker else -Space.XL
            at = (layout.centre[0], layout.pile_top + drop)
            icon = "star" if self._forfeits else "cup"
            ui.pill(
                self._queue[0], at, Font.BODY, theme.BLUE, theme.INK, icon=icon, width=_WIDEST_CALL
            )

    def draw_panel(self, ui: Ui, room: FRect) -> None:
        view = self._stage.view
        officers = [holder(view, title) for title in (Title.PRESIDENT, Title.VICE_PRESIDENT)]
        callers = [seat for seat in officers if seat is not None and seat in self._humans]
        caller = self._caller if self._caller in callers else next(iter(callers), None)
        presiding = caller is not None and view.title(caller) is Title.PRESIDENT
        controls = (_ROW + Space.S) * (bool(callers) + presiding)
        height = min(room.h, SIDE_FRAME + controls + _ROW * view.players)
        panel = align(room, height=height, anchor="midtop")
        heading = _("Forfeits") if self._forfeits else _("Sips")
        draw_side_frame(ui, panel, heading, theme.BLUE, theme.BLUE)
        tally = side_body(panel)
        if caller is not None:
            picker, tally = cut_top(tally, _ROW, Space.S)
            choose = partial(setattr, self, "_caller")
            ui.choice(
                "caller", picker, callers, caller, partial(_office, view), choose, label=_("Caller")
            )
        meeting, above_meeting = cut_bottom(tally, _ROW, Space.S)
        for seat, row in enumerate(
            fitted_rows(above_meeting if presiding else tally, view.players, _ROW)
        ):
            self._draw_row(ui, row, seat, caller)
        if presiding:
            meet = partial(self._call, board_meeting(view))
            ui.button("meeting", meeting, _("Board meeting"), meet, Look.SPECIAL, size=Font.LABEL)

    def _draw_row(self, ui: Ui, row: FRect, seat: int, caller: int | None) -> None:
        if caller is not None:
            button, row = cut_right(row, _CALL_WIDTH, Space.S)
            if may_call(self._stage.view, caller, seat):
                order = partial(self._call, [PartyCall(Occasion.ORDER, seat, caller)])
                ui.button(f"call{seat}", pad(button, 0, 1), _("Call"), order, size=Font.SMALL)
        name, count = columns(row, FILL, _COUNT_WIDTH, gap=Space.XS)
        draw_label(ui, name, self._stage.names[seat], Font.LABEL)
        draw_label(ui, count, str(self._party.tally[seat]), bold=True, anchor="midright")

    def _call(self, calls: list[PartyCall]) -> None:
        self._queue.clear()
        self._age = 0
        self._party.count(calls)
        self._announce(calls)

    def _announce(self, calls: list[PartyCall]) -> None:
        for call in calls:
            self._calls_made += 1
            self._queue.append(call_text(call, self._stage.names, self._forfeits, self._calls_made))


def _office(view: View, seat: int) -> str:
    return _("As {title}").format(title=title_name(view.title(seat) or Title.CITIZEN))
