"""Notices that show for a while over any scene, and stop nothing."""

from collections import deque
from collections.abc import Sequence

from pygame import FRect

from ..ui import theme
from ..ui.canvas import Canvas, Point

_WIDTH = 620
_SIZE = 14
# A slow reader's pace, after a moment to notice it.
_SECONDS = 2.5
_SECONDS_A_LETTER = 0.06


class Notices:
    """They show one at a time, until read or clicked."""

    def __init__(self) -> None:
        self.waiting: deque[tuple[str, bool]] = deque()
        self._age = 0.0
        self._rect = FRect()

    def add(self, text: str, warning: bool) -> None:
        if (text, warning) not in self.waiting:
            self.waiting.append((text, warning))

    def update(self, seconds: float) -> bool:
        """Returns whether one has gone."""
        self._age = self._age + seconds if self.waiting else 0
        if not self.waiting or self._age < _SECONDS + _SECONDS_A_LETTER * len(self.waiting[0][0]):
            return False
        self._dismiss()
        return True

    def click(self, point: Point) -> bool:
        hit = bool(self.waiting) and self._rect.collidepoint(point)
        if hit:
            self._dismiss()
        return hit

    def draw(self, canvas: Canvas, controls: Sequence[FRect]) -> None:
        """At the top, under a top bar or at the foot: wherever it covers the fewest `controls`."""
        text, warning = self.waiting[0]
        width = min(_WIDTH, canvas.text_width(text, _SIZE) + 4)
        height = canvas.paragraph_height(text, width, _SIZE)
        top = FRect(canvas.area.centerx - width / 2 - 32, 8, width + 64, height + 18)
        places = (top, top.move(0, 42), top.move_to(bottom=canvas.area.bottom - 8))
        self._rect = rect = min(places, key=lambda place: len(place.collidelistall(controls)))
        colour = theme.RED if warning else theme.GREEN
        canvas.halo(rect, 12, 12)
        canvas.box(rect, theme.WELL, 12, colour)
        canvas.icon("warning" if warning else "check", (rect.x + 24, rect.centery), 20, colour)
        canvas.paragraph(text, (rect.x + 46, rect.y + 9), width, _SIZE)

    def _dismiss(self) -> None:
        self.waiting.popleft()
        self._age = 0
