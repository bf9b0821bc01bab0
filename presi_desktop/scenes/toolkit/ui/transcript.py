"""What a frame says, as lines in the order in which they were drawn. Speech reads it."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect

_SAME_ROW = 7  # points


class Line(NamedTuple):
    text: str
    control: str = ""  # If it is a control's, `text` is all that is written on it, line by line.
    live: bool = True  # It is spoken when it appears, and not only when it is asked for.
    topic: object = None  # The same text is spoken again when this changes.


class Transcript:
    def __init__(self) -> None:
        # These three apply to whatever is added next.
        self.live = True
        self.first = False  # It goes before the rest, as a title that is drawn last should.
        self.topic: object = None
        self._first: list[tuple[Line, FRect]] = []
        self._rest: list[tuple[Line, FRect]] = []

    def add(self, text: str, rect: FRect, control: str = "", live: bool = True) -> None:
        line = Line(text, control, live and self.live, self.topic)
        (self._first if self.first else self._rest).append((line, rect))

    def lines(self, controls: Mapping[str, FRect]) -> list[Line]:
        """Text on a control is the control's, and pieces side by side make one line."""
        written: dict[str, list[str]] = {key: [] for key in controls}
        lines: list[Line] = []
        last_control, row = "", None
        for piece, rect in (*self._first, *self._rest):
            if piece.control:
                lines.append(piece)
                last_control, row = piece.control, None
            elif last_control and controls[last_control].collidepoint(rect.center):
                written[last_control].append(piece.text)
            elif row is not None and rect.h and abs(rect.centery - row) < _SAME_ROW:
                lines[-1] = lines[-1]._replace(text=f"{lines[-1].text}, {piece.text}")
            else:
                lines.append(piece)
                row = rect.centery if rect.h else None
        return [
            line._replace(text="\n".join(written[line.control])) if line.control else line
            for line in lines
        ]
