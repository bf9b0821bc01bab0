"""Puts a pygame-gui element under the form's control: it sees only the input that it is handed."""

from collections.abc import Iterator
from contextlib import contextmanager

import i18n
import pygame
import pygame_gui

from ..canvas import Canvas
from .theme import LOADER, Theme, theme_for

_NOWHERE = (-1, -1)
_POSTED = [
    pygame.USEREVENT,
    *(kind for name, kind in vars(pygame_gui).items() if name.startswith("UI_")),
]


class Adapter(pygame_gui.UIManager):
    """The manager of a single element. Coordinates are pixels from the element's own corner.

    With one manager each, elements are drawn in the scene's own order and under its clipping, and
    scroll without being rebuilt. They share a theme, which is the costly part of a manager.
    """

    def __init__(self, canvas: Canvas, size: tuple[int, int]) -> None:
        self.theme = theme_for(canvas.scale, canvas.high_contrast)
        super().__init__(size, enable_live_theme_updates=False, resource_loader=LOADER)
        self.mouse_position = _NOWHERE
        # pygame-gui looks every text up as a translation key. With no catalogues, it finds none.
        i18n.load_path.clear()

    def create_new_theme(self, theme_path: object = None) -> Theme:
        return self.theme

    def hover(self, at: tuple[int, int] | None) -> None:
        self.mouse_position = at or _NOWHERE

    def send(self, kind: int, **fields: object) -> None:
        with _without_posted_events():
            self.process_events(pygame.Event(kind, fields))

    def refresh(self) -> None:
        """Bring the element's pictures up to date. No time passes, so nothing blinks or fades."""
        with _without_posted_events():
            self.update(0)

    def draw(self, canvas: Canvas, corner: tuple[int, int]) -> None:
        for image, rect, *_ in self.ui_group.visible:
            if image.width:
                canvas.blit_premultiplied(image, image.get_rect(topleft=rect.topleft).move(corner))

    def set_text_hovered(self, hovering_text_input: bool) -> None:
        """The window sets the mouse cursor, since an element may go while it is hovered."""

    def _update_mouse_position(self) -> None:
        """The position comes from `hover`, and not from the real mouse."""


@contextmanager
def _without_posted_events() -> Iterator[None]:
    """Elements report through pygame's queue, a frame late. The form reads their state instead."""
    yield
    pygame.event.clear(_POSTED, pump=False)
