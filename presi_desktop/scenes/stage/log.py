"""The round so far, in plain sentences."""

from collections.abc import Callable, Sequence

from pygame import FRect

from presi_desktop.rules import Event
from presi_desktop.rules import events as ev
from presi_desktop.text import _
from presi_desktop.text.events import sentence_at

from ..toolkit.ui import theme
from ..toolkit.ui.background_cache import Painter
from ..toolkit.ui.layout import Font, Space, line_height
from ..toolkit.ui.widgets import Ui
from .panels import draw_side_frame, side_body
from .stage import Stage

_LINE = line_height(Font.SMALL)
# Lines that are not events, each after so many of the round's events.
Notes = Callable[[], Sequence[tuple[int, str]]]


def _colour(event: Event | str) -> str:
    if isinstance(event, str):
        return theme.BLUE
    if isinstance(event, ev.Played | ev.Discarded | ev.Gave):
        return theme.TEXT
    return theme.MUTED if isinstance(event, ev.Passed | ev.Dealt) else theme.GOLD


class Log:
    """A panel that follows the newest line, and can be scrolled back."""

    def __init__(self, stage: Stage, notes: Notes = tuple) -> None:
        self._stage = stage
        self._notes = notes
        self._room = 0.0
        self._wrapped_for: object = None
        self._events: Sequence[Event | str] = ()
        self._entries: list[tuple[Sequence[str], str]] = []
        self._height = 0.0
        self.sentences: list[str] = []  # as last drawn

    def draw(self, ui: Ui, rect: FRect) -> None:
        _state, paint = self.painter(ui, rect)
        paint()

    def painter(self, ui: Ui, rect: FRect) -> Painter:
        """The log as part of a cached background. Scrolling works without a repaint."""
        body, heading = side_body(rect), _("This round")
        if changed := self._wrap_new_events(ui, body.w, heading):
            self._height = sum(len(lines) * _LINE + Space.XS for lines, _colour in self._entries)
        height = self._height
        if changed or body.h != self._room:
            self._room = body.h
            ui.form.scroll_to("log", body, height)
        scroller = ui.form.show_scroller("log", body, height)

        def paint() -> None:
            draw_side_frame(ui, rect, heading, theme.GOLD, theme.LINE)
            with ui.scrolling("log", body, height) as top:
                self._paint(ui, body, top)

        return (tuple(rect), self._wrapped_for, self._events, scroller.offset), paint

    def _wrap_new_events(self, ui: Ui, width: float, heading: str) -> bool:
        """Wrap the new events into lines. Returns whether anything changed."""
        view, known = self._stage.view, len(self._entries)
        shown = self._stage.shown.events_shown
        events: list[Event | str] = list(view.log[:shown])
        for after, note in reversed(self._notes()):
            if 0 < after <= shown:
                events.insert(after, note)
        wanted = (
            view.seat,
            self._stage.names,
            view.transfers,
            ui.scale,
            heading,
            self._stage.preferences,
            ui.terms,
        )
        if wanted != self._wrapped_for or events[:known] != self._events:
            self._entries, self.sentences, known = [], [], -1
        index = sum(not isinstance(event, str) for event in events[: len(self._entries)])
        for event in events[len(self._entries) :]:
            text = (
                event
                if isinstance(event, str)
                else sentence_at(index, self._stage.names_at(index), view, ui.terms)
            )
            index += not isinstance(event, str)
            self.sentences.append(text)
            self._entries.append((ui.lines(text, width, Font.SMALL), _colour(event)))
        self._wrapped_for, self._events = wanted, events
        return len(events) != known

    def _paint(self, ui: Ui, body: FRect, y: float) -> None:
        for lines, colour in self._entries:
            for line in lines:
                if body.top - _LINE < y < body.bottom:
                    ui.text(line, (body.x, y + _LINE / 2), Font.SMALL, colour)
                y += _LINE
            y += Space.XS
