"""Picking and playing cards with the mouse and the keyboard. `Pick` says what each press means."""

import math

from presi_desktop.rules import PASS, Cards, Move
from presi_desktop.table import Act, Reply
from presi_desktop.table.pick import NO_PICK, Pick, Slot

from ..toolkit.ui.actions import Action, Command, PickRank
from ..toolkit.ui.canvas import Point
from ..toolkit.ui.form import Form
from .tabletop import Tabletop

_DOUBLE_CLICK = 0.35
_DRAG_FROM = 14
_STEPS = {Action.LEFT: -1, Action.RIGHT: 1, Action.EXTEND_LEFT: -1, Action.EXTEND_RIGHT: 1}


def picks_cards(command: Command) -> bool:
    picking = (*_STEPS, Action.UP, Action.DOWN, Action.NEXT_RUN)
    return isinstance(command, PickRank) or command in picking


class HandInput:
    def __init__(self, tabletop: Tabletop, form: Form) -> None:
        self._top = tabletop
        self._form = form
        self._gesture = tabletop.stack.gesture
        self._sounds = tabletop.sounds
        self._pressed: tuple[Slot, Point] | None = None
        self._last_click: tuple[Slot, float, Pick] | None = None  # with the pick before it

    def move(self, move: Move) -> None:
        self._catch_up()
        self._answer(move, self._top.table.move(move, self._top.picked))

    def stay_out(self) -> None:
        self._catch_up()
        self._top.drop_pick()
        self._answer(PASS, self._top.table.do(Act.STAY_OUT))

    def pick_run(self, run: Cards | None = None) -> None:
        """Pick `run`, or else the next of the hand's runs."""
        top = self._top
        top.stage.settle()  # A card of the run may still be on its way to the hand.
        self._choose(top.pick.of(run) if run else top.pick.next_run(top.state.picking))

    def cancel_drag(self) -> bool:
        """The cards go back to the hand, still picked. Returns whether any were being dragged."""
        was_dragging = self._top.dragged_to is not None
        self._top.hovered = self._top.dragged_to = self._pressed = None
        return was_dragging

    def mouse_down(self, point: Point, one_card: bool) -> None:
        top, slot = self._top, self._top.stage.hand.at(point)
        top.pick = top.pick._replace(cursor=None) if slot else NO_PICK
        if slot and one_card:
            self._choose(top.pick.toggle(slot))
        elif slot:
            self._pressed = (slot, point)

    def mouse_move(self, point: Point) -> bool:
        """Returns whether the hand looks different."""
        top, hovered = self._top, self._top.hovered
        top.hovered = top.stage.hand.at(point)
        if self._pressed and self._pressed[0] in top.hand:
            slot, start = self._pressed
            if top.dragged_to or math.dist(start, point) > _DRAG_FROM:
                if slot not in top.pick.raised:
                    self._choose(top.pick.click(slot, top.state.picking))
                top.dragged_to = point
        return top.hovered != hovered or top.dragged_to is not None

    def mouse_up(self, point: Point, now: float) -> None:
        top, pressed, dragged = self._top, self._pressed, self._top.dragged_to
        self._pressed = top.dragged_to = None
        if pressed is None or pressed[0] not in top.hand:
            return
        slot, last, layout = pressed[0], self._last_click, top.stage.layout
        self._last_click = None
        if dragged:
            if point[1] < layout.bar.top and layout.table.collidepoint(point):
                self._play()
        elif last and last[0] == slot and now - last[1] < _DOUBLE_CLICK:
            if slot in last[2].raised:  # It was picked already, so undo what the first click did.
                top.pick = last[2].within(top.hand)
            self._play()
        else:
            self._last_click = (slot, now, top.pick)
            self._choose(top.pick.click(slot, top.state.picking))

    def act(self, command: Command) -> bool:
        """Returns whether the command is one that picks cards."""
        pick, hand, picking = self._top.pick, self._top.hand, self._top.state.picking
        if not hand:
            return False
        if isinstance(command, PickRank):
            pick = pick.press_rank(command.rank, hand, picking)
        elif command is Action.NEXT_RUN:
            pick = pick.next_run(picking)
        elif command in (Action.LEFT, Action.RIGHT) and picking.owed <= 1:
            pick = pick.next_set(_STEPS[command], hand, picking)
        elif command in _STEPS:
            pick = pick.move_cursor(_STEPS[command], hand)
        elif command in (Action.SELECT, Action.UP, Action.DOWN) and pick.cursor in hand:
            pick = pick.toggle(pick.cursor)
        elif command is Action.UP and pick.raised:
            pick = pick.of(picking.more(pick.cards))
        elif command is Action.UP:
            pick = pick.next_set(1, hand, picking)
        elif command is Action.DOWN:
            pick = pick.of(pick.cards[:-1])
        else:
            return False
        self._choose(pick)
        return True

    def _choose(self, pick: Pick) -> None:
        if pick.raised != self._top.pick.raised:
            self._sounds.play("select")
        self._top.pick = pick

    def _play(self) -> None:
        if picked := self._top.picked:
            self.move(self._top.state.picking.move(picked))

    def _catch_up(self) -> None:
        """A move doesn't wait for the animation of those before it."""
        self._gesture.decide()
        self._top.stage.settle()
        self._top.report()

    def _answer(self, move: Move, reply: Reply) -> None:
        top = self._top
        if reply is Reply.QUERIED:
            self._sounds.play("warn")
        elif reply is Reply.REFUSED and not top.state.teaches:
            self._sounds.play("refuse")
        else:
            self._form.set_focus(None)
            self._last_click = None
            aside = reply is Reply.DONE and move.cards and set(move.cards).isdisjoint(top.picked)
            top.pick = top.pick._replace(cursor=None) if aside else NO_PICK
