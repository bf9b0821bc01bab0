"""Every screen, as single pictures and on contact sheets."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from PIL import Image, ImageDraw

from .hidden_app import Player, screenshot, walks

_ACROSS, _DOWN = 3, 4
_CELL_WIDTH, _GAP, _CAPTION = 640, 10, 24
# The walk stops at every move of a round, under one name. These few show its course.
_REPEATS_KEPT = (1, 4, 12)


def draw_sheets(player: Player, folder: Path, only: tuple[str, ...] = ()) -> list[Path]:
    """Fill `folder` with the screens whose names start with one of `only`. Returns the sheets."""
    folder.mkdir(parents=True, exist_ok=True)
    for stale in folder.glob("*.png"):
        stale.unlink()
    cells = []
    for name in _stops(player):
        if not only or name.startswith(only):
            if not name.endswith("notice"):  # No time passes on the walk, so they would pile up.
                player.stack.notices.waiting.clear()
            picture = screenshot(player)
            picture.save(folder / f"{name}.png", compress_level=1)
            height = _CELL_WIDTH * picture.height // picture.width
            cells.append((name, picture.resize((_CELL_WIDTH, height), reducing_gap=2)))
    sheets: list[Path] = []
    for first in range(0, len(cells), _ACROSS * _DOWN):
        sheets.append(folder / f"_sheet{len(sheets) + 1}.png")
        _lay_out(cells[first : first + _ACROSS * _DOWN]).save(sheets[-1], compress_level=1)
    return sheets


def _stops(player: Player) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for name in chain(walks.tour(player), walks.extremes(player)):
        seen[name] += 1
        if seen[name] in _REPEATS_KEPT:
            yield name if seen[name] == 1 else f"{name}-{seen[name]}"


def _lay_out(cells: Sequence[tuple[str, Image.Image]]) -> Image.Image:
    width, height = _CELL_WIDTH + _GAP, cells[0][1].height + _CAPTION + _GAP
    size = _ACROSS * width + _GAP, math.ceil(len(cells) / _ACROSS) * height + _GAP
    sheet = Image.new("RGB", size, "#3a3f44")
    pen = ImageDraw.Draw(sheet)
    for index, (name, picture) in enumerate(cells):
        row, column = divmod(index, _ACROSS)
        x, y = _GAP + column * width, _GAP + row * height
        pen.text((x, y), name, "white", font_size=16)
        sheet.paste(picture, (x, y + _CAPTION))
    return sheet
