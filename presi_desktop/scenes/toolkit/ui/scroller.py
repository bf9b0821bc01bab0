"""The scroll position of content that is taller than its room."""

from dataclasses import dataclass

from pygame import FRect

STEP = 56  # points for a notch of the wheel, or a press of an arrow
_BAR_WIDTH = 18  # what takes a click; the bar that is drawn is slimmer


@dataclass(eq=False)
class Scroller:
    key: str
    rect: FRect
    height: float = 0
    offset: float = 0

    @property
    def hidden_height(self) -> float:
        return max(0, self.height - self.rect.h)

    @property
    def bar(self) -> FRect | None:
        """Where its scroll bar goes, if it needs one."""
        rect = self.rect
        return FRect(rect.right, rect.y, _BAR_WIDTH, rect.h) if self.hidden_height > 1 else None

    def scroll(self, by: float) -> None:
        self.offset = max(0, min(self.offset + by, self.hidden_height))

    def reveal(self, top: float, bottom: float) -> None:
        """Scroll just far enough to show what now lies between these two heights."""
        self.scroll(min(0, top - self.rect.top) or max(0, bottom - self.rect.bottom))
