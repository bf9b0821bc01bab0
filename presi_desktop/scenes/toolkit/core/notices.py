"""Short messages that appear over any scene without blocking it."""

from collections import deque
from collections.abc import Iterator, Sequence

from pygame import FRect

from ..ui import theme
from ..ui.canvas import Canvas, Point
from ..ui.labels import draw_paragraph
from ..ui.layout import Font, Icon, Radius, Space, align, cut_left, pad

_TEXT_WIDTHS = (620, 440, 340)
_STEP = 24  # between the places that are tried
# A notice stays long enough to be seen, and then for a slow reader to finish it.
_SECONDS = 2.5
_SECONDS_A_LETTER = 0.06


class Notices:
    """A queue of notices. Each shows until its time is up or it is clicked."""

    def __init__(self) -> None:
        self.waiting: deque[tuple[str, bool]] = deque()
        self._age = 0.0
        self._rect = FRect()
        self._placed: tuple[str, FRect] | None = None  # the text and the window of `_rect`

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

    def draw(self, canvas: Canvas, taken: Sequence[FRect]) -> None:
        """Draw along the top or the bottom edge, where the least of `taken` is covered."""
        text, warning = self.waiting[0]

        def covered(place: FRect) -> float:
            parts = (place.clip(taken[index]) for index in place.collidelistall(taken))
            return sum(part.w * part.h for part in parts)

        if self._placed != (text, canvas.area) or covered(self._rect):
            self._placed, self._rect = (text, canvas.area), min(_places(canvas, text), key=covered)
        rect = self._rect
        colour = theme.RED if warning else theme.GREEN
        canvas.halo(rect, Radius.BOX, Space.M)
        canvas.box(rect, theme.WELL, Radius.BOX, colour)
        icon, words = cut_left(pad(rect, Space.L, Space.S), Icon.MEDIUM, Space.M)
        canvas.icon("warning" if warning else "check", icon.center, Icon.MEDIUM, colour)
        draw_paragraph(canvas, words, text, Font.LABEL)

    def _dismiss(self) -> None:
        self.waiting.popleft()
        self._age, self._placed = 0, None


def _places(canvas: Canvas, text: str) -> Iterator[FRect]:
    """The best come first: the top before the bottom, and the middle before the sides."""
    window = pad(canvas.area, Space.S)
    for inset in (0, _STEP):  # The second is level with the heading and the buttons of a sheet.
        for edge in ("midtop", "midbottom"):
            for widest in _TEXT_WIDTHS:
                width = min(widest, canvas.text_width(text, Font.LABEL) + Space.XS)
                height = canvas.paragraph_height(text, width, Font.LABEL) + 2 * Space.S
                width += Icon.MEDIUM + Space.M + 2 * Space.L
                middle = align(pad(window, 0, inset), width, height, edge)
                steps = int((window.w - width) / 2 / _STEP)
                for step in sorted(range(-steps, steps + 1), key=abs):
                    yield middle.move(step * _STEP, 0)
