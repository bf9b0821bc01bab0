"""The curtain that covers the cards whenever nobody at a shared screen is looking at theirs."""

from functools import lru_cache

import pygame
from pygame import FRect

from ..stage.layout import Layout
from ..stage.tween import ease_in_out
from ..ui import theme
from ..ui.canvas import Canvas, centred
from ..ui.layout import Space

# Longer than any double-click, so that the click that ended one turn can't begin the next.
ARMED_AFTER = 0.7
_SLIDE = 0.3
_TRIM = 5
_FOLD = ("#3d0a12", "#6d1420", "#8a1d2a", "#741622", "#4a0c15")


@lru_cache(maxsize=1)
def _velvet(size: tuple[int, int]) -> pygame.Surface:
    columns = len(_FOLD) * max(4, 3 * size[0] // size[1])
    folds = pygame.Surface((columns, 3), depth=32)
    for x in range(columns):
        colour = pygame.Color(_FOLD[x % len(_FOLD)])
        for y, shade in enumerate((0.35, 0.0, 0.3)):
            folds.set_at((x, y), colour.lerp("black", shade))
    return pygame.transform.smoothscale(folds, size)


def curtain_area(layout: Layout) -> FRect:
    top = layout.bar.top - Space.M
    return FRect(0, top, layout.width, layout.height - top)


class Curtain:
    def __init__(self) -> None:
        self.down = False
        self.seat: int | None = None  # the seat that it waits for
        self._slid = _SLIDE
        self._waited = 0.0

    @property
    def lifting(self) -> bool:
        return not self.down and self._slid < _SLIDE

    @property
    def armed(self) -> bool:
        return self.seat is not None and self._waited >= ARMED_AFTER

    def move(self, down: bool) -> None:
        if down != self.down:
            self.down, self._slid = down, 0.0

    def settle(self) -> None:
        self._slid = _SLIDE

    def wait_for(self, seat: int | None) -> None:
        if seat != self.seat:
            self.seat, self._waited = seat, 0.0

    def update(self, seconds: float) -> bool:
        moving = self._slid < _SLIDE or (self.seat is not None and not self.armed)
        self._slid += seconds
        self._waited += seconds
        return moving

    def draw(self, canvas: Canvas, layout: Layout, slides: bool) -> None:
        closed = ease_in_out(self._slid / _SLIDE) if slides else 1
        if closed := closed if self.down else 1 - closed:
            rect = curtain_area(layout)
            rect.update(0, rect.bottom - rect.h * closed, canvas.area.w, rect.h)
            canvas.picture(_velvet(canvas.pixels(rect).size), rect.center)
            canvas.box(centred(rect.midtop, rect.w, _TRIM), theme.GOLD, 2)
