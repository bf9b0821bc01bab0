"""The round so far, in plain sentences."""

from collections.abc import Sequence

from pygame import FRect

from presi_desktop.rules import Event
from presi_desktop.rules import events as ev
from presi_desktop.wording import _
from presi_desktop.wording.events import sentence

from ..ui import theme
from ..ui.canvas import LINE_SPACING
from ..ui.widgets import Ui
from .stage import Stage

WIDTH = 250
# From this window width it has a column of its own; in a narrower one it lies on the table.
DOCKS_FROM = 1230
_SIZE = 13
_GAP = 5


def _colour(event: Event) -> str:
    if isinstance(event, ev.Played | ev.Discarded | ev.Gave):
        return theme.TEXT
    return theme.MUTED if isinstance(event, ev.Passed | ev.Dealt) else theme.GOLD


class Log:
    """It keeps to the newest line, and can be scrolled back."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._shown: tuple[object, ...] = ()
        self._lines: list[tuple[Sequence[str], str]] = []

    def draw(self, ui: Ui, rect: FRect, since: int | None = None) -> None:
        """With `since`, only what has happened from that event on."""
        view, told = self._stage.director.view, self._stage.director.shown.told
        body = FRect(rect.x + 14, rect.y + 42, rect.w - 32, rect.h - 52)
        shown = (view.log[:1], view.seat, told, since, ui.scale, body.size, _("This round"))
        changed, self._shown = shown != self._shown, shown
        if changed:
            self._lines = [
                (ui.lines(sentence(event, self._stage.names, view), body.w, _SIZE), _colour(event))
                for event in view.log[since or 0 : told]
            ]
        step = _SIZE * LINE_SPACING
        height = sum(len(lines) * step + _GAP for lines, _colour in self._lines)
        if since is not None and height < body.h:
            rect, body = (FRect(*r.topleft, r.w, r.h - body.h + height) for r in (rect, body))
        heading = _("This round") if since is None else _("Since you last looked")
        ui.box(rect, theme.PANEL, 14, theme.LINE if since is None else theme.GOLD)
        ui.text(heading, (body.x, rect.y + 22), 15, theme.GOLD, bold=True, width=body.w)
        if changed:
            ui.form.scroll_to("log", body, height)
        with ui.scrolling("log", body, height) as y:
            for lines, colour in self._lines:
                for line in lines:
                    if body.top - step < y < body.bottom:
                        ui.text(line, (body.x, y + step / 2), _SIZE, colour)
                    y += step
                y += _GAP
