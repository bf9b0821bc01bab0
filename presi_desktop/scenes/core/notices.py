"""Short messages that appear over any scene without blocking it."""

from collections import deque
from collections.abc import Sequence

from pygame import FRect

from ..ui import theme
from ..ui.canvas import Canvas, Point
from ..ui.labels import draw_paragraph
from ..ui.layout import Font, Height, Icon, Radius, Space, align, columns, pad

_WIDEST_TEXT = 620
# A notice stays long enough to be seen, and then for a slow reader to finish it.
_SECONDS = 2.5
_SECONDS_A_LETTER = 0.06


class Notices:
    """A queue of notices. Each shows until its time is up or it is clicked."""

    def __init__(self) -> None:
        self.waiting: deque[tuple[str, bool]] = deque()
        self._age = 0.0
        self._rect = FRect()

    def add(self, text: str, warning: bool) -> None:
        if (text, warning) not in self.waiting:
            self.waiting.append((text, warning))

    def update(self, seconds: float) -> bool:
        """Returns whether a notice was removed."""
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
        """Draw at the top, under the top bar or at the bottom, to cover the fewest `controls`."""
        text, warning = self.waiting[0]
        width = min(_WIDEST_TEXT, canvas.text_width(text, Font.LABEL) + Space.XS)
        height = canvas.paragraph_height(text, width, Font.LABEL)
        size = Icon.MEDIUM + width + Space.M + 2 * Space.L, height + 2 * Space.S
        window = pad(canvas.area, Space.S)
        top, bottom = align(window, *size, "midtop"), align(window, *size, "midbottom")
        places = (top, top.move(0, Height.SMALL + Space.S), bottom)
        self._rect = rect = min(places, key=lambda place: len(place.collidelistall(controls)))
        colour = theme.RED if warning else theme.GREEN
        canvas.halo(rect, Radius.BOX, Space.M)
        canvas.box(rect, theme.WELL, Radius.BOX, colour)
        icon, words = columns(pad(rect, Space.L, Space.S), Icon.MEDIUM, width, gap=Space.M)
        canvas.icon("warning" if warning else "check", icon.center, Icon.MEDIUM, colour)
        draw_paragraph(canvas, words, text, Font.LABEL)

    def _dismiss(self) -> None:
        self.waiting.popleft()
        self._age = 0
