"""The curtain that covers the cards while the screen changes hands."""

from functools import lru_cache

import pygame
from pygame import FRect

from presi_desktop.wording import _

from ..stage.layout import Layout
from ..stage.tween import ease_in_out
from ..ui import theme
from ..ui.canvas import centred
from ..ui.form import Callback
from ..ui.labels import draw_label
from ..ui.layout import FILL, Font, Height, Space, align, line_height, pad, rows, text_rows
from ..ui.widgets import Look, Ui

# Longer than any double-click, so that the click that ended one turn can't begin the next.
ARMED_AFTER = 0.7
_SLIDE = 0.3
_TRIM = 5
_BUTTON_WIDTH = 380
_FOLD = ("#3d0a12", "#6d1420", "#8a1d2a", "#741622", "#4a0c15")


@lru_cache(maxsize=2)
def _velvet(size: tuple[int, int]) -> pygame.Surface:
    columns = len(_FOLD) * max(4, 3 * size[0] // size[1])
    folds = pygame.Surface((columns, 3), depth=32)
    for x in range(columns):
        colour = pygame.Color(_FOLD[x % len(_FOLD)])
        for y, shade in enumerate((0.35, 0.0, 0.3)):
            folds.set_at((x, y), colour.lerp("black", shade))
    return pygame.transform.smoothscale(folds, size)


class Curtain:
    def __init__(self) -> None:
        self.seat: int | None = None  # the seat that it waits for; None while it is up
        self._age = _SLIDE

    @property
    def lifting(self) -> bool:
        return self.seat is None and self._age < _SLIDE

    @property
    def armed(self) -> bool:
        return self.seat is not None and self._age >= ARMED_AFTER

    def wait_for(self, seat: int | None) -> None:
        if seat != self.seat:
            self.seat, self._age = seat, 0.0

    def update(self, seconds: float) -> bool:
        moving = self._age < (_SLIDE if self.seat is None else ARMED_AFTER)
        self._age += seconds
        return moving

    def draw(
        self, ui: Ui, layout: Layout, name: str, reason: str, lift: Callback, slides: bool
    ) -> None:
        closed = ease_in_out(self._age / _SLIDE) if slides else 1
        closed = closed if self.seat is not None else 1 - closed
        if not closed:
            return
        height = layout.height - layout.bar.top + Space.M
        rect = FRect(0, layout.height - height * closed, ui.area.w, height)
        ui.picture(_velvet(ui.pixels(rect).size), rect.center)
        ui.box(centred(rect.midtop, rect.w, _TRIM), theme.GOLD, 2)
        if self.seat is None:
            return
        room = pad(align(rect, layout.width, anchor="midleft"), Space.XL, 0)
        words = line_height(Font.DISPLAY) + line_height(Font.BODY)
        _above, message, button, _below = rows(room, FILL, words, Height.LARGE, FILL, gap=Space.XL)
        title, note = text_rows(message, Font.DISPLAY, Font.BODY)
        heading = _("Pass the screen to {name}").format(name=name)
        draw_label(ui, title, heading, Font.DISPLAY, bold=True, anchor="center")
        draw_label(ui, note, reason, Font.BODY, "#f1d5d0", anchor="center")
        label = _("I am {name}: show my cards").format(name=name)
        action = lift if self.armed else None
        button = align(button, _BUTTON_WIDTH)
        ui.button("lift", button, label, action, Look.PRIMARY, icon="eye", default=True)
