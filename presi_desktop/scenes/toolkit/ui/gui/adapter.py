"""Puts a pygame-gui element under the form's control: it sees only the input that it is handed."""

import i18n
import pygame
import pygame_gui

from ..canvas import Canvas
from .theme import Theme, theme_for

_NOWHERE = (-1, -1)
_REPORTS = [kind for name, kind in vars(pygame_gui).items() if name.startswith("UI_")]


class Adapter(pygame_gui.UIManager):
    """The manager of a single element. Coordinates are pixels from the element's own corner.

    With one manager each, elements are drawn in the scene's own order and under its clipping, and
    scroll without being rebuilt. They share a theme, which is the costly part of a manager.
    """

    def __init__(
        self, size: tuple[int, int], canvas: Canvas | None = None, on_paper: bool = False
    ) -> None:
        """Only an element that is drawn needs a canvas."""
        scale, high_contrast = (canvas.scale, canvas.high_contrast) if canvas else (1, False)
        self._theme = theme_for(scale, high_contrast, on_paper)
        self._pointer, self._picture = _NOWHERE, pygame.Surface(size, pygame.SRCALPHA)
        super().__init__(size, enable_live_theme_updates=False, resource_loader=self._theme.loader)
        # pygame-gui looks every text up as a translation key. With no catalogues, it finds none.
        i18n.load_path.clear()
        # Elements report through pygame's queue, a frame late. The form reads their state instead.
        pygame.event.set_blocked([pygame.USEREVENT, *_REPORTS])

    def create_new_theme(self, theme_path: object = None) -> Theme:
        return self._theme

    def calculate_scaled_mouse_position(self, position: object) -> tuple[int, int]:
        """The mouse is wherever `refresh` last put it."""
        return self._pointer

    def refresh(self, pointer: tuple[int, int] | None = None) -> None:
        """Bring the element's picture up to date. No time passes, so nothing blinks or fades."""
        self._pointer = pointer or _NOWHERE
        self.update(0)
        self._picture.fill(0)
        self.draw_ui(self._picture)

    def draw(self, canvas: Canvas, corner: tuple[int, int]) -> None:
        canvas.blit_premultiplied(self._picture, self._picture.get_rect(topleft=corner))
