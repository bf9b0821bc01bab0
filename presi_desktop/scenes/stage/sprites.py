"""Cards on the screen: turned, shaded and given a shadow once, then only copied.

A frame can't wait for a card to be drawn well. It gets a quick draft, and `polish` makes the sharp
picture later, while nothing is moving.
"""

import math
from collections import OrderedDict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import pygame

from presi_desktop.rules import Card
from presi_desktop.settings.preferences import Preferences

from ..art.backs import back
from ..art.cards import face, large_face, shadow
from ..ui.canvas import Canvas
from .tween import Pose

_DIM = (152, 164, 164)
# Turning a card blurs it, unless it is drawn larger first. Large cards don't show the blur.
_SHARP_UP_TO = 200
_KEPT = 96  # sprites: more than any screen shows at once
_SIZE_STEP = 1.1  # between the sizes at which a back flies


class _Print(NamedTuple):
    """One card of one pack, at a width in pixels."""

    card: Card | None
    width: int
    design: str
    four_colour: bool
    large_index: bool

    @classmethod
    def of(cls, card: Card | None, width: int, style: Preferences) -> "_Print":
        return cls(card, width, style.card_back, style.four_colour, style.high_contrast)

    def draw(self, times: int = 1) -> pygame.Surface:
        if self.card is None:
            return back(self.width * times, self.design)
        return (large_face if self.large_index else face)(
            self.card, self.width * times, self.four_colour
        )


_Key = tuple[_Print, int, bool]  # with the angle, and whether it is dimmed
_sprites: OrderedDict[_Key, pygame.Surface] = OrderedDict()
_drafts: dict[_Key, None] = {}
_expected: list[_Print] = []


def draw_card(
    canvas: Canvas, card: Card | None, pose: Pose, style: Preferences, dim: bool = False
) -> None:
    """A card that keeps its size and angle from frame to frame."""
    key = (_Print.of(card, canvas.px(pose.width), style), round(pose.angle), dim)
    if key not in _sprites:
        _sprites[key] = _draft(*key)
        if key[1] and key[0].width <= _SHARP_UP_TO:
            _drafts[key] = None
        if len(_sprites) > _KEPT:
            _drafts.pop(_sprites.popitem(last=False)[0], None)
    _sprites.move_to_end(key)
    canvas.picture(_sprites[key], pose[:2])


def draw_flying(
    canvas: Canvas,
    card: Card | None,
    pose: Pose,
    full_width: float,
    style: Preferences,
    smooth: bool,
) -> None:
    """A card that differs in every frame. Among many, nobody sees that it isn't `smooth`."""
    whole, zoom = _Print.of(card, canvas.px(full_width), style), pose.width / full_width
    if card is None:
        image = _flying_back(whole, round(math.log(zoom, _SIZE_STEP)), 4 * round(pose.angle / 4))
    elif smooth:
        image = pygame.transform.rotozoom(_upright(whole), pose.angle, zoom)
    else:
        image = pygame.transform.rotate(
            pygame.transform.scale_by(_upright(whole), zoom), pose.angle
        )
    canvas.picture(image, pose[:2])


def expect(cards: Iterable[Card], width: int, style: Preferences) -> None:
    """Have `polish` draw these cards before they are first needed."""
    _expected[:] = [_Print.of(card, width, style) for card in cards]


def polish() -> bool | None:
    """Do one small job. Returns whether it changed a card on show, or None if there was no job."""
    if _drafts:
        key, _ = _drafts.popitem()
        _sprites[key] = _sharp(*key)
        return not _drafts
    if _expected:
        _upright(_expected.pop())
        return False
    return None


def _shadowed(image: pygame.Surface, width: int, angle: int) -> pygame.Surface:
    sprite = pygame.transform.rotate(shadow(width), angle)
    sprite.blit(image, image.get_rect(center=sprite.get_rect().move(0, -width // 50).center))
    return sprite


def _dimmed(image: pygame.Surface, dim: bool) -> pygame.Surface:
    if dim:
        image = image.copy()
        shade = pygame.Surface(image.size, pygame.SRCALPHA)
        shade.fill(_DIM)
        image.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
    return image


@lru_cache(maxsize=_KEPT)
def _upright(printed: _Print) -> pygame.Surface:
    return _shadowed(printed.draw(), printed.width, 0)


@lru_cache(maxsize=_KEPT)
def _flying_back(printed: _Print, step: int, angle: int) -> pygame.Surface:
    sized = pygame.transform.smoothscale_by(_upright(printed), _SIZE_STEP**step)
    return pygame.transform.rotozoom(sized, angle, 1) if angle else sized


def _draft(printed: _Print, angle: int, dim: bool) -> pygame.Surface:
    upright = _upright(printed)
    return _dimmed(pygame.transform.rotozoom(upright, angle, 1) if angle else upright, dim)


def _sharp(printed: _Print, angle: int, dim: bool) -> pygame.Surface:
    large = printed.draw(2)
    padded = pygame.Surface((large.width + 4, large.height + 4), pygame.SRCALPHA)
    padded.blit(large, (2, 2))  # A clear margin lets the edge be smoothed like the rest.
    return _dimmed(
        _shadowed(pygame.transform.rotozoom(padded, angle, 0.5), printed.width, angle), dim
    )
