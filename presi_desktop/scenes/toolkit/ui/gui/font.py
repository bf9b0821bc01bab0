"""The game's text rendering as a pygame-gui font, so elements get its fallback and shaping."""

import pygame
from pygame_gui.core.interfaces import IGUIFontInterface

from .. import text_rendering
from ..fonts import Weight, main_font


class ElementFont(IGUIFontInterface):
    # pygame-gui sets these on every font. Nothing in the theme is underlined.
    underline = False
    underline_adjustment = 0.0

    def __init__(self, pixels: int, bold: bool) -> None:
        self._pixels, self._weight = pixels, Weight(bold)
        main = main_font(pixels, self._weight)
        self._ascent, self._height = main.get_ascent(), main.get_height()

    def size(self, text: str) -> tuple[int, int]:
        return text_rendering.measure(text, self._pixels, self._weight), self._height

    def get_rect(self, text: str) -> pygame.Rect:
        return pygame.Rect((0, self._ascent), self.size(text))

    def get_metrics(self, text: str) -> list[pygame.Rect]:
        """A text entry refuses any character that has no metrics, so all have some."""
        return [pygame.Rect()] * len(text)

    def get_point_size(self) -> int:
        return self._pixels

    def get_padding_height(self) -> int:
        """pygame-gui centres a line on (ascent + padding) / 2, which this makes its middle."""
        return self._height - self._ascent

    def get_direction(self) -> int:
        return pygame.DIRECTION_LTR

    def render_premul(self, text: str, text_color: pygame.Color) -> pygame.Surface:
        line = text_rendering.render(text, self._pixels, text_color.hex, self._weight)
        return line.premul_alpha() if line.width else line

    def render_premul_to(
        self,
        text: str,
        text_colour: pygame.Color,
        surf_size: tuple[int, int],
        surf_position: tuple[int, int],
    ) -> pygame.Surface:
        line = self.render_premul(text, text_colour)
        x, baseline = surf_position
        top = baseline - self._ascent - (line.height - self._height) // 2
        surface = pygame.Surface(surf_size, pygame.SRCALPHA)
        surface.blit(line, (x, top), special_flags=pygame.BLEND_PREMULTIPLIED)
        return surface
