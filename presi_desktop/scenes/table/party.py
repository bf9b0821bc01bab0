"""Party mode at the table: each call in its turn, and a panel with the tally."""

from functools import partial

from pygame import FRect

from presi_desktop.storage.history.notes import Occasion, PartyCall
from presi_desktop.storage.settings.settings_format import Forfeits
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.table import Act
from presi_desktop.table.party import may_call
from presi_desktop.text import _
from presi_desktop.text.party import call_text

from ..stage.panels import SIDE_FRAME, draw_side_frame, side_body
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.form import Callback
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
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
from ..toolkit.ui.page import Choice, footer, sheet
from ..toolkit.ui.widgets import Look, Ui
from .tabletop import Tabletop

_ROW = 32
_COUNT_WIDTH = 28
_CALL_WIDTH = 72
_NOTICE_SIZE, _NOTICE_PICTURE = (620, 150), 120


class PartyNotice(Scene):
    """A call that takes a while, for which the game waits."""

    opaque = False
    guard = 0.4

    def __init__(self, stack: Stack, call: PartyCall, text: str, done: Callback) -> None:
        super().__init__(stack)
        meeting = call.occasion is Occasion.MEETING
        self._title = _("Order, order!") if meeting else _("Duty calls")
        self._emblem = "president" if meeting else "scumbag"
        self._text = text
        self._done = done

    def back(self) -> None:
        super().back()
        self._done()

    def draw(self, ui: Ui) -> None:
        body = sheet(ui, self._title, *_NOTICE_SIZE)
        picture, words = cut_left(body, _NOTICE_PICTURE, Space.XL)
        ui.emblem(self._emblem, picture.center, _NOTICE_PICTURE)
        height = ui.paragraph_height(self._text, words.w, Font.DISPLAY, True)
        draw_paragraph(ui, align(words, height=height), self._text, Font.DISPLAY, bold=True)
        footer(ui, body, right=[Choice("cheers", _("Done"), self.back, Look.PRIMARY, "check")])


class PartyPanel:
    def __init__(self, top: Tabletop, settings: SettingsStore) -> None:
        self._top = top
        self._stage = top.stage
        self._stack = top.stack
        self._settings = settings
        self._forfeits_seen: Forfeits | None = None
        self._caller: int | None = None

    @property
    def showing(self) -> tuple[str, str]:
        """The call to show now, if any, and its icon."""
        call = self._top.state.party.showing
        return (self.text(call), "cup" if call.kind == "sips" else "star") if call else ("", "")

    def text(self, call: PartyCall) -> str:
        return call_text(
            call,
            self._stage.names_at(call.after - 1),
            self._settings.forfeits.forfeits,
            self._stage.pack,
        )

    def update(self) -> None:
        if self._forfeits_seen is not (
            forfeits := self._settings.forfeits
        ):  # It is new, or edited.
            self._forfeits_seen = forfeits
            self._top.table.party.next_forfeit = forfeits.forfeits_called
        if call := self._top.state.party.awaited:
            self._stack.top.form.set_focus(None)  # or the next Enter would call another meeting
            done = self._top.action(Act.ACKNOWLEDGE)
            self._stack.push(PartyNotice(self._stack, call, self.text(call), done))

    def close(self) -> None:
        """The next night goes on down the list."""
        if self._forfeits_seen is (forfeits := self._settings.forfeits):
            self._settings.remember_forfeits(forfeits.forfeits, self._top.table.party.next_forfeit)

    def draw_panel(self, ui: Ui, room: FRect) -> None:
        view, party = self._top.state.public, self._top.state.party
        people = [seat for seat, who in enumerate(self._stage.seats) if who.is_human]
        titled = [seat for seat in view.standing.last_places if seat in people]
        callers = [seat for seat in titled if any(self._may_call(seat, other) for other in people)]
        caller = self._caller if self._caller in callers else next(iter(callers), None)
        presiding = caller is not None and caller == party.president
        controls = (_ROW + Space.S) * (bool(callers) + presiding)
        height = min(room.h, SIDE_FRAME + controls + _ROW * len(people))
        panel = align(room, height=height, anchor="midtop")
        heading = _("Forfeits") if party.kind == "forfeits" else _("Sips")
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
            meet = self._top.action(Act.BOARD_MEETING)
            ui.button("meeting", meeting, _("Board meeting"), meet, Look.SPECIAL, size=Font.LABEL)

    def _draw_row(self, ui: Ui, row: FRect, seat: int, caller: int | None) -> None:
        if caller is not None:
            button, row = cut_right(row, _CALL_WIDTH, Space.S)
            if self._may_call(caller, seat):
                order = partial(self._top.table.call_on, seat, caller)
                ui.button(f"call{seat}", pad(button, 0, 1), _("Call"), order, size=Font.SMALL)
        name, count = columns(row, FILL, _COUNT_WIDTH, gap=Space.XS)
        draw_label(ui, name, self._stage.names.label(seat), Font.LABEL)
        calls = str(self._top.state.party.counts[seat])
        draw_label(ui, count, calls, bold=True, anchor="midright")

    def _may_call(self, caller: int, seat: int) -> bool:
        return may_call(self._stage.view, caller, seat, self._stage.preferences)

    def _caller_name(self, seat: int) -> str:
        return self._stage.names.tell(seat, _("{name} calls"), _("You call"))
