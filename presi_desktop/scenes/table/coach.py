"""Hints, which use only what the viewer can see."""

from functools import partial

from presi_desktop.bots.coach.advice import Advice, hint
from presi_desktop.bots.scheduler import QUICK_LEVEL, Scheduler, Ticket
from presi_desktop.rules import Kind, View
from presi_desktop.wording import _
from presi_desktop.wording.coach import move_label, reason

from .controller import TableController


class Hints:
    def __init__(self, controller: TableController, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._controller = controller
        self._ticket: Ticket[Advice] | None = None
        self._asked_of: View | None = None
        self.advice: Advice | None = None

    @property
    def available(self) -> bool:
        controller = self._controller
        return (
            controller.hand_is_live
            and controller.picking.on_turn
            and not controller.exchange_summary_due
        )

    @property
    def suggests_passing(self) -> bool:
        picked = self._controller.picked
        return self.advice is not None and self.advice.move.kind is Kind.PASS and not picked

    def ask(self) -> None:
        controller = self._controller
        self.drop()
        controller.stage.settle()
        controller.session.mark_assisted()
        self._asked_of = view = controller.view
        controller.stage.advice = _("Thinking…")
        self._ticket = self._scheduler.submit(partial(hint, view), partial(hint, view, QUICK_LEVEL))

    def drop(self) -> None:
        if self._ticket:
            self._scheduler.cancel(self._ticket)
        self._ticket = self._asked_of = self.advice = None
        self._controller.stage.advice = ""

    def update(self) -> bool:
        """Returns whether a hint has come or gone."""
        if self._asked_of is not None and self._asked_of is not self._controller.view:
            self.drop()
            return True
        if self._ticket is None:
            return False
        self._scheduler.poll()
        if self._ticket.result is None:
            return False
        self.advice, self._ticket = self._ticket.result, None
        stage, move = self._controller.stage, self.advice.move
        stage.hand.pick(move.cards)
        stage.advice = (
            f"{move_label(self._controller.view, move)}. {reason(self.advice, stage.names)}"
        )
        return True
