"""Running a list of jobs on every core."""

import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from typing import TypeVar

from .jobs import WorkerError
from .worker import Worker, wait_for_any

T = TypeVar("T")


def cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def run_all(
    jobs: Sequence[Callable[[], T]],
    progress: Callable[[float], None] = lambda share: None,
    workers: int | None = None,
) -> list[T]:
    """The results of picklable `jobs`, in order. If workers fail, this process does the rest."""
    results: dict[int, T] = {}

    def keep(number: int, result: T) -> None:
        results[number] = result
        progress(len(results) / len(jobs))

    if (count := min(len(jobs), cores() if workers is None else workers)) > 1:
        with suppress(WorkerError):
            _share_out(jobs, count, keep)
    for number, job in enumerate(jobs):
        if number not in results:
            keep(number, job())
    return [results[number] for number in range(len(jobs))]


def _share_out(jobs: Sequence[Callable[[], T]], count: int, keep: Callable[[int, T], None]) -> None:
    waiting = iter(range(len(jobs)))
    with ExitStack() as stack:
        working: dict[Worker, int] = {}
        for _ in range(count):
            worker = Worker()
            stack.callback(worker.stop)
            working[worker] = -1
        while working:
            wait_for_any(working)
            for worker in list(working):
                if (answer := worker.receive()) is not None:
                    keep(working[worker], answer.result)
                if not worker.idle:
                    continue
                if (number := next(waiting, None)) is None:
                    del working[worker]
                else:
                    working[worker] = number
                    worker.send(jobs[number])
