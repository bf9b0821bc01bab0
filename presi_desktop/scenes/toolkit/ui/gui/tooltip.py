"""The label of a control that shows only an icon."""

import html

import pygame
from pygame import FRect
from pygame_gui.elements import UITooltip

from .. import text_rendering
from ..canvas import Canvas
from ..fonts import Weight
from .adapter import Adapter

_GAP = 6  # from the control, and from the window's edge
_TEXT_SIZE = 12
_WIDEST = 420
_ROOM = (_WIDEST + 40, 40)  # for the widest text and its frame
_SIZED_TO_THE_TEXT = -1


class Tooltip:
    def __init__(self) -> None:
        self._adapter: Adapter
        self._size = (0, 0)
        self._built_for: object = None

    def draw(self, canvas: Canvas, text: str, of: FRect) -> None:
        """Under the control, or else on whichever side it hides the least text."""
        if self._built_for != (wanted := (text, canvas.scale, canvas.high_contrast)):
            self._built_for = wanted
            self._build(canvas, text)
        control, gap = canvas.pixels(of), canvas.px(_GAP)
        room = canvas.surface.get_rect().inflate(-2 * gap, -2 * gap)
        tip, around = pygame.Rect((0, 0), self._size), control.inflate(2 * gap, 2 * gap)
        sides = (
            tip.move_to(midtop=around.midbottom),
            tip.move_to(midbottom=around.midtop),
            tip.move_to(midleft=around.midright),
            tip.move_to(midright=around.midleft),
        )
        taken = [control, *map(canvas.pixels, canvas.written)]

        def hidden(place: pygame.Rect) -> int:
            return sum(part.w * part.h for part in map(place.clip, taken))

        self._adapter.draw(canvas, min((side.clamp(room) for side in sides), key=hidden).topleft)

    def _build(self, canvas: Canvas, text: str) -> None:
        text = text_rendering.cut(text, canvas.px(_TEXT_SIZE), Weight.BOLD, canvas.px(_WIDEST))
        markup = f"<b>{html.escape(text)}</b>"  # A text box ignores the weight in its theme.
        self._adapter = Adapter((canvas.px(_ROOM[0]), canvas.px(_ROOM[1])), canvas)
        tip = UITooltip(markup, (0, 0), self._adapter, wrap_width=_SIZED_TO_THE_TEXT)
        self._adapter.refresh()
        self._size = pygame.Rect(tip.rect).size
