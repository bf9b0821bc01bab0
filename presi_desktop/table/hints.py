"""Hints, which use only what the viewer can see."""

from functools import partial

from presi_desktop.bots.scheduler import QUICK_LEVEL, Scheduler, Ticket
from presi_desktop.coach.advice import Hint, full_hint
from presi_desktop.rules import View, legal_moves

from .actions import Remark


def hint_could_tell(view: View) -> bool:
    """Whether a seat that has a move also has a choice. Out of turn, it could always wait."""
    return view.seat != view.turn or len(legal_moves(view)) > 1


class Hints:
    """The hint for one view, from the moment that it is wanted."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._ticket: Ticket[Hint] | None = None
        self._asked = False
        self.hint: Hint | None = None

    @property
    def begun(self) -> bool:
        return self._ticket is not None

    @property
    def awaited(self) -> bool:
        """Whether somebody has asked, and has no answer yet."""
        return self._asked and self.hint is None

    def begin(self, view: View, asked: bool) -> None:
        self.drop()
        job, self._asked = partial(full_hint, view), asked
        self._ticket = self._scheduler.submit(job, partial(job, QUICK_LEVEL))

    def collect(self) -> list[Remark]:
        """Take the answer if it has just come. Returns what there is to say about it."""
        if self.hint or self._ticket is None or self._ticket.result is None:
            return []
        self.hint = self._ticket.result
        remarks = {Remark.QUICK_HINT: self._ticket.fell_back, Remark.HINT_READY: self._asked}
        return [remark for remark, applies in remarks.items() if applies]

    def drop(self) -> None:
        if self._ticket:
            self._scheduler.cancel(self._ticket)
        self._ticket, self.hint, self._asked = None, None, False
