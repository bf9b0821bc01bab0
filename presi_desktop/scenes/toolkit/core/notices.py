"""Short messages that block nothing, in a place that every screen keeps for them."""

from collections import deque

from pygame import FRect

from ..ui import theme
from ..ui.canvas import Canvas, Point
from ..ui.layout import FILL, Font, Icon, Space, align, cut_left, pad, rows

_FRAME = Icon.SMALL + Space.S + 2 * Space.M  # all of a notice's width but its text
_MOST_LINES = 2
# A notice stays long enough to be seen, and then for a slow reader to finish it.
_SECONDS = 2.5
_SECONDS_A_LETTER = 0.06


class Notices:
    """A queue of notices. Each shows until its time is up or it is clicked.

    One that is too long for its place shows two lines at a time.
    """

    def __init__(self) -> None:
        self.waiting: deque[tuple[str, bool]] = deque()
        self.rect = FRect()  # of the one on show
        self._age = 0.0
        self._first_line = 0
        self._lines: tuple[str, ...] = ()  # as last drawn, and none while it has no place

    def add(self, text: str, warning: bool) -> None:
        if (text, warning) not in self.waiting:
            self.waiting.append((text, warning))

    def update(self, seconds: float) -> bool:
        """Returns whether what shows has changed."""
        if not self.waiting:
            self._age, self._first_line, self._lines = 0, 0, ()
        if not self._lines:
            return False
        self._age += seconds
        if done := self._age >= _SECONDS + _SECONDS_A_LETTER * len("".join(self._shown())):
            self._go_on()
        return done

    def click(self, point: Point) -> bool:
        if hit := bool(self.waiting and self._lines) and self.rect.collidepoint(point):
            self._go_on()
        return hit

    def draw(self, canvas: Canvas, place: FRect | None) -> None:
        """With no `place`, the notice waits."""
        if place is None:
            self._lines = ()
            return
        text, warning = self.waiting[0]
        room = place.w - _FRAME
        size = Font.LABEL if len(canvas.lines(text, room, Font.LABEL)) == 1 else Font.TINY
        self._lines = canvas.lines(text, room, size) or ("",)
        lines = self._shown()
        width = max(canvas.text_width(line, size) for line in lines) + _FRAME
        self.rect = align(place, width, place.h if lines[1:] else min(place.h, 2 * size))
        canvas.box(self.rect, theme.RED_DEEP if warning else theme.PAPER, Space.M, theme.LINE)
        icon, words = cut_left(pad(self.rect, Space.M, 1), Icon.SMALL, Space.S)
        colour = theme.TEXT if warning else theme.GOLD
        canvas.icon("warning" if warning else "info", icon.center, Icon.SMALL, colour)
        for line, row in zip(lines, rows(words, *[FILL] * len(lines)), strict=True):
            canvas.text(line, row.midleft, size)

    def _shown(self) -> tuple[str, ...]:
        return self._lines[self._first_line :][:_MOST_LINES] or self._lines[-_MOST_LINES:]

    def _go_on(self) -> None:
        self._first_line += _MOST_LINES
        if self._first_line >= len(self._lines):
            self.waiting.popleft()
            self._first_line = 0
        self._age, self._lines = 0, ()
