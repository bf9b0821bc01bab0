"""A cache of card sprites, each rotated, dimmed and given its shadow once.

A sharp sprite takes too long to draw within a frame. A frame gets a quick draft instead, and
`sharpen` replaces it later, while nothing is moving.
"""

import math
from collections import OrderedDict
from functools import lru_cache
from typing import NamedTuple

import pygame

from presi_desktop.rules import Card
from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.text.cards import rank_sign
from presi_desktop.text.packs import Pack

from ..art.backs import back
from ..art.cards import ASPECT, face, large_face, shadow
from ..art.svg import box, line, paint, place, render
from ..toolkit.ui.canvas import Canvas
from .tween import Pose

_DIM = (152, 164, 164)
_EARLIER_SHADE = (200, 208, 202)
_HIGH_CONTRAST_DIM = (176, 208, 208)  # It darkens the red ink more than the paper.
# Rotating a card blurs it, unless it is drawn larger first. Large cards don't show the blur.
_SHARP_UP_TO = 200
_SMOOTH_UP_TO = 150  # A larger card is too slow to smooth while it moves, and has finer steps.
_CACHE_SIZE = 64  # sprites: more than any screen shows at once
_MOST_UPRIGHTS = 56  # a pack, with its joker and its back
_SIZE_STEP = 1.1  # the ratio between the cached sizes of a flying card back


class _CardImage(NamedTuple):
    """A card in one design, at a width in pixels."""

    card: Card | None
    width: int
    design: str
    four_colour: bool
    large_index: bool
    pack: Pack
    sign: str  # its index, which depends on the language

    @classmethod
    def of(cls, card: Card | None, width: int, style: Preferences, pack: Pack) -> "_CardImage":
        pack = Pack.USUAL if card is None else pack  # The packs share their backs.
        sign = rank_sign(card.rank, pack) if card else ""
        return cls(card, width, style.card_back, style.four_colour, style.high_contrast, pack, sign)

    def draw(self, times: int = 1) -> pygame.Surface:
        if self.card is None:
            return back(self.width * times, self.design)
        return (large_face if self.large_index else face)(
            self.card, self.width * times, self.four_colour, self.pack
        )


_Key = tuple[_CardImage, int, bool]  # with the angle, and whether it is dimmed
_sprites: OrderedDict[_Key, pygame.Surface] = OrderedDict()
_drafts: dict[_Key, None] = {}
_uprights: dict[_CardImage, tuple[int, pygame.Surface]] = {}
sharpened = 0  # counts the times that the last draft was replaced


def draw_card(
    canvas: Canvas,
    card: Card | None,
    pose: Pose,
    style: Preferences,
    dim: bool = False,
    alpha: float = 1,
) -> None:
    """Draw a card that keeps its size and angle from frame to frame."""
    image = _CardImage.of(card, canvas.px(pose.width), style, canvas.pack)
    canvas.picture(_sprite(image, round(pose.angle), dim), pose[:2], alpha)


def draw_landing(canvas: Canvas, card: Card, pose: Pose, end: Pose, style: Preferences) -> None:
    """Draw a card on its way to `end`. It has that angle already, since turning it is slow."""
    image = _sprite(
        _CardImage.of(card, canvas.px(end.width), style, canvas.pack), round(end.angle), False
    )
    is_large = canvas.px(end.width) > _SMOOTH_UP_TO
    scale_by = pygame.transform.scale_by if is_large else pygame.transform.smoothscale_by
    canvas.picture(scale_by(image, pose.width / end.width), pose[:2])


def draw_earlier_card(
    canvas: Canvas, card: Card, pose: Pose, width: float, style: Preferences
) -> None:
    """Draw a card that has been beaten. It is `width` wide once it has come to rest."""
    image = _earlier(_CardImage.of(card, canvas.px(width), style, canvas.pack))
    if pose.width > width + 1:
        image = pygame.transform.scale_by(image, pose.width / width)
    canvas.picture(image, pose[:2])


@lru_cache(maxsize=16)
def _earlier(spec: _CardImage) -> pygame.Surface:
    image, zoom = _upright(spec)
    return _shaded(pygame.transform.smoothscale_by(image, zoom), _EARLIER_SHADE)


def _sprite(spec: _CardImage, angle: int, dim: bool) -> pygame.Surface:
    key = (spec, angle, dim)
    if key not in _sprites:
        bright = (*key[:2], False)  # Dimming a cached sprite is cheaper than rotating a new one.
        _sprites[key] = (
            _dimmed(_sprites[bright], key[0], True) if bright in _sprites else _draft(*key)
        )
        if bright not in _sprites or bright in _drafts or not dim:
            _drafts[key] = None
        if len(_sprites) > _CACHE_SIZE:
            _drafts.pop(_sprites.popitem(last=False)[0], None)
    _sprites.move_to_end(key)
    return _sprites[key]


