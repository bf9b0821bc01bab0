"""Picking cards from the hand with the mouse and the keyboard."""

import math
from collections.abc import Callable

from presi_desktop.rules import Cards

from ..audio.sound import Sounds
from ..stage.hand import Slot
from ..stage.stage import Stage
from ..ui.actions import Action, Command, PickRank
from ..ui.canvas import Point
from .picking import Picking

_DOUBLE_CLICK = 0.35
_DRAG_FROM = 14
_STEPS = {Action.LEFT: -1, Action.RIGHT: 1, Action.EXTEND_LEFT: -1, Action.EXTEND_RIGHT: 1}


def picks_cards(command: Command) -> bool:
    return isinstance(command, PickRank) or command in (
        *_STEPS,
        Action.UP,
        Action.DOWN,
        Action.NEXT_RUN,
    )


def _cards(slots: list[Slot]) -> Cards:
    return tuple(sorted(card for card, _copy in slots if card is not None))


class HandInput:
    def __init__(
        self, stage: Stage, sounds: Sounds, picking: Picking, play: Callable[[], None]
    ) -> None:
        self._stage = stage
        self._hand = stage.hand
        self._sounds = sounds
        self._play = play
        self.picking = picking
        self._clicked: list[Slot] = []
        self._result: set[Slot] = set()  # what those clicks picked
        self._pressed: tuple[Slot, Point] | None = None
        self._last_click: tuple[Slot, float, set[Slot]] | None = None

    def drop_picked(self) -> None:
        hand = self._hand
        hand.raised.clear()
        self._clicked = []
        hand.cursor = hand.hovered = hand.dragged_to = self._pressed = self._last_click = None

    def pick_run(self, run: Cards | None = None) -> None:
        """Pick `run`, or else the next of the hand's runs."""
        self._stage.settle()  # A card of the run may still be on its way to the hand.
        runs, picked = self.picking.pickable_runs, self._hand.picked
        if runs:
            self._pick(run or runs[(runs.index(picked) + 1) % len(runs) if picked in runs else 0])

    def cancel_drag(self) -> bool:
        """The cards go back to the hand, still picked. Returns whether any were being dragged."""
        was_dragging = self._hand.dragged_to is not None
        self._hand.hovered = self._hand.dragged_to = self._pressed = None
        return was_dragging

    def mouse_down(self, point: Point, one_card: bool) -> None:
        slot = self._slot_at(point)
        self._hand.cursor = None
        if slot is None:
            self._hand.raised.clear()
        elif one_card:
            self._toggle(slot)
        else:
            self._pressed = (slot, point)

    def mouse_move(self, point: Point) -> None:
        hand = self._hand
        hand.hovered = self._slot_at(point)
        if self._pressed is None or self._pressed[0] not in hand.slots:
            return
        slot, start = self._pressed
        if hand.dragged_to or math.dist(start, point) > _DRAG_FROM:
            if slot not in hand.raised:
                self._click(slot)
            hand.dragged_to = point

    def mouse_up(self, point: Point, now: float) -> None:
        hand, pressed, dragged = self._hand, self._pressed, self._hand.dragged_to
        self._pressed = hand.dragged_to = None
        if pressed is None or pressed[0] not in hand.slots:
            return
        slot, last = pressed[0], self._last_click
        self._last_click = None
        if dragged:
            layout = self._stage.layout
            if point[1] < layout.bar.top and layout.table.collidepoint(point):
                self._play()
        elif last and last[0] == slot and now - last[1] < _DOUBLE_CLICK:
            if slot in last[2]:  # It was picked already, so undo whatever the first click did.
                hand.raised = last[2] & set(hand.slots)
            self._play()
        else:
            self._last_click = (slot, now, set(hand.raised))
            self._click(slot)

    def act(self, command: Command) -> bool:
        """Returns whether the command is one that picks cards."""
        hand = self._hand
        if not hand.slots or hand.slots[0][0] is None:
            return False
        if isinstance(command, PickRank):
            self._pick_rank(command.rank)
        elif command is Action.NEXT_RUN:
            self.pick_run()
        elif command in (Action.LEFT, Action.RIGHT) and self.picking.owed <= 1:
            self._next_set(_STEPS[command])
        elif command in _STEPS:
            self._move_cursor(_STEPS[command])
        elif command in (Action.SELECT, Action.UP, Action.DOWN) and hand.cursor in hand.slots:
            assert hand.cursor is not None
            self._toggle(hand.cursor)
        elif command is Action.UP and hand.raised:
            self._pick(self.picking.more(hand.picked))
        elif command is Action.UP:
            self._next_set(1)
        elif command is Action.DOWN:
            self._pick(hand.picked[:-1])
        else:
            return False
        return True

    def _slot_at(self, point: Point) -> Slot | None:
        slot = self._hand.at(point)
        return slot if slot and slot[0] is not None else None

    def _pick(self, cards: Cards) -> None:
        self._hand.pick(cards)
        self._sounds.play("select")

    def _click(self, slot: Slot) -> None:
        """A second click on a card drops the cards that came with it or, if none did, itself."""
        hand, picking = self._hand, self.picking
        clicked = (
            self._clicked
            if self._result == hand.raised
            else [s for s in hand.slots if s in hand.raised]
        )
        if slot not in clicked:
            clicked = [*clicked, slot]
            if not picking.belong_together(_cards(clicked)):
                clicked = clicked[-picking.owed :] if picking.owed else [slot]
            hand.raised = set(clicked)
            self._pick(picking.completed(_cards(clicked)))
        else:
            alone = len(hand.raised) > len(clicked) and picking.is_play(_cards(clicked))
            clicked = clicked if alone else [each for each in clicked if each != slot]
            hand.raised = set(clicked)
            self._sounds.play("select")
        self._clicked, self._result = clicked, set(hand.raised)

    def _toggle(self, slot: Slot) -> None:
        self._hand.raised ^= {slot}
        self._sounds.play("select")

    def _pick_rank(self, rank: int) -> None:
        """The first press picks the rank's set, and each further press drops one card."""
        hand = self._hand
        slots = [slot for slot in hand.slots if slot[0] is not None and slot[0].rank == rank]
        raised = [slot for slot in slots if slot in hand.raised]
        if len(raised) < len(slots) and (not raised or len(hand.raised) < self.picking.owed):
            free = [slot for slot in slots if slot not in raised]
            self._click(min(free, key=self._misfit))
        elif raised:
            self._toggle(raised[-1])

    def _misfit(self, slot: Slot) -> tuple[bool, bool]:
        """Lowest for the card of a rank that goes best with those already clicked."""
        clicked = [each for each in self._clicked if each in self._hand.raised]
        fits = self.picking.belong_together(_cards([*clicked, slot]))
        return not fits, slot[0] in self.picking.dimmed

    def _move_cursor(self, step: int) -> None:
        hand = self._hand
        here = hand.cursor or max(hand.raised, key=hand.slots.index, default=None)
        index = hand.slots.index(here) + step if here in hand.slots else min(step, 0)
        hand.cursor = hand.slots[index % len(hand.slots)]

    def _next_set(self, step: int) -> None:
        hand = self._hand
        hand.cursor = None
        cards = [
            card for card, _ in hand.slots if card is not None and card not in self.picking.dimmed
        ]
        sets = self.picking.sets(cards)
        if sets:
            ranks = [cards[0].rank for cards in sets]
            picked = hand.picked
            if picked in sets:
                index = sets.index(picked) + step
            elif picked and picked[0].rank in ranks:
                index = ranks.index(picked[0].rank) + step
            else:
                index = min(step, 0)
            self._pick(sets[index % len(sets)])
