"""Where a card is, and how it gets from one place to another."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from presi_desktop.rules import Card


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0  # degrees, anticlockwise

    def toward(self, other: Pose, share: float) -> Pose:
        return Pose(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def near(self, other: Pose) -> bool:
        return all(abs(a - b) < 0.4 for a, b in zip(self, other, strict=True))


def clamp(share: float) -> float:
    return max(0.0, min(1.0, share))


def ease_out(share: float) -> float:
    return 1 - (1 - clamp(share)) ** 3


def ease_in_out(share: float) -> float:
    return (1 - math.cos(math.pi * clamp(share))) / 2


@dataclass
class Flight:
    """A card moving between two poses. With no `card`, it shows a card back."""

    card: Card | None
    start: Pose
    end: Pose
    seconds: float
    delay: float = 0
    easing: Callable[[float], float] = ease_out
    land: Callable[[], object] | None = None  # if set, the card is drawn only while it moves
    earlier: bool = False  # It makes way for a new play.

    def pose(self, time: float) -> Pose:
        return self.start.toward(self.end, self.easing((time - self.delay) / self.seconds))
