"""Hints, which use only what the viewer can see."""

from functools import partial

from presi_desktop.bots.coach.advice import Hint, full_hint
from presi_desktop.bots.scheduler import QUICK_LEVEL, Scheduler, Ticket
from presi_desktop.rules import PASS, View, legal_moves
from presi_desktop.wording import _

from .controller import TableController


class Hints:
    def __init__(self, controller: TableController, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._controller = controller
        self._ticket: Ticket[Hint] | None = None
        self._asked_of: View | None = None
        self._picks = False
        self.hint: Hint | None = None

    @property
    def available(self) -> bool:
        controller = self._controller
        has_move = controller.picking.on_turn or bool(legal_moves(controller.view))
        return controller.hand_is_live and has_move and not controller.exchange_summary_due

    @property
    def suggests_passing(self) -> bool:
        picked = self._controller.picked
        return self.hint is not None and self.hint.advice.move == PASS and not picked

    def ask(self) -> None:
        """Get a hint, and pick its cards."""
        self._controller.stage.settle()
        self._request(picks=True)
        self._controller.stage.advice = _("Thinking…")

    def _request(self, picks: bool) -> None:
        controller, session = self._controller, self._controller.session
        self.drop()
        if not (session.assisted or session.practice):
            controller.services.notify(_("With a hint, this match is marked as assisted."))
        session.mark_assisted()
        self._asked_of, self._picks = controller.view, picks
        job = partial(full_hint, controller.view)
        self._ticket = self._scheduler.submit(job, partial(job, QUICK_LEVEL))

    @property
    def _due_unasked(self) -> bool:
        controller = self._controller
        wanted = controller.preferences.always_hint and controller.offers_help
        ready = wanted and self._asked_of is None and self.available and not controller.stage.busy
        picking = controller.picking
        return ready and picking.on_turn and bool(picking.plays or picking.owed)

    def drop(self) -> None:
        if self._ticket:
            self._scheduler.cancel(self._ticket)
        self._ticket = self._asked_of = self.hint = None
        self._controller.stage.advice, self._controller.stage.has_caption = "", True

    def update(self) -> bool:
        """Returns whether a hint has come or gone."""
        if self._asked_of is not None and self._asked_of is not self._controller.view:
            self.drop()
            return True
        if self._due_unasked:
            self._request(picks=False)
        if self._ticket is None:
            return False
        self._scheduler.poll()
        if self._ticket.result is None:
            return False
        if self._ticket.fell_back:
            text = _("The bots' process failed twice, so this hint is Normal's.")
            self._controller.services.notify(text, warning=True)
        self.hint, self._ticket = self._ticket.result, None
        stage = self._controller.stage
        if self._picks:
            stage.hand.pick(self.hint.advice.move.cards)
        stage.advice, stage.has_caption = "", False
        return True
