"""The arrow that shows a learner what to click next."""

import math
from collections.abc import Sequence

from pygame import Vector2

from presi_desktop.coach.lessons import Step
from presi_desktop.rules import Card, Cards, Kind, Move

from ..art.cards import ASPECT
from ..stage.hand import Hand
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas, Point, centred
from ..toolkit.ui.layout import Icon, Space
from ..toolkit.ui.widgets import Button

Target = Card | str  # a card in the hand, or a button's key

_SIZE = 28
_ALONG_CARD = -0.2  # card widths from its middle, which is over the part that a fan shows
_BOUNCES, _BOUNCE_SECONDS, _BOUNCE_HEIGHT = 4, 0.6, 7  # Then it rests, and so can the frame loop.


def next_click(step: Step, picked: Cards) -> Target:
    """The click that leads from the cards `picked` towards the move that `step` asks for."""
    move = Move.parse(step.accepted[0])
    if move.kind is not Kind.PLAY:
        return "pass" if move.kind is Kind.PASS else "aside"
    if picked and step.accepts(Move(Kind.PLAY, picked)):
        return "play"
    missing = [card for card in move.cards if card not in picked]
    return (missing or [card for card in picked if card not in move.cards])[0]


class Pointer:
    def __init__(self) -> None:
        self.at: Point | None = None  # where it was last drawn
        self._target: Target | None = None
        self._age = 0.0
        self._lift = 0.0

    def update(self, target: Target | None, seconds: float, calm: bool) -> bool:
        """Returns whether the arrow moved. It bounces over a new target, unless `calm`."""
        before = self._target, self._lift
        self._age = self._age + seconds if target == self._target else 0
        self._target, bounces = target, self._age / _BOUNCE_SECONDS
        resting = calm or target is None or bounces >= _BOUNCES
        self._lift = 0 if resting else _BOUNCE_HEIGHT * abs(math.sin(math.pi * bounces))
        return (self._target, self._lift) != before

    def draw(
        self, canvas: Canvas, target: Target | None, hand: Hand, buttons: Sequence[Button]
    ) -> None:
        self.at = None
        if top := _top_of(target, hand, buttons):
            self.at = top[0], top[1] - _SIZE / 2 - self._lift
            disc = centred(self.at, _SIZE, _SIZE)
            canvas.halo(disc, _SIZE / 2, Space.S, theme.GOLD)
            canvas.box(disc, theme.TEXT, _SIZE / 2, theme.INK, 2)
            canvas.icon("lower", self.at, Icon.MEDIUM, theme.INK)


def _top_of(target: Target | None, hand: Hand, buttons: Sequence[Button]) -> Point | None:
    if not isinstance(target, Card):
        return next((button.rect.midtop for button in buttons if button.key == target), None)
    if hand.look.dragged_to:
        return None
    pose = hand.pose((target, 0))
    x, y = (Vector2(_ALONG_CARD, -ASPECT / 2) * pose.width).rotate(-pose.angle) + pose[:2]
    return x, y
