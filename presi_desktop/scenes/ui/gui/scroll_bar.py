"""The bar beside content that scrolls."""

import pygame
from pygame import FRect
from pygame_gui.elements import UIButton, UIVerticalScrollBar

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

    def draw(self, canvas: Canvas, room: FRect, scroller: Scroller, hovered: bool) -> None:
        track = canvas.pixels(room.inflate(_WIDTH - room.w, 0))
        self._top, self._scale = room.y, canvas.scale
        if self._built_for != (wanted := (track.size, canvas.scale, canvas.high_contrast)):
            self._built_for, self._shown = wanted, None
            self._adapter = Adapter(canvas, track.size)
            self._bar = UIVerticalScrollBar(track.move_to(topleft=(0, 0)), 1, self._adapter)
        if self._shown != (shown := (scroller.height, scroller.offset, hovered)):
            self._shown = shown
            self._follow(scroller, hovered)
        self._adapter.draw(canvas, track.topleft)

    def mouse_down(self, point: Point, scroller: Scroller) -> None:
        """Take hold of the thumb. After a press on the track, it first comes to the mouse."""
        at, thumb = self._on_track(point), self._thumb.rect
        if not thumb.top <= at[1] < thumb.bottom:
            self._bar.set_scroll_from_start_percentage((at[1] - thumb.h / 2) / self._bar.rect.h)
            self._report(scroller)
        self._adapter.send(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT)
        self._adapter.hover(at)
        self._adapter.refresh()

    def mouse_move(self, point: Point, scroller: Scroller) -> None:
        before = self._bar.scroll_position
        self._adapter.hover(self._on_track(point))
        self._adapter.refresh()
        if self._bar.scroll_position != before:
            self._report(scroller)

    def mouse_up(self) -> None:
        self._adapter.send(pygame.MOUSEBUTTONUP, pos=(-1, -1), button=pygame.BUTTON_LEFT)
        self._shown = None

    @property
    def _thumb(self) -> UIButton:
        assert self._bar.sliding_button
        return self._bar.sliding_button

    @property
    def _travel(self) -> float:
        return max(1, self._bar.rect.h - self._thumb.rect.h)

    def _on_track(self, point: Point) -> tuple[int, int]:
        """A drag goes on however far the mouse strays from the bar."""
        track = self._bar.rect
        y = round((point[1] - self._top) * self._scale)
        return int(track.centerx), int(max(0, min(track.h - 1, y)))

    def _report(self, scroller: Scroller) -> None:
        scroller.offset = scroller.hidden_height * self._bar.scroll_position / self._travel

    def _follow(self, scroller: Scroller, hovered: bool) -> None:
        bar, thumb, room = self._bar, self._thumb, scroller.rect.h
        if not thumb.held:
            share = min(1, max(room / scroller.height, _SHORTEST_THUMB / room))
            if share != bar.visible_percentage:
                bar.set_visible_percentage(share)
                thumb.rebuild()  # or its ends would be square for a while
                thumb.hovered = False
            top = round(self._travel * scroller.offset / scroller.hidden_height)
            bar.set_scroll_from_start_percentage((top + 0.5) / bar.rect.h)
            self._adapter.hover(pygame.Rect(thumb.rect).center if hovered else None)
        self._adapter.refresh()
