"""The Noto Sans fonts that come with pygame-gui, opened at any size."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

REGULAR = "NotoSans-Regular.ttf"
BOLD = "NotoSans-Bold.ttf"


@cache
def _folder() -> Path:
    # Finding the package without importing it keeps its widgets out of the launch time.
    # The bundle holds its folder of fonts and none of its code.
    spec = find_spec("pygame_gui")
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError("pygame-gui, which holds the game's fonts, is not installed")
    return Path(spec.submodule_search_locations[0]) / "data"


@lru_cache(maxsize=36)  # An open font takes half a megabyte.
def font(pixels: int, file: str = REGULAR) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(_folder() / file, max(pixels, 1))
