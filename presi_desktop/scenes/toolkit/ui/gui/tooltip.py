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
        """Above the control, or under it at the top of the window."""
        if self._built_for != (wanted := (text, canvas.scale, canvas.high_contrast)):
            self._built_for = wanted
            self._build(canvas, text)
        control, gap = canvas.pixels(of), canvas.px(_GAP)
        room = canvas.surface.get_rect().inflate(-2 * gap, -2 * gap)
        rect = pygame.Rect((0, 0), self._size).move_to(midbottom=control.midtop).move(0, -gap)
        if rect.top < room.top:
            rect.top = control.bottom + gap
        self._adapter.draw(canvas, rect.clamp(room).topleft)

    def _build(self, canvas: Canvas, text: str) -> None:
        text = text_rendering.cut(text, canvas.px(_TEXT_SIZE), Weight.BOLD, canvas.px(_WIDEST))
        markup = f"<b>{html.escape(text)}</b>"  # A text box ignores the weight in its theme.
        self._adapter = Adapter((canvas.px(_ROOM[0]), canvas.px(_ROOM[1])), canvas)
        tip = UITooltip(markup, (0, 0), self._adapter, wrap_width=_SIZED_TO_THE_TEXT)
        self._adapter.refresh()
        self._size = pygame.Rect(tip.rect).size
