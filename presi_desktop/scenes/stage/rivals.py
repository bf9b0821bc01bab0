"""The bots' faces and speech bubbles. They are given the public log, and nothing else."""

from collections.abc import Sequence

from pygame import Vector2

from presi_desktop.rules import Event, Seat
from presi_desktop.storage.portraits import Mood
from presi_desktop.table.reactions import Line, line_after, moods
from presi_desktop.text.lines import line_text

from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas, centred
from ..toolkit.ui.layout import Font, Height, Radius, Space
from .layout import Layout

_BUBBLE_SECONDS = 2.8
_SEAT_WIDTH = 130


class Rivals:
    def __init__(self, seats: Sequence[Seat], log: Sequence[Event]) -> None:
        self.seats = seats
        self.moods: dict[int, Mood] = {}
        self.speaking: Line | None = None
        self._log = log
        self._last_line: Line | None = None
        self._age = 0.0

    def follow(self, log: Sequence[Event], talk: bool) -> bool:
        """React to the events that have been shown. Returns whether anybody starts to speak."""
        before, self._log = self._log, log
        if len(log) == len(before) and log[:1] == before[:1]:
            return False
        bots = [seat for seat, who in enumerate(self.seats) if who.role and not who.is_human]
        self.moods = {seat: mood for seat, mood in moods(log).items() if seat in bots}
        if len(log) < len(before) or log[:1] != before[:1]:
            self.speaking = self._last_line = None
        elif talk and (line := line_after(log, bots, self._last_line)):
            self.speaking, self._last_line, self._age = line, line, 0
            return True
        return False

    def update(self, seconds: float) -> bool:
        """Returns whether a bubble has gone."""
        self._age += seconds
        ended = self.speaking is not None and self._age > _BUBBLE_SECONDS
        if ended:
            self.speaking = None
        return ended

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        """The bubble is beside the portrait, or under the plate of a seat in a crowded top row."""
        if self.speaking is None:
            return
        text, zoom, face = (
            line_text(self.speaking),
            layout.seat_zoom,
            Vector2(layout.seats[self.speaking.seat]),
        )
        bubble = centred(
            (0, 0), canvas.text_width(text, Font.BODY, True) + 2 * Space.M, Height.SMALL - Space.XS
        )
        gaps = [abs(x - face.x) for x, y in layout.seats if y == face.y and x != face.x]
        crowded = min(gaps, default=layout.width) < bubble.w + _SEAT_WIDTH * zoom
        if crowded and face.y < layout.table.top + Space.XL:
            bubble.midtop, way = (face.x, face.y + 92 * zoom), Vector2(0, -1)
            root = Vector2(bubble.midtop)
        elif face.x <= layout.centre[0]:
            bubble.midleft, way = (face.x + 80 * zoom, face.y - 12 * zoom), Vector2(-1, 0)
            root = Vector2(bubble.midleft)
        else:
            bubble.midright, way = (face.x - 46 * zoom, face.y - 12 * zoom), Vector2(1, 0)
            root = Vector2(bubble.midright)
        side = way.rotate(90) * Space.S
        canvas.polygon([root - way * 2 + side, root + way * 9, root - way * 2 - side], theme.TEXT)
        canvas.box(bubble, theme.TEXT, Radius.CONTROL)
        canvas.text(text, bubble.center, Font.BODY, theme.INK, bold=True, anchor="center")
