"""The felt behind the menus, and the card table in its dark room."""

from collections.abc import Collection
from functools import lru_cache
from math import hypot, sqrt
from random import Random

import pygame
from pygame import Rect, Surface

from .page_pictures import page_picture
from .rail import draw_rail
from .svg import mix

# Each felt's colour in the middle, and at the edge.
_CLOTHS = {
    "green": ("#1f7a52", "#0a3d2b"),
    "blue": ("#236698", "#0d2c4d"),
    "red": ("#922c38", "#43111b"),
    "slate": ("#4d5c68", "#1f2932"),
    "black": ("#0d1512", "#040706"),  # for high contrast
    "revolt": ("#a3302a", "#420d0e"),
    "violet": ("#5d3a9c", "#221243"),
    "dark_red": ("#3d0706", "#140202"),
    # The tables of the career
    "kitchen": ("#8a6238", "#452b14"),
    "garden": ("#4c8034", "#1f3f16"),
    "beach": ("#12787f", "#074048"),
    "campus": ("#3c5f92", "#172744"),
    "cantina": ("#a9542a", "#54210e"),
    "train": ("#6f2748", "#300d20"),
    "castle": ("#5d6459", "#272c26"),
    "cabin": ("#4a7c94", "#1b3848"),
    "barge": ("#21685c", "#0b302c"),
    "hall": ("#283f8f", "#0f1844"),
    "tower": ("#33363f", "#121318"),
    "palace": ("#58308a", "#24103f"),
}
# What a revolution turns a felt into, where that is not the colour called "revolt".
_IN_REVOLUTION = {"red": "violet", "train": "violet", "black": "dark_red"}
_ROOM = ("#8a5a2e", "#1c1009")  # walnut, under a lamp
_PLAIN_ROOM = ("#16110d", "#050403")
_OWN_ROOMS = {
    "black": _PLAIN_ROOM,
    "dark_red": _PLAIN_ROOM,
    "kitchen": ("#54493a", "#231c14"),
    "garden": ("#33432a", "#101a0d"),
    "beach": ("#6b5a3c", "#2b2314"),
    "campus": ("#4a2c26", "#1b0e0b"),
    "cantina": ("#4d3a1c", "#1c1306"),
    "train": ("#1b2244", "#070919"),
    "castle": ("#383a3e", "#121315"),
    "cabin": ("#4a3320", "#1a1008"),
    "barge": ("#1a3a4a", "#07141c"),
    "hall": ("#453a33", "#18130f"),
    "tower": ("#3c1f4d", "#0c0819"),
    "palace": ("#5a4318", "#1e1405"),
}
_TILE = 256
# The lighting is computed at this size and scaled up. The grain hides the scaling.
_LIGHT = (640, 360)


def cloth_colour(felt: str) -> str:
    return _CLOTHS[felt][0]


def in_revolution(felt: str) -> str:
    return _IN_REVOLUTION.get(felt, "revolt")


@page_picture(1)
def backdrop(size: tuple[int, int], felt: str = "green") -> Surface:
    lit, dim = _CLOTHS[felt]
    return _lit_cloth(size, mix(lit, dim, 0.42), mix(dim, "#0a0604", 0.4), grain=6)


_Area = tuple[int, int, int, int]
_tables: dict[tuple[tuple[int, int], _Area, str], Surface] = {}  # the last three


def table(size: tuple[int, int], area: _Area, felt: str = "green") -> Surface:
    """The background at `size`, with a table that fills `area`, rail included."""
    key = (size, area, felt)
    _tables[key] = _tables.pop(key) if key in _tables else _draw_table(*key)
    for old in list(_tables)[:-3]:
        del _tables[old]
    return _tables[key]


def drop_other_felts(in_use: Collection[Surface]) -> None:
    """Each is as large as the window."""
    for key in [key for key, picture in _tables.items() if picture not in in_use]:
        del _tables[key]


def _draw_table(size: tuple[int, int], area: _Area, felt: str) -> Surface:
    lit, dim = _CLOTHS[felt]
    surface = _lit_cloth(size, *_OWN_ROOMS.get(felt, _ROOM), grain=3)
    _draw_boards(surface)
    outer = Rect(area)
    short = min(outer.size)
    if short < 16:
        return surface
    rail = max(round(short * 0.058), 4)
    radius = int(short * 0.46)
    # The cloth's stepped edge lies under the middle of the rail.
    cloth = outer.inflate(-rail, -rail)
    _blit_rounded(
        surface, _lit_cloth(cloth.size, lit, dim, grain=8), cloth, radius - rail // 2, rail // 4
    )
    draw_rail(surface, outer, radius, rail)
    return surface


def _draw_boards(surface: Surface) -> None:
    """The joints of the wooden panelling."""
    board, joint = max(surface.height // 9, 8), max(surface.height // 400, 1)
    for x in range(surface.width // 2 % board - board // 2, surface.width, board):
        for offset, change, blend in ((0, 9, pygame.BLEND_SUB), (joint, 4, pygame.BLEND_ADD)):
            strip = Rect(x + offset, 0, joint, surface.height).clip(surface.get_rect())
            surface.fill((change, change * 3 // 4, change // 2), strip, blend)


def _blit_rounded(surface: Surface, cloth: Surface, where: Rect, radius: int, step: int) -> None:
    """Blit `cloth` with rounded corners, in strips, which is much cheaper than masking it."""
    for top in range(0, where.height, step):
        middle = top + step / 2
        rise = min(max(radius - middle, middle - (where.height - radius), 0), radius)
        inset = round(radius - sqrt(radius**2 - rise**2))
        strip = Rect(inset, top, where.width - 2 * inset, step)
        surface.blit(cloth, strip.move(where.topleft), strip)


def _lit_cloth(size: tuple[int, int], centre: str, edge: str, grain: int) -> Surface:
    """Cloth that is brightest in the middle, with noise of `grain` levels of brightness."""
    offset = pygame.Color(grain // 2, grain // 2, grain // 2, 0)
    near, far = pygame.Color(centre) - offset, pygame.Color(edge) - offset
    falloff = pygame.image.frombytes(_falloff(), _LIGHT, "P")
    falloff.set_palette([near.lerp(far, level / 255) for level in range(256)])
    light = Surface(_LIGHT, 0, 32)
    light.blit(falloff, (0, 0))
    surface = pygame.transform.scale(light, (max(size[0], 1), max(size[1], 1)))
    _add_grain(surface, grain)
    return surface


@lru_cache(maxsize=1)
def _falloff() -> bytes:
    """Each point's distance from the lamp, dithered so that close colours don't band."""
    dither = 12
    coarse = Surface((41, 25), 0, 32)
    for y in range(25):
        for x in range(41):
            away = min(hypot((x - 20) / 20, (y - 11.5) / 13) / 1.35, 1)
            coarse.set_at((x, y), [round((255 - dither) * away * away * (3 - 2 * away))] * 3)
    fine = pygame.transform.smoothscale(coarse, _LIGHT)
    _add_grain(fine, dither)
    return pygame.image.tobytes(fine, "RGB")[::3]


def _add_grain(surface: Surface, strength: int) -> None:
    tile = _grain(strength)
    for y in range(0, surface.height, _TILE):
        for x in range(0, surface.width, _TILE):
            surface.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=4)
def _grain(strength: int) -> Surface:
    noise = pygame.image.frombytes(Random(strength).randbytes(_TILE**2), (_TILE, _TILE), "P")
    noise.set_palette([(level * (strength + 1) // 256,) * 3 for level in range(256)])
    tile = Surface((_TILE, _TILE), 0, 32)
    tile.blit(noise, (0, 0))
    return tile
