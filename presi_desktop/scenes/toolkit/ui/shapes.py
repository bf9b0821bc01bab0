"""Smooth rounded boxes and their shadows, stretched from one small tile."""

from functools import lru_cache

import pygame

_LARGE_CORNER = 48  # pixels. So gentle a curve is smooth with fewer samples.


@lru_cache(maxsize=80)
def box(
    size: tuple[int, int], radius: int, fill: str | None, border: str | None, thickness: int
) -> pygame.Surface:
    radius = max(1, min(radius, size[0] // 2, size[1] // 2))
    corner = max(radius, thickness)
    return _stretch(_tile(corner, radius, fill, border, thickness), corner, size)


@lru_cache(maxsize=6)
def halo(size: tuple[int, int], radius: int, blur: int, colour: str) -> pygame.Surface:
    """A blurred box that reaches `blur` beyond `size` on every side."""
    radius = min(radius, size[0] // 2, size[1] // 2)
    whole = (size[0] + 2 * blur, size[1] + 2 * blur)
    corner = min(radius + 2 * blur, whole[0] // 2, whole[1] // 2)
    return _stretch(_blurred_tile(corner, radius, blur, colour), corner, whole)


def _clear(size: tuple[int, int], colour: str) -> pygame.Surface:
    # Transparent pixels keep the colour, or scaling would mix black into the edge.
    surface = pygame.Surface(size, pygame.SRCALPHA)
    tint = pygame.Color(colour)
    surface.fill((tint.r, tint.g, tint.b, 0))
    return surface


@lru_cache(maxsize=128)
def _tile(
    corner: int, radius: int, fill: str | None, border: str | None, thickness: int
) -> pygame.Surface:
    """Its top left corner, and one more row and column."""
    side, oversample = corner + 1, 4 if corner < _LARGE_CORNER else 2
    tile, whole = (
        pygame.Surface((side, side), pygame.SRCALPHA),
        (0, 0, *[3 * side * oversample] * 2),
    )
    for colour, width in ((fill, 0), (border, thickness * oversample)):
        if colour:
            large = _clear((side * oversample,) * 2, colour)
            pygame.draw.rect(large, colour, whole, width, radius * oversample)
            tile.blit(pygame.transform.smoothscale(large, (side, side)))
    return tile


@lru_cache(maxsize=32)
def _blurred_tile(corner: int, radius: int, blur: int, colour: str) -> pygame.Surface:
    side = 2 * corner + 1
    tile = _clear((side, side), colour)
    pygame.draw.rect(tile, colour, tile.get_rect().inflate(-2 * blur, -2 * blur), 0, radius)
    for _ in range(2):  # two box blurs look like a Gaussian one, at a tenth of the cost
        tile = pygame.transform.box_blur(tile, max(1, blur // 2))
    return tile.subsurface(0, 0, corner + 1, corner + 1).copy()


def _stretch(tile: pygame.Surface, corner: int, size: tuple[int, int]) -> pygame.Surface:
    """Mirror the tile into each corner, and repeat its last row and column to fill `size`."""
    whole = pygame.Surface(size, pygame.SRCALPHA)

    def spans(length: int) -> tuple[tuple[int, int, int, int], ...]:
        return (
            (0, corner, 0, corner),
            (corner, 1, corner, length - 2 * corner),
            (0, corner, length - corner, corner),
        )

    for column, (from_x, from_w, x, w) in enumerate(spans(size[0])):
        for row, (from_y, from_h, y, h) in enumerate(spans(size[1])):
            target = pygame.Rect(x, y, w, h)
            if w > 0 and h > 0 and whole.get_rect().contains(target):
                piece = tile.subsurface(from_x, from_y, from_w, from_h)
                piece = pygame.transform.flip(piece, column == 2, row == 2)
                pygame.transform.scale(piece, (w, h), whole.subsurface(target))
    return whole
