"""Loads assets/gui_theme.json, whose lengths are points and whose colours are named in ui.theme."""

import json
from functools import lru_cache
from importlib.resources import files
from typing import Any

import pygame
from pygame_gui.core import BlockingThreadedResourceLoader, UIAppearanceTheme
from pygame_gui.core.surface_cache import SurfaceCache
from pygame_gui.core.ui_font_dictionary import UIFontDictionary
from pygame_gui.core.utility import restore_premul_col

from .. import shapes
from .. import theme as colours
from .font import ElementFont

_COLOURS = ("_bg", "_border", "_text")
_LENGTHS = ("_height", "_radius", "_width", "padding", "size")


class Theme(UIAppearanceTheme):
    def __init__(self, blocks: dict[str, Any]) -> None:
        pygame.font.init()
        self._blocks = blocks
        # It is never started, since `ElementFont` takes the place of the fonts that it would load.
        self.loader = BlockingThreadedResourceLoader()
        super().__init__(self.loader, "en")
        self.font_dict = _Fonts(self.loader, "en")
        self.shape_cache = _Boxes()

    def load_theme(self, file_path: object) -> None:
        """In place of pygame-gui's default theme, whose more specific blocks would win."""
        super().load_theme(self._blocks)

    def get_font(self, combined_element_ids: list[str]) -> ElementFont:
        info = self.get_font_info(combined_element_ids)
        return ElementFont(info["size"], info["bold"])


class _Fonts(UIFontDictionary):
    """Where a text box gets its font."""

    def find_font(  # type: ignore[override]
        self, font_size: int, font_name: str, bold: bool = False, **_style: object
    ) -> ElementFont:
        return ElementFont(font_size, bold)


class _Boxes(SurfaceCache):
    """A shape cache that never misses, because it draws each box as the game's buttons are drawn.

    On a miss pygame-gui would draw the whole box at four times its size, too slowly for a large
    window.
    """

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.cache_surfaces.clear()  # 4 MB that nothing would be stored in

    @staticmethod
    def build_cache_id(
        shape: str,
        size: tuple[int, int],
        shadow_width: int,
        border_widths: dict[str, int],
        border_colour: pygame.Color,
        bg_colour: pygame.Color,
        corner_radius: list[int] | None = None,
    ) -> str:
        thickness = border_widths["left"]
        fill, border = (restore_premul_col(colour).hex for colour in (bg_colour, border_colour))
        radius = corner_radius[0] if corner_radius else 0
        return json.dumps([size, radius, fill, border if thickness else None, thickness])

    def find_surface_in_cache(self, lookup_id: str) -> pygame.Surface:
        (width, height), *style = json.loads(lookup_id)
        return shapes.box((width, height), *style).premul_alpha()


@lru_cache(maxsize=4)
def theme_for(scale: float, high_contrast: bool, on_paper: bool) -> Theme:
    palette = colours.ON_PAPER if on_paper else colours.ON_FELT
    palette = colours.HIGH_CONTRAST if high_contrast else palette
    blocks = json.loads((files("presi_desktop") / "assets" / "gui_theme.json").read_bytes())
    for part in (part for block in blocks.values() for part in block.values()):
        for key, value in part.items():
            if key.endswith(_LENGTHS):
                part[key] = ",".join(str(_pixels(int(n), scale)) for n in value.split(","))
            elif key.endswith(_COLOURS):
                shown = palette.fill if key.endswith("_bg") else palette.ink
                part[key] = shown(getattr(colours, value))
    return Theme(blocks)


def _pixels(points: int, scale: float) -> int:
    return points and max(1, round(points * scale))
