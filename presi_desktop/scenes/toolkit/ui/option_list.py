"""The open list of a drop-down: where it is, which row is highlighted, and what was typed."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from pygame import FRect

from presi_desktop.storage.typed_text import search_key

from .actions import Action, Command
from .canvas import Point
from .scroller import Scroller

ROW = 32
_PADDING = 6
_MOST_ROWS = 10.5  # Half a row shows that there is more.
_GAP = 6  # from the control, and from the window's edge
_BAR_ROOM = 12
_TYPING_PAUSE = 1.0  # seconds after which a letter begins a new search


@dataclass(frozen=True)
class Options:
    """A drop-down's values, by index. There may be thousands, so they are named on demand."""

    count: int
    current: int | None
    name: Callable[[int], str]
    choose: Callable[[int], object]


class OptionList:
    def __init__(self, key: str, options: Options) -> None:
        self.key = key
        self.options = options
        self.highlighted = options.current or 0
        self.rect = FRect()
        self.scroller = Scroller(f"{key}:options", FRect(), options.count * ROW)
        self._typed = ""
        self._typed_at = -math.inf

    def place(self, control: FRect, width: float, window: FRect) -> None:
        """Under the control, or above it if it fits only there."""
        room = window.inflate(-2 * _GAP, -2 * _GAP)
        below, above = room.bottom - control.bottom - _GAP, control.top - room.top - _GAP
        height = min(self.options.count, _MOST_ROWS) * ROW + 2 * _PADDING
        downward = below >= min(height, above)
        height = min(height, below if downward else above)
        bar = _BAR_ROOM if height - 2 * _PADDING < self.scroller.height else 0
        width = min(room.w, max(control.w, width + bar + 2 * _PADDING))
        top = control.bottom + _GAP if downward else control.top - _GAP - height
        opening, self.rect = not self.rect, FRect(control.x, top, width, height).clamp(room)
        rows = self.rect.inflate(-2 * _PADDING, -2 * _PADDING)
        self.scroller.rect = rows.move_to(w=rows.w - bar)
        self.scroller.scroll((self.highlighted + 0.5) * ROW - rows.h / 2 if opening else 0)

    def row_at(self, point: Point) -> int | None:
        rows = self.scroller.rect
        if not rows.collidepoint(point):
            return None
        return min(self.options.count - 1, int((point[1] - rows.y + self.scroller.offset) / ROW))

    def hover(self, point: Point) -> bool:
        """Returns whether the highlight moved."""
        row, before = self.row_at(point), self.highlighted
        self.highlighted = before if row is None else row
        return self.highlighted != before

    def move(self, command: Command) -> None:
        page = max(1, int(self.scroller.rect.h / ROW) - 1)
        steps: dict[Command, int] = {
            **dict.fromkeys((Action.UP, Action.LEFT), -1),
            **dict.fromkeys((Action.DOWN, Action.RIGHT), 1),
            Action.PAGE_UP: -page,
            Action.PAGE_DOWN: page,
            Action.HOME: -self.options.count,
            Action.END: self.options.count,
        }
        if command in steps:
            self._typed_at = -math.inf
            self._highlight(self.highlighted + steps[command])

    def is_searching(self, now: float) -> bool:
        return now - self._typed_at < _TYPING_PAUSE

    def search(self, letter: str, now: float) -> None:
        """Highlight the first row with a word that begins with the letters typed so far."""
        letter = search_key(letter)
        self._typed = self._typed + letter if self.is_searching(now) else letter
        self._typed_at = now
        rows = self._matches(self._typed)
        # One letter, typed again and again, steps through the rows that it begins.
        repeated = not rows and not self._typed.strip(letter)
        if repeated or (self._typed == letter and letter.isalpha()):
            rows = sorted(self._matches(letter), key=lambda row: row <= self.highlighted)
        if rows:
            self._highlight(rows[0])

    @cached_property
    def _names(self) -> list[str]:
        return [search_key(self.options.name(row)) for row in range(self.options.count)]

    def _matches(self, typed: str) -> list[int]:
        """Only the earliest matches count, so "5" finds "Round 5 of 50" and not "Round 1 of 50"."""
        word = re.compile(rf"(?<!\w){re.escape(typed)}")
        starts = {
            row: m.start() for row, name in enumerate(self._names) if (m := word.search(name))
        }
        earliest = min(starts.values(), default=0)
        return [row for row, start in starts.items() if start == earliest]

    def _highlight(self, row: int) -> None:
        self.highlighted = max(0, min(self.options.count - 1, row))
        if self.rect:
            top = self.scroller.rect.y + self.highlighted * ROW - self.scroller.offset
            self.scroller.reveal(top, top + ROW)
