"""A background that is costly to paint and seldom changes."""

from collections.abc import Callable

import pygame

from .canvas import Canvas

# A cache key that holds everything a picture depends on, and the function that paints it.
Painter = tuple[object, Callable[[], None]]


class BackgroundCache:
    def __init__(self) -> None:
        self._state: object = None
        self._copy = pygame.Surface((0, 0))
        self._cached = False
        self._dirty_rects: list[pygame.Rect] = []

    def draw(self, canvas: Canvas, state: object, paint: Callable[[], None]) -> None:
        """Paint the whole canvas or, if `state` is unchanged, restore only the dirty rectangles."""
        surface = canvas.surface
        same, self._state = state == self._state, state
        if same and self._cached:
            # Many small blits are slow, so one that lies inside the last is skipped.
            done = pygame.Rect()
            for rect in self._dirty_rects:
                if not done.contains(rect):
                    done = rect.clip(surface.get_rect())
                    surface.blit(self._copy, done, done)
        else:
            paint()
            # Copy only on a state's second frame, so that an animation doesn't pay for copies.
            self._cached = same
            if same:
                if self._copy.size != surface.size:
                    self._copy = pygame.Surface(surface.size, 0, surface)
                self._copy.blit(surface)
        self._dirty_rects = canvas.touched = []
