"""The reviews of one match. Each decision is graded in the background as soon as it is made."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import partial

from presi_desktop.bots.scheduler import Scheduler, Ticket
from presi_desktop.coach.report import Report, ReviewPlan, grade_deal
from presi_desktop.coach.review import Grade, chosen_move, grade
from presi_desktop.rules import Match, Move, View
from presi_desktop.rules.attendance import Attendance
from presi_desktop.rules.view import position_key
from presi_desktop.storage.history import History
from presi_desktop.storage.history.reviews import ReviewKey, digest_of


@dataclass
class _Pending:
    key: ReviewKey
    plan: ReviewPlan
    tickets: list[Ticket[Grade]]


class Reviews:
    """Without a `history`, as for a match from a file, nothing is stored."""

    def __init__(self, scheduler: Scheduler, history: History | None = None, uid: str = "") -> None:
        self.scheduler = scheduler
        self._history = history
        self._uid = uid
        self._early: dict[Hashable, Ticket[Grade]] = {}  # of the round in play
        self._pending: dict[tuple[int, int], _Pending] = {}  # by round and seat, as are the next
        self._reports: dict[tuple[int, int], Report] = {}
        self._failed: set[tuple[int, int]] = set()

    def note_deal(self, view: View) -> None:
        self._begin(_key(view), partial(grade_deal, view))

    def note_move(self, view: View, mover: int, move: Move) -> None:
        """`view` is a person's, from just before any seat's move."""
        if (chosen := chosen_move(view, mover, move)) is not None:
            self._begin(_key(view, chosen), partial(grade, view, chosen))

    def end_round(self, played: Match, seats: Iterable[int]) -> None:
        """Finish the reviews of the last round, and drop the work on moves that were undone."""
        for seat in seats:
            self.request(played, len(played.standing.results), seat)
        while self._early:
            self.scheduler.cancel(self._early.popitem()[1])

    def request(self, played: Match, number: int, seat: int, urgent: bool = False) -> None:
        """Have a finished round reviewed, unless it has been. An `urgent` one may delay a bot."""
        which = number, seat
        if which not in self._reports and which not in self._pending:
            self._failed.discard(which)
            person = Attendance.of(played.record()).rounds[number - 1][seat]
            key = ReviewKey(self._uid, number, person, digest_of(played, number, seat))
            if stored := self._history and self._history.review(key):
                self._reports[which] = stored
            else:
                self._pending[which] = self._planned(key, ReviewPlan(played, number, seat))
        for ticket in self._pending[which].tickets if urgent and which in self._pending else ():
            self.scheduler.hurry(ticket)
        self.update()

    def report(self, number: int, seat: int) -> Report | None:
        return self._reports.get((number, seat))

    def progress(self, number: int, seat: int) -> float:
        if pending := self._pending.get((number, seat)):
            return sum(ticket.done for ticket in pending.tickets) / len(pending.tickets)
        return (number, seat) in self._reports

    def is_pending(self, number: int, seat: int) -> bool:
        return (number, seat) in self._pending

    def has_failed(self, number: int, seat: int) -> bool:
        return (number, seat) in self._failed

    def cancel(self, number: int, seat: int) -> None:
        if pending := self._pending.pop((number, seat), None):
            for ticket in pending.tickets:
                self.scheduler.cancel(ticket)

    def update(self) -> bool:
        """Returns whether a review has been finished."""
        self.scheduler.poll()
        ready = [which for which in self._pending if self.progress(*which) == 1]
        for which in ready:
            pending = self._pending.pop(which)
            grades = [ticket.result for ticket in pending.tickets if ticket.result]
            if len(grades) < len(pending.tickets):
                self._failed.add(which)
                continue
            self._reports[which] = report = pending.plan.report(grades)
            if self._history:
                self._history.save_review(pending.key, report)
        return bool(ready)

    def _begin(self, key: Hashable, job: Callable[[], Grade]) -> None:
        if key not in self._early:
            self._early[key] = self.scheduler.submit_in_background(job)

    def _planned(self, key: ReviewKey, plan: ReviewPlan) -> _Pending:
        keys = [_key(plan.deal), *(_key(each.view, each.move) for each in plan.decisions)]
        tickets = []
        for early, job in zip(keys, plan.jobs, strict=True):
            ticket = self._early.pop(early, None)
            usable = ticket is not None and (ticket.result is not None or not ticket.done)
            tickets.append(
                ticket if ticket and usable else self.scheduler.submit_in_background(job)
            )
        return _Pending(key, plan, tickets)


def _key(view: View, move: Move | None = None) -> Hashable:
    """It has the log, so a move that is made after an undo is told from the one before."""
    return view.log, position_key(view), view.standing.last_round, move
