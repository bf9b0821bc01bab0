"""Party mode at the table: each call in its turn, and the sheet from which people make them."""

from functools import partial

from pygame import FRect

from presi_desktop.storage.history.notes import Occasion, PartyCall
from presi_desktop.storage.settings.settings_format import Forfeits
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.table import Act
from presi_desktop.table.party import may_call
from presi_desktop.text import _
from presi_desktop.text.party import call_text

from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas
from ..toolkit.ui.form import Callback, Dimmed
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Icon,
    Radius,
    Space,
    align,
    columns,
    cut_left,
    cut_right,
    cut_top,
    fitted_rows,
    pad,
    span,
)
from ..toolkit.ui.page import Choice, footer, sheet
from ..toolkit.ui.widgets import Look, Ui
from .tabletop import PARTY_ICONS, Tabletop

_TALLY_WIDTH, _COUNT_WIDTH, _CALL_WIDTH = 560, 56, 130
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


def draw_call(canvas: Canvas, row: FRect, text: str, icon: str) -> None:
    width = Icon.LARGE + Space.M + canvas.text_width(text, Font.TITLE, True) + 2 * Space.L + 1
    band = align(row, min(width, row.w))
    canvas.box(band, theme.BLUE, Radius.BOX)
    sign, words = cut_left(pad(band, Space.L, 0), Icon.LARGE, Space.M)
    canvas.icon(icon, sign.center, Icon.LARGE, theme.INK)
    if width < 1.15 * row.w:
        draw_label(canvas, words, text, Font.TITLE, theme.INK, bold=True)
    elif (height := canvas.paragraph_height(text, words.w, Font.BODY, True)) < row.h:
        draw_paragraph(canvas, align(words, height=height), text, Font.BODY, theme.INK, bold=True)
    else:
        draw_label(canvas, words, text, Font.BODY, theme.INK, bold=True)


class PartyCalls:
    def __init__(self, top: Tabletop, settings: SettingsStore) -> None:
        self._top = top
        self._stage = top.stage
        self._stack = top.stack
        self._settings = settings
        self._forfeits_seen: Forfeits | None = None

    @property
    def showing(self) -> tuple[str, str]:
        """The call to show now, if any, and its icon."""
        call = self._top.state.party.showing
        return (self.text(call), PARTY_ICONS[call.kind]) if call else ("", "")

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


class PartyTally(Scene):
    """Each person's count. Those with a title call on the others from here."""

    opaque = False

    def __init__(self, top: Tabletop) -> None:
        super().__init__(top.stack)
        self._top = top
        self._stage = top.stage
        self._caller: int | None = None

    def draw(self, ui: Ui) -> None:
        view, party = self._top.state.public, self._top.state.party
        people = [seat for seat, who in enumerate(self._stage.seats) if who.is_human]
        titled = [seat for seat in view.standing.last_places if seat in people]
        callers = [seat for seat in titled if any(self._may_call(seat, other) for other in people)]
        caller = self._caller if self._caller in callers else next(iter(callers), None)
        heading = _("Forfeits") if party.kind == "forfeits" else _("Sips")
        body = sheet(ui, heading, _TALLY_WIDTH, span(len(people) + 1, Height.MEDIUM, Space.XS))
        picker, tally = cut_top(body, Height.MEDIUM, Space.XS)
        if caller is None:
            note = _("Become President, and you may call on the others.")
            draw_label(ui, picker, note, Font.BODY, theme.MUTED)
        else:
            choose = partial(setattr, self, "_caller")
            ui.choice(
                "caller", picker, callers, caller, self._caller_name, choose, label=_("Caller")
            )
        cells = fitted_rows(tally, len(people), Height.MEDIUM, Space.XS)
        for seat, row in zip(people, cells, strict=True):
            self._draw_row(ui, row, seat, caller)
        meeting = []
        if caller is not None and caller == party.president:
            meet = self._top.action(Act.BOARD_MEETING)
            meet = meet if isinstance(meet, Dimmed) else partial(self._close_after, meet)
            meeting = [Choice("meeting", _("Call on everyone"), meet, Look.SPECIAL, "people")]
        footer(ui, body, meeting, [Choice("close", _("Close"), self.back, Look.PRIMARY)])

    def _close_after(self, call: Callback) -> None:
        call()
        self.back()

    def _draw_row(self, ui: Ui, row: FRect, seat: int, caller: int | None) -> None:
        if caller is not None:
            button, row = cut_right(row, _CALL_WIDTH, Space.L)
            if self._may_call(caller, seat):
                order = partial(self._close_after, partial(self._top.table.call_on, seat, caller))
                ui.button(f"call{seat}", button, _("Call"), order, size=Font.LABEL)
        face, name, count = columns(row, row.h, FILL, _COUNT_WIDTH, gap=Space.M)
        self.profiles.draw_portrait(ui, self._stage.seats[seat], seat, face.center, face.h)
        draw_label(ui, name, self._stage.names.label(seat), Font.LARGE)
        calls = str(self._top.state.party.counts[seat])
        draw_label(ui, count, calls, Font.SUBTITLE, bold=True, anchor="midright")

    def _may_call(self, caller: int, seat: int) -> bool:
        return may_call(self._stage.view, caller, seat, self._stage.preferences)

    def _caller_name(self, seat: int) -> str:
        return self._stage.names.tell(seat, _("{name} calls"), _("You call"))
