"""The game's icon as a file, for menus and installers."""

from io import BytesIO

import pygame

from .emblems import app_icon


def icon_png(size: int) -> bytes:
    file = BytesIO()
    pygame.image.save(app_icon(size), file, "png")
    return file.getvalue()
