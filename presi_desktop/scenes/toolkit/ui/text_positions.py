"""Where the characters of a line are, for a caret, a selection and a click."""

from bisect import bisect_left, bisect_right
from itertools import accumulate

from presi_desktop.storage.typed_text import printable

from .fonts import Weight, font
from .text_runs import Run, runs

_JOINER = "\u200d"


class TextPositions:
    """An index is a place between two characters, and an x is in pixels from the line's left."""

    def __init__(self, text: str, pixels: int) -> None:
        self._text, self._pixels = text, pixels
        parts = runs(text)
        edges = [0, *accumulate(self._advance(run, len(run.text)) for run in parts)]
        self._runs = list(zip(parts, edges, edges[1:], strict=False))
        self.width = edges[-1]
        self.right_to_left = any(run.start == 0 and run.typeface.right_to_left for run in parts)

    def x_of(self, index: int) -> int:
        """Between two runs, the caret stays with the character before it."""
        drawn = self._drawn(index)
        for run, left, right in self._runs:
            if run.start <= max(0, drawn - 1) < run.start + len(run.text):
                return self._x_in(run, left, right, drawn)
        return 0

    def index_at(self, x: float) -> int:
        if x <= 0 or x >= self.width:
            return 0 if (x <= 0) != self.right_to_left else len(self._text)
        run, left, right = next(placed for placed in self._runs if x < placed[2])
        along = right - x if run.typeface.right_to_left else x - left

        def middle(letter: int) -> float:
            return (self._advance(run, letter) + self._advance(run, letter + 1)) / 2

        drawn = run.start + bisect_left(range(len(run.text)), along, key=middle)
        return bisect_right(range(len(self._text) + 1), drawn, key=self._drawn) - 1

    def spans(self, start: int, end: int) -> list[tuple[int, int]]:
        """The left and right edges of a selection, which a change of direction can split."""
        start, end = self._drawn(start), self._drawn(end)
        edges = (
            sorted(self._x_in(run, left, right, index) for index in (start, end))
            for run, left, right in self._runs
        )
        return [(left, right) for left, right in edges if left < right]

    def _drawn(self, index: int) -> int:
        """How many characters are drawn before `index`. Invisible ones are left out."""
        return len(printable(self._text[:index]))

    def _x_in(self, run: Run, left: int, right: int, drawn: int) -> int:
        advance = min(right - left, self._advance(run, max(0, drawn - run.start)))
        return right - advance if run.typeface.right_to_left else left + advance

    def _advance(self, run: Run, count: int) -> int:
        # An Arabic letter is narrower when another follows, and a joiner stands in for that one.
        joined = run.typeface.script == "Arab" and 0 < count < len(run.text)
        letters = run.text[:count] + (_JOINER if joined else "")
        return font(self._pixels, Weight.REGULAR, run.typeface).size(letters)[0]
