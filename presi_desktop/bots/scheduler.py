"""Bots think in another process. The frame loop submits a job, polls, and never waits."""

import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from ..rules import Move, View
from .jobs import Answer, JobError, WorkerError, timed
from .names import Style

if TYPE_CHECKING:
    from .worker import Worker

T = TypeVar("T")

QUICK_LEVEL = "normal"  # stands in for the worker; docs/dev/bots.md has its speed
# Expert takes under a second, so a worker that is silent for this long has hung.
SECONDS_FOR_A_MOVE = 8.0
SECONDS_FOR_A_JOB = 20.0
_SECONDS_IN_THE_BACKGROUND = 120.0
_log = logging.getLogger(__name__)
_numbers = count(1)


@dataclass(eq=False)
class Ticket(Generic[T]):
    """A handle for polling a job. `result` and `seconds` are set once it is `done`."""

    number: int
    done: bool = False
    result: T | None = None
    seconds: float = 0.0
    fell_back: bool = False  # The result is the fallback's.


class _Task(NamedTuple):
    ticket: Ticket[Any]
    job: Callable[[], object]
    fallback: Callable[[], object]
    seconds: float

    def finish(self, answer: Answer) -> None:
        ticket = self.ticket
        ticket.result, ticket.seconds, ticket.done = answer.result, answer.seconds, True

    def fall_back(self) -> None:
        self.ticket.fell_back = True
        self.finish(timed(self.fallback))


class Scheduler:
    """Runs jobs in order in one worker, which starts when it is first needed.

    If the worker can't start or dies, or a job raises or overruns its time, a new worker tries
    that job again. After two failures in a row, the job's fallback answers in this process. With
    `inline`, jobs run at once in this process, but for those in the background, which wait for
    `hurry`.
    """

    def __init__(self, inline: bool = False) -> None:
        self._inline = inline
        self._failing = False  # No job has been answered since one failed.
        self._worker: Worker | None = None
        self._queue: deque[_Task] = deque()
        self._running: _Task | None = None  # None too while the worker is on a cancelled job
        self._background: deque[_Task] = deque()
        self._running_in_background: _Task | None = None

    @property
    def busy(self) -> bool:
        """Whether any ticket still awaits its answer, apart from those in the background."""
        return self._running is not None or bool(self._queue)

    def submit(
        self, job: Callable[[], T], fallback: Callable[[], T], seconds: float = SECONDS_FOR_A_JOB
    ) -> Ticket[T]:
        """Queue `job`, which must be picklable. Once started, it has `seconds` to answer."""
        ticket: Ticket[T] = Ticket(next(_numbers))
        self._start(_Task(ticket, job, fallback, seconds))
        return ticket

    def submit_in_background(self, job: Callable[[], T]) -> Ticket[T]:
        """Queue a job that no other waits for. If it fails, it is done with no result."""
        ticket: Ticket[T] = Ticket(next(_numbers))
        self._background.append(_Task(ticket, job, _no_result, _SECONDS_IN_THE_BACKGROUND))
        return ticket

    def hurry(self, ticket: Ticket[Any]) -> None:
        """Move a job that is waiting in the background to the ordinary queue."""
        for task in [task for task in self._background if task.ticket is ticket]:
            self._background.remove(task)
            self._start(task)

    def _start(self, task: _Task) -> None:
        if self._inline:
            try:
                task.finish(timed(task.job))
            except Exception:
                _log.exception("A job failed, so its fallback answers.")
                task.fall_back()
        else:
            self._queue.append(task)
            self.poll()

    def ask(
        self, level: str, seed: int, view: View, style: Style | None = None
    ) -> Ticket[Move | None]:
        """Ask a bot for its move. Raises ValueError at once if there is no such level."""
        from .levels import make_bot  # The menu has a scheduler, and needs no bot.

        bot, quick = make_bot(level, seed, style), make_bot(QUICK_LEVEL, seed)
        return self.submit(
            partial(bot.choose, view), partial(quick.choose, view), SECONDS_FOR_A_MOVE
        )

    def poll(self) -> None:
        """Fill in the ticket that has finished, if any, and start the next job."""
        try:
            self._collect()
        except WorkerError as error:
            # A worker that fails before it is ready counts against the first in line.
            self._recover(error, self._running or self._first_if_starting())
        try:
            self._dispatch()
        except WorkerError as error:
            self._recover(error, self._running or self._queue.popleft())
        if not self._inline and (self._background or self._running_in_background):
            self._poll_background()

    def cancel(self, ticket: Ticket[Any]) -> None:
        """Drop a job. Unless it is done already, its ticket never will be."""
        self._queue = deque(task for task in self._queue if task.ticket is not ticket)
        self._background = deque(task for task in self._background if task.ticket is not ticket)
        if self._running is not None and self._running.ticket is ticket:
            self._running = None
        if self._running_in_background and self._running_in_background.ticket is ticket:
            self._running_in_background = None

    def close(self) -> None:
        """Cancel every job and end the worker. A later job starts a new one."""
        self._queue.clear()
        self._background.clear()
        self._running_in_background = None
        self._stop_worker()

    def _collect(self) -> None:
        answer = None if self._worker is None else self._worker.receive()
        if answer is not None and self._running is not None:
            self._running.finish(answer)
            self._running, self._failing = None, False

    def _dispatch(self) -> None:
        if not self._queue:
            return
        if (worker := self._started_worker()).idle:
            self._running = self._queue.popleft()
            worker.send(self._running.job, self._running.seconds)

    def _started_worker(self) -> "Worker":
        from .worker import Worker  # The menu has a scheduler, and needs no process.

        self._worker = self._worker or Worker()
        return self._worker

    def _poll_background(self) -> None:
        try:
            lane = self._started_worker().background
            if (answer := lane.receive()) and self._running_in_background:
                self._running_in_background.finish(answer)
                self._running_in_background = None
            if lane.idle and self._background:
                self._running_in_background = task = self._background.popleft()
                lane.send(task.job, task.seconds)
        except JobError as error:
            _log.warning("A job in the background failed: %s", error)
            self._give_up_in_background()
        except WorkerError as error:
            # Or a worker that can't start would be started again for each of them.
            while self._background and not (self._worker and self._worker.background.started):
                self._background.pop().finish(timed(_no_result))
            self._recover(error, self._running)

    def _first_if_starting(self) -> _Task | None:
        starting = self._worker is not None and not self._worker.started
        return self._queue.popleft() if starting and self._queue else None

    def _recover(self, error: WorkerError, task: _Task | None) -> None:
        _log.warning("The bots' process failed and will be started again: %s", error)
        self._stop_worker()
        if task is not None and self._failing:
            task.fall_back()
        elif task is not None:
            self._queue.appendleft(task)
            self._failing = True

    def _stop_worker(self) -> None:
        if self._worker is not None:
            self._worker.stop()
        self._give_up_in_background()
        self._worker = self._running = None

    def _give_up_in_background(self) -> None:
        if self._running_in_background is not None:
            self._running_in_background.finish(timed(_no_result))
        self._running_in_background = None


def _no_result() -> None:
    return None
