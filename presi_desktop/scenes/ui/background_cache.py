"""A background that is costly to paint and seldom changes."""

from collections.abc import Callable

import pygame

from .canvas import Canvas

# All that decides how a picture looks, and the function that paints it.
Painter = tuple[object, Callable[[], None]]


class BackgroundCache:
    def __init__(self) -> None:
        self._state: object = None
        self._copy = pygame.Surface((0, 0))
        self._kept = False
        self._covered: list[pygame.Rect] = []

    def draw(self, canvas: Canvas, state: object, paint: Callable[[], None]) -> None:
        """Paint the whole canvas or, if `state` is as it was, only undo what was drawn on top."""
        surface = canvas.surface
        same, self._state = state == self._state, state
        if same and self._kept:
            # Copying parts is slow for its area, so it pays only for the few that a frame covers.
            done = pygame.Rect()
            for rect in self._covered:
                if not done.contains(rect):
                    done = rect.clip(surface.get_rect())
                    surface.blit(self._copy, done, done)
        else:
            paint()
            # A state is kept once it has lasted, or a change in every frame would cost a copy too.
            self._kept = same
            if same:
                if self._copy.size != surface.size:
                    self._copy = pygame.Surface(surface.size, 0, surface)
                self._copy.blit(surface)
        self._covered = canvas.touched = []
