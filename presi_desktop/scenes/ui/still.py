"""A part of the picture that is costly to paint and seldom changes."""

from collections.abc import Callable

import pygame


class Still:
    def __init__(self) -> None:
        self._state: object = None
        self._copy: pygame.Surface | None = None
        self._kept = False

    def draw(self, surface: pygame.Surface, state: object, paint: Callable[[], None]) -> None:
        """Paint all of `surface`, or copy the last painting if `state` is what it was then."""
        same, self._state = state == self._state, state
        if same and self._kept and self._copy:
            surface.blit(self._copy)
            return
        paint()
        # A state is kept only once it has lasted, or a change in every frame would cost a copy too.
        self._kept = same
        if same:
            if self._copy is None or self._copy.size != surface.size:
                self._copy = pygame.Surface(surface.size, 0, surface)
            self._copy.blit(surface)
