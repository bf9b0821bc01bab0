"""The fan of cards at the bottom of the table."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from pygame import Vector2

from presi_desktop.rules import Card, Cards, Rules, View
from presi_desktop.rules.cards import JOKER
from presi_desktop.rules.combos import read, weakest_first
from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.table.pick import NO_PICK, Pick, Slot, slots_of
from presi_desktop.text import _
from presi_desktop.text.sentences import card_powers

from ..art.cards import ASPECT
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas, Point, centred
from ..toolkit.ui.layout import Font
from .layout import LIFT, Layout, fan
from .power_icons import draw_power_icons
from .sprites import draw_card, draw_outline
from .tween import Pose

_Held = tuple[Card | None, int]  # a slot, or a card back
_PICKED, _WILD = "#f59a0c", "#1f8bf0"  # strong enough against both the cards and the felt
_STIFFNESS = 20  # by eye: a card settles in about a fifth of a second


def in_order(cards: Cards, rules: Rules, reverse: bool, sort: str) -> Cards:
    ordered = weakest_first(cards, rules, reverse)
    if sort == "by_suit":  # black and red suits alternate
        return tuple(sorted(ordered, key=lambda c: 4 if c.rank == JOKER else "CDSH".index(c.suit)))
    return ordered[::-1] if sort == "high_first" else ordered


class HandLook(NamedTuple):
    pick: Pick = NO_PICK
    hovered: Slot | None = None
    dragged_to: Point | None = None
    dimmed: Collection[Card] = ()
    giving: bool = False  # The cards are picked to be given away, so none is wild.
    fresh: Cards = ()  # received since the last move
    lowered: float = 0  # points, which leaves the scene more room above it


class Hand:
    """It knows only where each card is on its way to where its look puts it."""

    def __init__(self) -> None:
        self.slots: list[_Held] = []
        self.look = HandLook()
        self._poses: dict[_Held, Pose] = {}

    def hold(self, cards: Sequence[Card | None], look: HandLook) -> None:
        self.look = look
        if [card for card, _copy in self.slots] == list(cards):
            return
        self.slots = slots_of(cards)
        self._poses = {slot: self._poses[slot] for slot in self.slots if slot in self._poses}

    def lower(self) -> None:
        """Put the cards out of sight, from where they rise to their places."""
        self._poses = {
            slot: pose._replace(y=pose.y + pose.width * ASPECT)
            for slot, pose in self._poses.items()
        }

    def poses_of(self, cards: Cards) -> list[Pose | None]:
        """Where their flights start. Of two copies, the one that was raised goes."""
        free, poses = sorted(self._poses, key=lambda slot: self._poses[slot].y), []
        for card in cards:
            slot = next((slot for slot in free if slot[0] == card), None)
            poses.append(self._poses[free.pop(free.index(slot))] if slot else None)
        return poses

    def pose(self, slot: _Held) -> Pose:
        return self._poses[slot]

    def at(self, point: Point) -> Slot | None:
        for card, copy in reversed(self.slots):
            if card is not None and (pose := self._poses.get((card, copy))):
                x, y = (Vector2(point) - pose[:2]).rotate(pose.angle)
                # The area below a raised card counts too, so that a second click hits it.
                if abs(x) <= pose.width / 2 and -pose.width * ASPECT / 2 <= y:
                    return card, copy
        return None

    def update(self, layout: Layout, seconds: float) -> bool:
        """Ease every card toward its place. Returns whether any moved."""
        share, moved = 1 - math.exp(-_STIFFNESS * seconds), False
        for slot, target in zip(self.slots, self._targets(layout), strict=True):
            pose = self._poses.get(slot)
            if pose != target:
                moved = True
                # Only the position eases: each new size or angle would need a new picture.
                eased = target if pose is None else pose.toward(target, share)
                self._poses[slot] = (
                    target if eased.near(target) else target._replace(x=eased.x, y=eased.y)
                )
        return moved

    def draw(self, canvas: Canvas, style: Preferences, view: View) -> None:
        look, raised = self.look, self.look.pick.raised
        combo = read(look.pick.cards, view.rules) if raised and not look.giving else None
        wilds = combo.wilds if combo else ()
        on_top = raised if look.dragged_to else ()
        for slot in sorted(self.slots, key=lambda slot: slot in on_top):
            card, copy = slot
            pose = self.pose(slot)
            draw_card(canvas, card, pose, style, card in look.dimmed and slot not in raised)
            if slot in raised:
                draw_outline(canvas, pose, _WILD if card in wilds else _PICKED)
            if card is not None and (powers := card_powers(view, card)):
                draw_power_icons(canvas, powers, pose)
            corner = Vector2(-0.36 * pose.width, -pose.width * ASPECT / 2).rotate(-pose.angle)
            x, y = corner + pose[:2]
            if slot == look.pick.cursor:
                canvas.box(centred((x, y - 8), 22, 16), theme.FOCUS, 6)
                canvas.icon("down", (x, y - 8), 16, theme.INK)
            elif card is not None and copy < look.fresh.count(card):
                canvas.box(centred((x, y - 4), 18, 18), theme.GOLD, 9, theme.ON_GOLD)
                canvas.icon("plus", (x, y - 4), 12, theme.ON_GOLD)
        if spent := [slot for slot in self.slots if slot in raised and slot[0] in wilds]:
            pose = self.pose(spent[0])
            at = Vector2(-0.1 * pose.width, 0.2 * pose.width).rotate(-pose.angle) + pose[:2]
            canvas.pill(_("Wild"), (at.x, at.y), Font.LABEL, theme.BLUE_DEEP, border=theme.TEXT)

    def _targets(self, layout: Layout) -> list[Pose]:
        look, raised = self.look, self.look.pick.raised
        targets = [each._replace(y=each.y + look.lowered) for each in fan(layout, len(self.slots))]
        lifted = [index for index, slot in enumerate(self.slots) if slot in raised]
        for index, slot in enumerate(self.slots):
            pose = targets[index]
            if slot in raised and look.dragged_to:
                along = (lifted.index(index) - (len(lifted) - 1) / 2) * pose.width * 0.3
                targets[index] = Pose(look.dragged_to[0] + along, look.dragged_to[1], pose.width)
            elif slot in raised:
                targets[index] = pose._replace(y=pose.y - LIFT)
            elif slot[0] in look.dimmed:  # lowered, so that shade is not the only sign
                targets[index] = pose._replace(y=pose.y + 10)
            elif slot == look.hovered:
                targets[index] = pose._replace(y=pose.y - 7)
        return targets
