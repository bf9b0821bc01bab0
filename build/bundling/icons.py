"""The game's icon in each platform's format, and on the installer's pages."""

from io import BytesIO
from pathlib import Path

import pygame
from PIL import Image

from presi_desktop.scenes.art.emblems import app_icon, icon_png
from presi_desktop.scenes.art.felt import backdrop

_FORMATS = {"win32": ".ico", "darwin": ".icns"}
_SIZES = {
    ".ico": (256, 128, 64, 48, 32, 24, 16),
    ".icns": (1024, 512, 256, 128, 64, 32),
    ".png": (256,),
}
_INSTALLER_SIDE = (164, 314)  # NSIS's space for a picture, at 100%


def write_icon(folder: Path, platform: str) -> Path:
    """Each size is drawn from the vectors, which is sharper than shrinking the largest."""
    path = folder / f"Presi{_FORMATS.get(platform, '.png')}"
    largest, *others = (Image.open(BytesIO(icon_png(size))) for size in _SIZES[path.suffix])
    largest.save(path, append_images=others, sizes=[image.size for image in (largest, *others)])
    return path


def write_installer_pictures(folder: Path) -> None:
    """The icon on the game's felt, at each scale that installer.nsi chooses from."""
    for percent in (100, 150, 200):
        width, height = (side * percent // 100 for side in _INSTALLER_SIDE)
        picture = pygame.Surface((width, height), depth=24)  # NSIS shows no other depth reliably.
        picture.blit(backdrop((width, height)))
        icon = app_icon(width * 3 // 4)
        picture.blit(icon, icon.get_rect(center=(width // 2, height * 2 // 5)))
        pygame.image.save(picture, folder / f"side-{percent}.bmp")
