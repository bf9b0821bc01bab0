"""The picture of each big moment. One is drawn from the share of its time that has passed.

Sizes are points in the smallest window. They and the timings were set by eye.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

import pygame
from pygame import Vector2

from presi_desktop.rules.cards import SUITS

from ..art.emblems import emblem
from ..art.promises import promise_picture
from ..art.suits import suit_icon
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas, Point
from .layout import Layout
from .power_icons import draw_power_icon
from .tween import clamp, ease_in_out, ease_out

# Turning a picture is slow, so it is done in steps, which are cached.
_ANGLE_STEP, _SCALE_STEP = 3, 0.025


class Kind(Enum):
    SLAM = auto()  # a play that clears the table
    HOUSE_RULE = auto()
    BADGE = auto()  # A promise or a law has come up.
    SKIP = auto()
    FOUR = auto()
    REVOLUTION = auto()
    LAST_CARD = auto()
    FOUL = auto()
    CROWN = auto()
    FALL = auto()
    BROOM = auto()


@dataclass(frozen=True)
class Moment:
    kind: Kind
    seat: int | None = None  # where it happens; None for the pile
    source: int | None = None  # where it comes from; None for the pile
    icon: str = ""  # a house rule's, or the key of a badge

    @property
    def is_setback(self) -> bool:
        return self.kind in (Kind.FOUL, Kind.FALL, Kind.BROOM)


@lru_cache(maxsize=16)
def _turned(name: str, pixels: int, scale: float, angle: int) -> pygame.Surface:
    image = emblem(name, pixels)
    return pygame.transform.rotozoom(image, angle, scale) if angle or scale != 1 else image


@dataclass(frozen=True)
class _Frame:
    canvas: Canvas
    at: Vector2
    source: Vector2
    share: float
    zoom: float
    icon: str

    def part(self, start: float, end: float) -> float:
        """How far through that part of the moment it is."""
        return clamp((self.share - start) / (end - start))

    def sprite(
        self,
        name: str,
        at: Vector2,
        size: float,
        scale: float = 1,
        angle: float = 0,
        alpha: float = 1,
    ) -> None:
        pixels, turn = self.canvas.px(size * self.zoom), round(angle / _ANGLE_STEP) * _ANGLE_STEP
        image = _turned(name, pixels, round(scale / _SCALE_STEP) * _SCALE_STEP, turn)
        self.canvas.picture(image, (at.x, at.y), alpha)

    def ring(self, share: float, first: float, last: float, colour: str, thickness: float) -> None:
        """It grows and thins away."""
        if 0 < share < 1:
            radius = (first + (last - first) * ease_out(share)) * self.zoom
            self.canvas.circle(
                (self.at.x, self.at.y), radius, colour, thickness * self.zoom * (1 - share)
            )

    def rays(self, share: float, count: int, first: float, last: float, colour: str) -> None:
        """Sparks that fly out, every other one less far."""
        for index in range(count if 0 < share < 1 else 0):
            way = Vector2(self.zoom * (1 - 0.22 * (index % 2)), 0).rotate(
                360 * (index + 0.5) / count
            )
            head = first + (last - first) * ease_out(share)
            tail, side = first + (last - first) * share**1.5, way.rotate(90) * 5 * (1 - share)
            wide = self.at + way * (head - (head - tail) / 4)
            self.canvas.polygon(
                [self.at + way * tail, wide + side, self.at + way * head, wide - side], colour
            )

    def along_arc(self, share: float, height: float) -> Vector2:
        """A point on a hop from the source, which stays inside the window."""
        at = self.source.lerp(self.at, share)
        return Vector2(
            at.x, max(34 * self.zoom, at.y - height * self.zoom * math.sin(math.pi * share))
        )


def _slam(frame: _Frame) -> None:
    frame.ring(frame.part(0, 0.7), 70, 190, theme.GOLD, 16)
    frame.ring(frame.part(0.12, 0.8), 70, 150, theme.TEXT, 7)
    frame.rays(frame.part(0, 0.75), 14, 84, 230, theme.GOLD_HOVER)


def _house_rule(frame: _Frame) -> None:
    frame.ring(frame.part(0, 0.6), 60, 140, theme.GOLD, 10)
    out, size = ease_out(frame.part(0, 0.6)), 34 * frame.zoom
    for side in (-1, 1) if frame.share < 0.9 else ():
        x, y = frame.at + Vector2(side * (70 + 70 * out), -30 * out) * frame.zoom
        draw_power_icon(frame.canvas, frame.icon, (x, y), size)


def _badge(frame: _Frame) -> None:
    frame.rays(frame.part(0, 0.7), 12, 50, 120, theme.GOLD)
    x, y = frame.at.x, max(60 * frame.zoom, frame.at.y - 24 * ease_out(frame.share) * frame.zoom)
    picture = promise_picture(frame.icon, frame.canvas.px(96 * frame.zoom))
    frame.canvas.picture(picture, (x, y), min(frame.part(0, 0.15), 1 - frame.part(0.85, 1)))


def _skip(frame: _Frame) -> None:
    flown, dots = frame.part(0, 0.4), 12
    for index in range(1, dots):
        if frame.part(0.4, 0.75) < index / dots <= flown:
            at = frame.along_arc(index / dots, 50)
            frame.canvas.circle((at.x, at.y), (3 + index / 3) * frame.zoom, theme.RED)
    if landed := frame.part(0.35, 0.55):
        frame.sprite("no_entry", frame.at, 54, 1.9 - 0.9 * ease_out(landed), 14, min(landed * 2, 1))


def _four(frame: _Frame) -> None:
    canvas, out = frame.canvas, ease_out(frame.part(0, 0.55))
    frame.rays(frame.part(0, 0.8), 8, 100, 220, theme.TEXT)
    for index, suit in enumerate(SUITS):
        way = Vector2(0, -1).rotate(45 + 90 * index + 70 * (out - 1))
        x, y = frame.at + Vector2(way.x * 235, way.y * 75) * out * frame.zoom
        pip = suit_icon(suit, canvas.px(54 * frame.zoom), theme.GOLD_HOVER, canvas.pack)
        canvas.picture(pip, (x, y), min(out * 2, 1 - frame.part(0.85, 1)))


def _revolution(frame: _Frame) -> None:
    frame.rays(frame.part(0, 0.35), 14, 90, 280, theme.GOLD_HOVER)
    for index, place in enumerate((-270, 270, -175, 175)):
        risen = ease_out(frame.part(0.15 + 0.08 * index, 0.35 + 0.08 * index))
        at = frame.at + Vector2(place, 110 * (1 - risen) - 26 * (index > 1)) * frame.zoom
        wave = 6 * math.sin(frame.share * 14 + index) - math.copysign(9, place)
        if risen:
            frame.sprite("flag", at, 96, angle=wave)


def _last_card(frame: _Frame) -> None:
    for start in (0, 0.2, 0.4):
        frame.ring(frame.part(start, start + 0.6), 30, 84, theme.GOLD, 8)


def _foul(frame: _Frame) -> None:
    shown = ease_out(frame.part(0, 0.2))
    shake = 14 * math.sin(frame.share * 42) * (1 - frame.part(0.15, 0.7))
    frame.ring(frame.part(0.1, 0.6), 36, 100, theme.RED, 12)
    frame.sprite("red_card", frame.at, 92, 1.8 - 0.8 * shown, shake, shown)


def _crown(frame: _Frame) -> None:
    flown, landed = ease_in_out(frame.part(0, 0.6)), frame.part(0.6, 1)
    for index in range(1, 8 if flown < 1 else 0):
        at = frame.along_arc(max(0, flown - index * 0.04), 90)
        frame.canvas.icon(
            "full_star",
            (at.x, at.y + 9 * math.sin(index * 2.3)),
            (20 - 2 * index) * frame.zoom,
            theme.GOLD,
        )
    frame.rays(landed, 12, 38, 112, theme.GOLD_HOVER)
    at = frame.along_arc(flown, 90) - (0, 26 * frame.zoom * flown)
    frame.sprite(
        "president",
        at,
        104,
        0.55 + 0.45 * math.sin(math.pi * flown),
        16 * math.sin(2 * math.pi * flown),
    )


def _fall(frame: _Frame) -> None:
    tipped, fallen = frame.part(0, 0.3), frame.part(0.3, 1)
    side = 1 if frame.at.x < frame.canvas.area.centerx else -1
    drop = Vector2(side * 130 * fallen, -26 - 150 * fallen + 330 * fallen**2)
    angle = -side * (12 * math.sin(tipped * 3 * math.pi) + 400 * fallen)
    frame.sprite("president", frame.at + drop * frame.zoom, 62, 1, angle, 1 - frame.part(0.8, 1))


def _broom(frame: _Frame) -> None:
    swing = math.sin(frame.share * 5 * math.pi)
    for index in range(7):
        age = (frame.share * 2.5 + index / 7) % 1
        x, y = (
            frame.at
            + Vector2((-1) ** index * (24 + 56 * age), 34 - 26 * age - 3 * index) * frame.zoom
        )
        frame.canvas.circle((x, y), 9 * frame.zoom * math.sin(math.pi * age), "#b9c2c9")
    at = frame.at + Vector2(26 * swing, 0) * frame.zoom
    frame.sprite("vice_scumbag", at, 104, 1, 34 + 20 * swing, min(1, 8 * frame.share))


# How each is drawn, and the emblem that stands for it when motion is reduced.
_MOMENTS: dict[Kind, tuple[Callable[[_Frame], None], str]] = {
    Kind.SLAM: (_slam, ""),
    Kind.HOUSE_RULE: (_house_rule, ""),
    Kind.BADGE: (_badge, ""),
    Kind.SKIP: (_skip, "no_entry"),
    Kind.FOUR: (_four, ""),
    Kind.REVOLUTION: (_revolution, ""),
    Kind.LAST_CARD: (_last_card, ""),
    Kind.FOUL: (_foul, "red_card"),
    Kind.CROWN: (_crown, "president"),
    Kind.FALL: (_fall, "scumbag"),
    Kind.BROOM: (_broom, "vice_scumbag"),
}


def draw_moment(canvas: Canvas, layout: Layout, moment: Moment, share: float, calm: bool) -> None:
    def point(seat: int | None) -> Point:
        return layout.centre if seat is None else layout.seats[seat]

    draw, still = _MOMENTS[moment.kind]
    at, zoom = point(moment.seat), layout.seat_zoom
    if moment.seat in layout.seated:
        zoom = max(zoom, 0.85 * layout.figure_unit)
    if not calm:
        draw(
            _Frame(
                canvas, Vector2(at), Vector2(point(moment.source)), clamp(share), zoom, moment.icon
            )
        )
    elif still:
        canvas.emblem(still, at, 56 * zoom)
