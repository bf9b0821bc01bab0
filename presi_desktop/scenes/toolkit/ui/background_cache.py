"""A background that is costly to paint and seldom changes."""

from collections.abc import Callable, Iterable, Sequence

import pygame

from .canvas import Canvas

# A cache key that holds everything a picture depends on, and the function that paints it.
Painter = tuple[object, Callable[[], None]]


class BackgroundCache:
    """A base picture and the parts that are painted on it. Only those that change are repainted."""

    def __init__(self) -> None:
        self._base = self._copy = pygame.Surface((0, 0))
        self._generation = -1
        self._states: list[object] = []
        self._areas: list[pygame.Rect] = []
        self._drawn_over: list[pygame.Rect] = []  # by the rest of the last frame

    def draw(
        self, canvas: Canvas, base: pygame.Surface, generation: int, parts: Sequence[Painter]
    ) -> None:
        """A new `generation` means that the canvas no longer holds the last frame."""
        surface, states = canvas.surface, [state for state, _paint in parts]
        clip = surface.get_clip()
        if base is self._base and generation == self._generation and len(parts) == len(self._areas):
            under = self._copy if parts else base
            drawn_over = merged(each.clip(surface.get_rect()) for each in self._drawn_over)
            surface.blits([(under, each, each) for each in drawn_over], False)
            changed = []
            surface.set_clip(pygame.Rect())  # A part is painted unseen, to learn where it goes.
            for index, (state, paint) in enumerate(parts):
                if state != self._states[index]:
                    old, self._areas[index] = self._areas[index], _area_of(canvas, paint)
                    changed.append(_union([old, self._areas[index]]))
            canvas.repainted = [*drawn_over, *changed]
        else:
            surface.blit(base)
            self._areas = [_area_of(canvas, paint) for _state, paint in parts]
            if parts:
                if self._copy.size != surface.size:
                    self._copy = pygame.Surface(surface.size, 0, surface)
                self._copy.blit(surface)
            changed = []
        for rect in changed:
            surface.set_clip(rect)
            surface.blit(base, rect, rect)
            for index in rect.collidelistall(self._areas):
                parts[index][1]()
            self._copy.blit(surface, rect, rect)
        surface.set_clip(clip)
        self._base, self._generation, self._states = base, generation, states
        self._drawn_over = canvas.touched = []


def merged(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Fewer rectangles that cover the same pixels and some more. No two overlap."""
    apart: list[pygame.Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(apart)) >= 0:
            rect = rect.union(apart.pop(index))
        apart.append(rect)
    return apart


def _area_of(canvas: Canvas, paint: Callable[[], None]) -> pygame.Rect:
    """Paint a part, and return where it went."""
    canvas.touched = []
    paint()
    return _union(canvas.touched).clip(canvas.surface.get_rect())


def _union(rects: list[pygame.Rect]) -> pygame.Rect:
    first, *others = [rect for rect in rects if rect] or [pygame.Rect()]
    return first.unionall(others)
