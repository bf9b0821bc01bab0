"""The round so far, in plain sentences."""

from collections.abc import Sequence

from pygame import FRect

from presi_desktop.rules import Event
from presi_desktop.rules import events as ev
from presi_desktop.wording import _
from presi_desktop.wording.events import sentence

from ..ui import theme
from ..ui.background_cache import Painter
from ..ui.canvas import LINE_SPACING
from ..ui.widgets import Ui
from .stage import Stage

WIDTH = 250
# From this window width it has a column of its own; in a narrower one it lies on the table.
DOCKS_FROM = 1230
_SIZE = 13
_STEP = _SIZE * LINE_SPACING
_GAP = 5


def _colour(event: Event) -> str:
    if isinstance(event, ev.Played | ev.Discarded | ev.Gave):
        return theme.TEXT
    return theme.MUTED if isinstance(event, ev.Passed | ev.Dealt) else theme.GOLD


class Log:
    """It keeps to the newest line, and can be scrolled back."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._wrapped_for: object = None
        self._events: Sequence[Event] = ()
        self._entries: list[tuple[Sequence[str], str]] = []
        self._height = 0.0

    def draw(self, ui: Ui, rect: FRect, since: int | None = None) -> None:
        """With `since`, only what has happened from that event on."""
        _state, paint = self.painter(ui, rect, since)
        paint()

    def painter(self, ui: Ui, rect: FRect, since: int | None = None) -> Painter:
        """For a log that is part of the background. It scrolls even while it isn't painted."""
        body = FRect(rect.x + 14, rect.y + 42, rect.w - 32, rect.h - 52)
        heading = _("This round") if since is None else _("Since you last looked")
        if changed := self._wrap_new_events(ui, body.w, since or 0, heading):
            self._height = sum(len(lines) * _STEP + _GAP for lines, _colour in self._entries)
        height = self._height
        on_the_table = since is not None or ui.area.w < DOCKS_FROM
        if on_the_table and height < body.h:  # It covers no more than it must.
            rect, body = (FRect(*r.topleft, r.w, r.h - body.h + height) for r in (rect, body))
        if changed:
            ui.form.scroll_to("log", body, height)
        scroller = ui.form.show_scroller("log", body, height)

        def paint() -> None:
            ui.box(rect, theme.PANEL, 14, theme.LINE if since is None else theme.GOLD)
            ui.text(heading, (body.x, rect.y + 22), 15, theme.GOLD, bold=True, width=body.w)
            with ui.scrolling("log", body, height) as top:
                self._paint(ui, body, top)

        return (tuple(rect), since, self._wrapped_for, self._events, scroller.offset), paint

    def _wrap_new_events(self, ui: Ui, width: float, since: int, heading: str) -> bool:
        """Put the events that are new into lines. Returns whether anything changed."""
        director = self._stage.director
        view, known = director.view, len(self._entries)
        events = view.log[since : director.shown.events_shown]
        wanted = (view.seat, view.transfers, ui.scale, heading, self._stage.services.preferences)
        if wanted != self._wrapped_for or events[:known] != self._events:
            self._entries, known = [], -1
        for event in events[len(self._entries) :]:
            text = sentence(event, self._stage.names, view)
            self._entries.append((ui.lines(text, width, _SIZE), _colour(event)))
        self._wrapped_for, self._events = wanted, events
        return len(events) != known

    def _paint(self, ui: Ui, body: FRect, y: float) -> None:
        for lines, colour in self._entries:
            for line in lines:
                if body.top - _STEP < y < body.bottom:
                    ui.text(line, (body.x, y + _STEP / 2), _SIZE, colour)
                y += _STEP
            y += _GAP
