"""Scanning the stored matches: a live one as its rounds end, and any others in the background."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ..bots.scheduler import Scheduler, Ticket
from ..rules import Match, Record, RecordError
from ..storage.history import History
from ..storage.history.marks import Mark
from ..storage.history.matches import Stored
from ..storage.history.progress import Due, Findings
from .achievements import award_milestones
from .scanning import scan, scan_records

_BATCH = 5  # matches, which take a few milliseconds to read and to save
_BATCHES_AT_ONCE = 2  # so that the worker has the next while the last is saved
_MOST_ROUNDS_AT_ONCE = 5  # More are left to the background.


def scan_live(history: History, uid: str, played: Match) -> list[tuple[int, Mark]]:
    """Returns the new marks, each with its profile. `played` has only finished rounds."""
    due = history.progress.due(1, uid)
    if not due or due[0].goal - due[0].scanned > _MOST_ROUNDS_AT_ONCE:
        return []
    found = history.progress.save([scan(played, due[0])]) or []
    return found + award_milestones(history, history.progress.profiles_in(uid))


def scanning_job(history: History, uid: str) -> Callable[[], list[Findings]]:
    """Scans what is due of one match, in any thread."""
    return partial(scan_records, _read(history, history.progress.due(1, uid)))


class CatchingUp:
    """Each batch is saved whole or not at all, so it can be dropped or killed at any moment."""

    def __init__(self, history: History, scheduler: Scheduler) -> None:
        self._history = history
        self._scheduler = scheduler
        self._batches: deque[tuple[Ticket[list[Findings]], set[int]]] = deque()  # with their ids
        self._total = self._left = history.progress.count_due()
        self._awarded = False
        self.found: list[tuple[int, Mark]] = []

    @property
    def done(self) -> bool:
        return self._left <= 0

    @property
    def share(self) -> float:
        return 1 - self._left / max(1, self._total)

    def update(self) -> bool:
        """Returns whether it has got further."""
        further = not self.done and self._scan_on()
        if self.done and not self._awarded:  # A merge or an upgrade can reach a milestone too.
            new = award_milestones(self._history, (each.id for each in self._history.profiles()))
            self._awarded, self.found = True, self.found + new
            return further or bool(new)
        return further

    def _scan_on(self) -> bool:
        before, store = self._left, self._history.progress
        self._scheduler.poll()
        if self._batches and self._batches[0][0].done:
            batch = self._batches.popleft()[0].result
            # What can't be scanned or saved now is tried again by the next catching-up.
            new = store.save(batch) if batch else None
            self._left = 0 if new is None else self._left - len(batch or ())
            self.found += new or []
        elif len(self._batches) < _BATCHES_AT_ONCE:
            taken = {match_id for _ticket, ids in self._batches for match_id in ids}
            due = [each for each in store.due(len(taken) + _BATCH) if each.id not in taken]
            if records := _read(self._history, due[:_BATCH]):
                job = partial(scan_records, records)
                ticket = self._scheduler.submit(job, list[Findings])
                self._batches.append((ticket, {each.id for each, _record in records}))
            elif not self._batches:
                self._left = 0
        if self.done:
            self.stop()
        return self._left != before

    def stop(self) -> None:
        """Drop the batches in progress. The next update begins them again."""
        while self._batches:
            self._scheduler.cancel(self._batches.pop()[0])


def _read(history: History, due: list[Due]) -> list[tuple[Due, Record | None]]:
    """A match that the database can't give just now is left out, and so stays due."""
    records = []
    for each in due:
        with suppress(RecordError):
            records.append((each, _unless_damaged(history.load(each.id))))
    return records


def _unless_damaged(stored: Stored) -> Record | None:
    try:
        return stored.read_record()
    except RecordError:
        return None
