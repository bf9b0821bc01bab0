"""Loads assets/gui_theme.json, whose lengths are points and whose colours are named in ui.theme."""

import copy
import json
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import pygame
from pygame_gui.core import BlockingThreadedResourceLoader, UIAppearanceTheme
from pygame_gui.core.interfaces.appearance_theme_interface import FontThemeInfo
from pygame_gui.core.surface_cache import SurfaceCache
from pygame_gui.core.ui_font_dictionary import UIFontDictionary
from pygame_gui.core.utility import restore_premul_col

from .. import shapes
from .. import theme as palette
from .font import ElementFont

_LENGTHS = ("border_width", "padding", "shape_corner_radius", "text_horiz_alignment_padding")


class Theme(UIAppearanceTheme):
    """Lengths are scaled as they are looked up, so resizing the window loads nothing again."""

    scale = 1.0

    def get_misc_data(self, misc_data_id: str, combined_element_ids: list[str]) -> Any:
        value = super().get_misc_data(misc_data_id, combined_element_ids)
        if misc_data_id not in _LENGTHS:
            return value
        if isinstance(value, dict):  # a border, which is loaded as four sides
            return {side: self._pixels(int(points)) for side, points in value.items()}
        return ",".join(str(self._pixels(int(points))) for points in value.split(","))

    def get_font_info(self, combined_element_ids: list[str]) -> FontThemeInfo:
        info = super().get_font_info(combined_element_ids)
        return {**info, "size": self._pixels(info["size"])}

    def get_font(self, combined_element_ids: list[str]) -> ElementFont:
        info = self.get_font_info(combined_element_ids)
        return ElementFont(info["size"], info["bold"])

    def _load_default_theme_file(self) -> None:
        """pygame-gui's own theme has more specific blocks, which would win over the game's."""

    def _pixels(self, points: int) -> int:
        return points and max(1, round(points * self.scale))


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


class _ImmediateLoader(BlockingThreadedResourceLoader):
    """With a loader that has started, pygame-gui opens each font at once and needs no threads."""

    def started(self) -> bool:
        return True


LOADER = _ImmediateLoader()  # type: ignore[no-untyped-call]


@lru_cache(maxsize=2)
def theme_for(scale: float, high_contrast: bool) -> Theme:
    theme = copy.copy(_load(high_contrast))
    theme.scale = scale
    return theme


@cache
def _load(high_contrast: bool) -> Theme:
    blocks = json.loads((files("presi_desktop") / "assets" / "gui_theme.json").read_bytes())
    for block in blocks.values():
        for part, name in block.get("colours", {}).items():
            colour = getattr(palette, name)
            block["colours"][part] = palette.shown(colour, high_contrast)
    pygame.font.init()
    theme = Theme(LOADER, "en")
    theme.font_dict = _Fonts(LOADER, "en")
    theme.shape_cache = _Boxes()  # type: ignore[no-untyped-call]
    theme.load_theme(blocks)
    return theme
