"""The bar beside content that scrolls."""

import pygame
from pygame import FRect
from pygame_gui.elements import UIVerticalScrollBar

from ..canvas import Canvas, Point
from ..scroller import Scroller
from .adapter import Adapter

_WIDTH = 6
_SHORTEST_THUMB = 28


class ScrollBar:
    """The scroller holds the position, which the wheel and the keys change too."""

    def __init__(self) -> None:
        self._adapter: Adapter
        self._bar: UIVerticalScrollBar
        self._built_for: object = None
        self._shown: object = None
        self._top, self._scale = 0.0, 1.0
        self._held = False

    def draw(self, canvas: Canvas, room: FRect, scroller: Scroller, hovered: bool) -> None:
        track = canvas.pixels(room.inflate(_WIDTH - room.w, 0))
        self._top, self._scale = room.y, canvas.scale
        share = min(1, max(room.h / scroller.height, _SHORTEST_THUMB / room.h))
        wanted = (track.size, share, canvas.scale, canvas.high_contrast)
        if not self._held and self._built_for != wanted:
            self._built_for, self._shown = wanted, None
            self._adapter = Adapter(track.size, canvas)
            self._bar = UIVerticalScrollBar(track.move_to(topleft=(0, 0)), share, self._adapter)
        if not self._held and self._shown != (shown := (scroller.offset, scroller.height, hovered)):
            self._shown = shown
            self._move_thumb(round(self._travel * scroller.offset / scroller.hidden_height))
            self._adapter.refresh(self._thumb.center if hovered else None)
        self._adapter.draw(canvas, track.topleft)

    def mouse_down(self, point: Point, scroller: Scroller) -> None:
        """Take hold of the thumb. After a press on the track, it first comes to the mouse."""
        at, thumb = self._on_track(point), self._thumb
        if not thumb.collidepoint(at):
            self._move_thumb(at[1] - thumb.h / 2)
            self._report(scroller)
        self._held = True
        self._adapter.refresh(at)
        self._adapter.process_events(
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT)
        )
        self._adapter.refresh(at)

    def mouse_move(self, point: Point, scroller: Scroller) -> None:
        before = self._thumb
        self._adapter.refresh(self._on_track(point))
        if self._thumb != before:
            self._report(scroller)

    def mouse_up(self) -> None:
        """The next frame builds a bar that nobody holds."""
        self._held, self._built_for = False, None

    @property
    def _thumb(self) -> pygame.Rect:
        assert self._bar.sliding_button
        return pygame.Rect(self._bar.sliding_button.rect)

    @property
    def _travel(self) -> float:
        return max(1, self._bar.rect.h - self._thumb.h)

    def _on_track(self, point: Point) -> tuple[int, int]:
        """A drag goes on however far the mouse strays from the bar."""
        track = self._bar.rect
        y = round((point[1] - self._top) * self._scale)
        return int(track.centerx), int(max(0, min(track.h - 1, y)))

    def _move_thumb(self, top: float) -> None:
        self._bar.set_scroll_from_start_percentage((top + 0.5) / self._bar.rect.h)

    def _report(self, scroller: Scroller) -> None:
        scroller.offset = scroller.hidden_height * self._thumb.top / self._travel
