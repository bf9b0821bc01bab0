"""The game's icon in each platform's format."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from presi_desktop.scenes.art.icon_file import icon_png

_FORMATS = {"win32": ".ico", "darwin": ".icns"}
_SIZES = {
    ".ico": (256, 128, 64, 48, 32, 24, 16),
    ".icns": (1024, 512, 256, 128, 64, 32),
    ".png": (256,),
}


def write_icon(folder: Path, platform: str) -> Path:
    """Each size is drawn from the vectors, which is sharper than shrinking the largest."""
    path = folder / f"Presi{_FORMATS.get(platform, '.png')}"
    largest, *others = (Image.open(BytesIO(icon_png(size))) for size in _SIZES[path.suffix])
    largest.save(path, append_images=others, sizes=[image.size for image in (largest, *others)])
    return path