def draw_outline(canvas: Canvas, pose: Pose, colour: str) -> None:
    canvas.picture(_outline(canvas.px(pose.width), round(pose.angle), colour), pose[:2])


@lru_cache(maxsize=8)
def _outline(width: int, angle: int, colour: str) -> pygame.Surface:
    edge = max(3, width // 26)
    across, down = width + edge - 1, round(width * ASPECT) + edge - 1
    border = line(box(-across / 2, -down / 2, across, down, width / 12), paint(colour), edge + 1)
    lean = abs(math.sin(math.radians(angle)))
    size = (round(across + down * lean) + 2 * edge, round(down + across * lean) + 2 * edge)
    return render(place(border, size[0] / 2, size[1] / 2, turn=-angle), size, size)


def draw_flying(
    canvas: Canvas,
    card: Card | None,
    pose: Pose,
    full_width: float,
    style: Preferences,
    smooth: bool,
) -> None:
    """Draw a card whose pose changes every frame. It is faster and rougher if not `smooth`."""
    full_size = _CardImage.of(card, canvas.px(full_width), style, canvas.pack)
    zoom = pose.width / full_width
    if card is None:
        image = _flying_back(
            full_size, round(math.log(zoom, _SIZE_STEP)), 4 * round(pose.angle / 4)
        )
    else:
        image, to_size = _upright(full_size)
        smooth = smooth and canvas.px(pose.width) <= _SMOOTH_UP_TO
        image = _turned(image, pose.angle, zoom * to_size, smooth)
    canvas.picture(image, pose[:2])


def ready(card: Card | None, width: int, style: Preferences, pack: Pack) -> None:
    """Draw a card ahead of need, at the largest size at which it will show."""
    _upright(_CardImage.of(card, width, style, pack))


def sharpen() -> bool:
    """Replace one draft. Returns whether there was one."""
    if not _drafts:
        return False
    global sharpened
    key, _ = _drafts.popitem()
    sharpened += not _drafts
    _sprites[key] = _sharp(*key)
    return True


def _shadowed(image: pygame.Surface, width: int, angle: int) -> pygame.Surface:
    sprite = pygame.transform.rotate(shadow(width), angle)
    sprite.blit(image, image.get_rect(center=sprite.get_rect().move(0, -width // 50).center))
    return sprite


def _dimmed(image: pygame.Surface, spec: _CardImage, dim: bool) -> pygame.Surface:
    shade = _HIGH_CONTRAST_DIM if spec.large_index else _DIM
    return _shaded(image.copy(), shade) if dim else image


def _shaded(image: pygame.Surface, colour: tuple[int, int, int]) -> pygame.Surface:
    shade = pygame.Surface(image.size, pygame.SRCALPHA)
    shade.fill(colour)
    image.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
    return image


def _upright(spec: _CardImage) -> tuple[pygame.Surface, float]:
    """An upright picture of the card, and the zoom that brings it to the width asked for."""
    kind = spec._replace(width=0)
    width, image = _uprights.get(kind, (0, None))
    if image is None or not spec.width <= width <= 4 * spec.width:
        if len(_uprights) >= _MOST_UPRIGHTS:
            del _uprights[next(iter(_uprights))]
        width, image = _uprights[kind] = spec.width, _shadowed(spec.draw(), spec.width, 0)
    return image, spec.width / width


@lru_cache(maxsize=40)
def _flying_back(spec: _CardImage, step: int, angle: int) -> pygame.Surface:
    image, zoom = _upright(spec)
    return pygame.transform.rotozoom(image, angle, zoom * _SIZE_STEP**step)


def _draft(spec: _CardImage, angle: int, dim: bool) -> pygame.Surface:
    image, zoom = _upright(spec)
    if angle or zoom != 1:
        image = _turned(image, angle, zoom, spec.width <= _SMOOTH_UP_TO)
    return _dimmed(image, spec, dim)


def _turned(image: pygame.Surface, angle: float, zoom: float, smooth: bool) -> pygame.Surface:
    if smooth:
        return pygame.transform.rotozoom(image, angle, zoom)
    return pygame.transform.rotate(pygame.transform.scale_by(image, zoom), angle)


def _sharp(spec: _CardImage, angle: int, dim: bool) -> pygame.Surface:
    times = 2 if angle and spec.width <= _SHARP_UP_TO else 1
    image = spec.draw(times)
    if angle:
        padded = pygame.Surface((image.width + 4, image.height + 4), pygame.SRCALPHA)
        padded.blit(image, (2, 2))  # A transparent margin lets the edge be smoothed too.
        image = pygame.transform.rotozoom(padded, angle, 1 / times)
    return _dimmed(_shadowed(image, spec.width, angle), spec, dim)
