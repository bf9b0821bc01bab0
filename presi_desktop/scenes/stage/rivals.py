"""The players' faces and the bots' speech bubbles. They are given only what is public."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from presi_desktop.rules import Event, Seat
from presi_desktop.storage.portraits import Mood
from presi_desktop.table.reactions import Line, line_after, mood_for, moods
from presi_desktop.text.lines import line_text

from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas, Point
from ..toolkit.ui.layout import Font, Radius, Space, align, pad
from .layout import Layout

_BUBBLE_SECONDS = 2.8
_BLINK = (0.3, 0.42)  # seconds into a turn
_WIDEST_LINES = (260, 140)
_TAIL = 9


class Bubble(NamedTuple):
    text: str
    rect: FRect
    size: float
    face: Point
    on_plate: bool


class Rivals:
    def __init__(self, seats: Sequence[Seat], log: Sequence[Event]) -> None:
        self.seats = seats
        self.moods = moods(log)
        self.speaking: Line | None = None
        self._log = log
        self._last_line: Line | None = None
        self._age = 0.0
        self._turn: int | None = None
        self._turn_age = 0.0
        self.blinking = False

    def follow(self, log: Sequence[Event], talk: bool) -> bool:
        """React to the events that have been shown. Returns whether anybody starts to speak."""
        before, self._log = self._log, log
        if len(log) == len(before) and log[:1] == before[:1]:
            return False
        self.moods = moods(log)
        bots = [seat for seat, who in enumerate(self.seats) if who.role and not who.is_human]
        if len(log) < len(before) or log[:1] != before[:1]:
            self.speaking = self._last_line = None
        elif talk and (line := line_after(log, bots, self._last_line)):
            self.speaking, self._last_line, self._age = line, line, 0
            return True
        return False

    def update(self, seconds: float, turn: int | None, still: bool) -> bool:
        """Returns whether a bubble has gone, or eyes have closed or opened."""
        self._age += seconds
        self._turn, self._turn_age = turn, self._turn_age + seconds if turn == self._turn else 0
        was_blinking = self.blinking
        self.blinking = not still and turn is not None and _BLINK[0] < self._turn_age < _BLINK[1]
        ended = self.speaking is not None and self._age > _BUBBLE_SECONDS
        if ended:
            self.speaking = None
        return ended or was_blinking != self.blinking

    def mood_of(self, seat: int, on_turn: bool) -> Mood:
        """Whoever is on turn looks down at their cards, unless they have more on their mind."""
        if self.speaking and self.speaking.seat == seat:
            return mood_for(self.speaking.cue)
        thinking = Mood.BLINKING if self.blinking else Mood.THINKING
        return self.moods.get(seat, thinking if on_turn else Mood.CALM)

    def bubble(self, canvas: Canvas, layout: Layout) -> Bubble | None:
        """It is by the speaker's head or, at a table too full for that, in their plate's place."""
        if self.speaking is None or self.speaking.seat == layout.bottom_seat:
            return None
        text, seat = line_text(self.speaking), self.speaking.seat
        face, figure = layout.seats[seat], pad(layout.figure(seat), -_TAIL, 0)
        for widest in _WIDEST_LINES:
            lines = canvas.lines(text, widest, Font.BODY, True)
            width = max(canvas.text_width(line, Font.BODY, True) for line in lines) + 2 * Space.M
            height = canvas.paragraph_height(text, widest, Font.BODY, True) + Space.M
            rect, level = FRect(0, 0, width, height), face[1] - Space.XS
            beside = [
                rect.move_to(midleft=(figure.right, level)),
                rect.move_to(midright=(figure.left, level)),
            ]
            above = rect.move_to(midbottom=figure.midtop).move(0, -_TAIL)
            above.clamp_ip(pad(FRect(0, -height, layout.free_width, layout.height), Space.XS))
            for place in (*beside[:: 1 if face[0] <= layout.centre[0] else -1], above):
                if layout.is_free(place):
                    return Bubble(text, place, Font.BODY, face, False)
        plate, size = layout.plate(seat), Font.TINY * layout.seat_zoom
        fits = canvas.paragraph_height(text, plate.w - Space.S, size, True) <= plate.h
        return Bubble(text, plate, size, face, True) if fits else None


def draw_bubble(canvas: Canvas, bubble: Bubble | None) -> None:
    if bubble is None:
        return
    text, rect, size, face, on_plate = bubble
    beside = not rect.left < face[0] < rect.right
    way = Vector2(1 if face[0] > rect.x else -1, 0) if beside else Vector2(0, -1 if on_plate else 1)
    root = Vector2(rect.centerx if beside else face[0], rect.centery)
    root += way * ((rect.w if beside else rect.h) / 2 - 2)
    side = way.rotate(90) * Space.S
    canvas.polygon([root + side, root + way * (_TAIL + 2), root - side], theme.TEXT)
    canvas.box(rect, theme.TEXT, Radius.CONTROL)
    canvas.touched.append(canvas.pixels(pad(rect, -_TAIL - 2)))  # A polygon's area is clipped.
    width = rect.w - (Space.S if on_plate else 2 * Space.M - 2)
    words = align(rect, width, canvas.paragraph_height(text, width, size, True))
    canvas.paragraph(text, words.topleft, width, size, theme.INK, bold=True, centre=True)
