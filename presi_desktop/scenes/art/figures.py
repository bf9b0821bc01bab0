"""A player in a chair, holding cards. It is drawn in layers, since only one changes at a time.

The coordinates are those of `portrait_parts`. Every layer is placed by the point between the eyes.
"""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from presi_desktop.storage.portraits import Mood, Portrait

from .avatars import figure
from .backs import back
from .svg import box, dot, fill, gradient, line, mirrored, mix, place, render

HEIGHT = 98  # from the highest hat down to the table
EYES = 42  # how far they are from the top
WIDTH = 88
MOST_CARDS = 9  # that a fan shows

_EYE_LEVEL = 48
_CARD_WIDTH, _FAN_RADIUS, _FAN_PIVOT, _FAN_STEP = 17, 30, 120, 9


class Layer(NamedTuple):
    picture: Surface
    corner: tuple[int, int]  # in pixels, from the point between the eyes


def _layer(body: str, unit: float, reach: float, top: float, bottom: float) -> Layer:
    """A part of `body`, cut on whole pixels so that all layers line up."""
    x, y = -round(reach * unit), round((top - _EYE_LEVEL) * unit)
    size = (-2 * x, round((bottom - _EYE_LEVEL) * unit) - y)
    return Layer(render(place(body, -x, -y - _EYE_LEVEL * unit, unit), size, size), (x, y))


def _arch(reach: float, top: float) -> str:
    return (
        f"M{-reach} 108V{top + 30}C{-reach} {top + 6} {-reach / 2} {top} 0 {top}"
        f"C{reach / 2} {top} {reach} {top + 6} {reach} {top + 30}V108Z"
    )


@lru_cache(maxsize=12)
def seated(portrait: Portrait, unit: float) -> Layer:
    """The chair and whoever is in it. `unit` is in pixels."""
    light, dark = mix(portrait.ground, "#ffffff", 0.08), mix(portrait.ground, "#1a0d05", 0.5)
    studs = ((36, 70), (36, 58), (35.4, 46), (30.6, 35), (21, 27.6))
    chair = (
        fill(_arch(42, 19), "#1a0f08")
        + gradient("wood", (0, 20), (0, 104), "#96643a", "#4b2d18")
        + fill(_arch(41, 20), "url(#wood)")
        + gradient("cloth", (0, 24), (0, 104), light, dark)
        + fill(_arch(34, 26), "url(#cloth)")
        + line(_arch(34, 26), "#1a0f08", 1, 0.5)
        + mirrored("".join(dot(x + 1.4, y - 1, 1.1, "#e9c066") for x, y in studs))
    )
    waist = fill(box(-38, 101, 76, 7, 0), portrait.clothes_colour)
    return _layer(chair + waist + figure(portrait, Mood.CALM), unit, WIDTH / 2, 0, 107)


@lru_cache(maxsize=10 * len(Mood))
def expression(portrait: Portrait, unit: float, mood: Mood) -> Layer:
    """The face alone, which hides that of `seated`."""
    ground = fill(box(-20, 30, 40, 46, 0), portrait.ground)
    layer = _layer(ground + figure(portrait, mood), unit, 16.5, 35, 71)
    head = fill("M-17 34H17V56C15 65 8 71 0 71C-8 71-15 65-17 56Z", "#ffffff")
    layer.picture.blit(
        _layer(head, unit, 16.5, 35, 71).picture, special_flags=pygame.BLEND_RGBA_MIN
    )
    return layer


@lru_cache(maxsize=20)
def hands(portrait: Portrait, unit: float) -> Layer:
    sleeve, crease = (
        mix(portrait.clothes_colour, "#000000", 0.2),
        mix(portrait.skin, "#6b2f1c", 0.4),
    )
    arm = line("M34 103L17 102", sleeve, 10) + line("M15.6 98.4V106", "#fbf7ee", 2.4)
    hand = fill(box(1, 96, 14, 11, 5), portrait.skin) + line("M9 98.6L4.4 94.4", portrait.skin, 4.2)
    fingers = line("M2 100.4H7M2 103.2H7", crease, 0.7)
    return _layer(mirrored(arm + hand + fingers), unit, 40, 90, 107)


@lru_cache(maxsize=MOST_CARDS)
def held_cards(count: int, unit: float, design: str) -> Layer:
    """Drawn at twice its size, which keeps the edges smooth."""
    x, y, fine = -round(36 * unit), round((75 - _EYE_LEVEL) * unit), 2 * unit
    fan = Surface((-4 * x, 2 * round(32 * unit)), pygame.SRCALPHA)
    card = back(round(_CARD_WIDTH * fine), design)
    pivot = pygame.Vector2(-2 * x, (_FAN_PIVOT - _EYE_LEVEL) * fine - 2 * y)
    for index in range(count):
        angle = (index - (count - 1) / 2) * _FAN_STEP
        turned = pygame.transform.rotozoom(card, -angle, 1)
        centre = pivot + pygame.Vector2(0, -_FAN_RADIUS * fine).rotate(angle)
        fan.blit(turned, turned.get_rect(center=centre))
    return Layer(pygame.transform.smoothscale_by(fan, 0.5), (x, y))


@lru_cache(maxsize=1)
def glow(unit: float, colour: str) -> Layer:
    """Light round the chair of whoever is on turn."""
    rings = "".join(line(_arch(42, 19), colour, width, 0.1) for width in range(8, 23, 2))
    return _layer(rings + line(_arch(42, 19), colour, 5.4), unit, 54, 6, 107)
