"""One gesture makes at most one decision.

A gesture is a run of quick presses of one key, or of one mouse button in one place: a double-click,
or somebody tapping Enter. Once it has decided something, the rest of it is ignored, because those
presses were aimed at a screen that has since changed.
"""

import math

from ..ui.canvas import Point

PAUSE = 0.5  # seconds without a press that end a gesture; Windows' and macOS's double-click time
# A letter is never double-pressed out of habit, and a quick player passes more than twice a second.
LETTER_PAUSE = 0.3
_SAME_PLACE = 20  # points; less than shows of a card in a full hand


class Gesture:
    def __init__(self) -> None:
        self._source: object = None
        self._at: Point = (0, 0)
        self._quiet_for = math.inf
        self._decided = False

    def pass_time(self, seconds: float) -> None:
        self._quiet_for += seconds

    def press(self, source: object, at: Point = (0, 0), pause: float = PAUSE) -> bool:
        """Note a press of the key or button `source`. Returns whether it may act."""
        same = source == self._source and math.dist(at, self._at) <= _SAME_PLACE
        if not same or self._quiet_for >= pause:
            self._decided = False
        self._source, self._at, self._quiet_for = source, at, 0.0
        return not self._decided

    def release(self) -> None:
        """A button acts as it is let go, so the pause counts from then."""
        self._quiet_for = 0.0

    def decide(self) -> None:
        """Ignore what is left of the gesture in progress."""
        self._decided = True
