"""What a job comes to: an answer with its time, or an error."""

import time
from collections.abc import Callable
from typing import Any, NamedTuple


class WorkerError(Exception):
    """The worker could not start, has died or hung, or could not run its job."""


class JobError(WorkerError):
    """The job raised an exception. The worker can take another."""


class Answer(NamedTuple):
    result: Any
    seconds: float


def timed(job: Callable[[], object]) -> Answer:
    start = time.perf_counter()
    result = job()
    return Answer(result, time.perf_counter() - start)
