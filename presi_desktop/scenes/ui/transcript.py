"""What a frame says, as lines in the order in which they were drawn. Speech reads it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect

_SAME_ROW = 7  # points


class Piece(NamedTuple):
    text: str
    rect: FRect
    control: str = ""  # the key of a control, which then has no text
    live: bool = True  # It is spoken when it appears, and not only when it is asked for.


class Line(NamedTuple):
    text: str
    control: str = ""  # If it is a control's, `text` is all that is written on it, line by line.
    live: bool = True


@dataclass
class Transcript:
    pieces: list[Piece] = field(default_factory=list)

    def lines(self, controls: Mapping[str, FRect]) -> list[Line]:
        """Text on a control is the control's, and pieces side by side make one line."""
        written: dict[str, list[str]] = {key: [] for key in controls}
        lines: list[Line] = []
        last_control, row = "", None
        for text, rect, control, live in self.pieces:
            if control:
                lines.append(Line("", last_control := control))
                row = None
            elif last_control and controls[last_control].collidepoint(rect.center):
                written[last_control].append(text)
            elif row is not None and rect.h and abs(rect.centery - row) < _SAME_ROW:
                lines[-1] = lines[-1]._replace(text=f"{lines[-1].text}, {text}")
            else:
                lines.append(Line(text, live=live))
                row = rect.centery if rect.h else None
        return [
            line._replace(text="\n".join(written[line.control])) if line.control else line
            for line in lines
        ]
