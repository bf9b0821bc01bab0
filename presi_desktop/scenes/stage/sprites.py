"""Cards on the screen: turned, shaded and given a shadow once, then only copied."""

from functools import lru_cache

import pygame

from presi_desktop.rules import Card
from presi_desktop.settings.preferences import Preferences

from ..art.backs import back
from ..art.cards import face, shadow
from ..ui.canvas import Canvas
from .tween import Pose

_DIM = (152, 164, 164)
# Turning a card blurs it, unless it is drawn larger first. Large cards don't show the blur.
_SHARP_UP_TO = 200


def _art(card: Card | None, width: int, design: str, four_colour: bool) -> pygame.Surface:
    return back(width, design) if card is None else face(card, width, four_colour)


def _turned(image: pygame.Surface, angle: float, zoom: float) -> pygame.Surface:
    # A clear margin lets the edge be smoothed like the rest.
    padded = pygame.Surface((image.width + 4, image.height + 4), pygame.SRCALPHA)
    padded.blit(image, (2, 2))
    return pygame.transform.rotozoom(padded, angle, zoom)


@lru_cache(maxsize=48)
def _shadow(width: int, angle: int) -> pygame.Surface:
    return pygame.transform.rotate(shadow(width), angle)


@lru_cache(maxsize=128)
def _sprite(
    card: Card | None, width: int, angle: int, dim: bool, design: str, four_colour: bool
) -> pygame.Surface:
    if angle:
        times = 2 if width <= _SHARP_UP_TO else 1
        image = _turned(_art(card, width * times, design, four_colour), angle, 1 / times)
    else:
        image = _art(card, width, design, four_colour).copy()
    if dim:
        image.fill(_DIM, special_flags=pygame.BLEND_RGB_MULT)
    sprite = _shadow(width, angle).copy()
    sprite.blit(image, image.get_rect(center=sprite.get_rect().move(0, -width // 50).center))
    return sprite


def draw_card(
    canvas: Canvas, card: Card | None, pose: Pose, style: Preferences, dim: bool = False
) -> None:
    """A card that keeps its size and angle from frame to frame."""
    width, angle = canvas.px(pose.width), round(pose.angle)
    canvas.picture(_sprite(card, width, angle, dim, style.card_back, style.four_colour), pose[:2])


def draw_flying(
    canvas: Canvas, card: Card | None, pose: Pose, full_width: float, style: Preferences
) -> None:
    """A card that differs in every frame, so it is made from its upright picture each time."""
    upright = _sprite(card, canvas.px(full_width), 0, False, style.card_back, style.four_colour)
    canvas.picture(
        pygame.transform.rotozoom(upright, pose.angle, pose.width / full_width), pose[:2]
    )
