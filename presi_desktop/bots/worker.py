"""A spawned process that runs one job at a time, and is never waited for."""

import math
import multiprocessing
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from queue import SimpleQueue

from .breaks import at_each_break
from .jobs import Answer, JobError, WorkerError, timed

# A start takes 0.12 s here. A virus scanner can make the first one far slower.
SECONDS_TO_START = 15.0
# No more than this counts between two looks at a worker: the computer may have been asleep.
_LONGEST_GAP = 2.0


class Lane:
    """A pipe to a worker, which takes a job only while it is `idle`."""

    def __init__(self, pipe: Connection, is_alive: Callable[[], bool]) -> None:
        self.started = self.idle = False
        self.pipe = pipe
        self._is_alive = is_alive
        self._seconds_left, self._last_look = SECONDS_TO_START, time.monotonic()
        # Writing to a worker that has hung would block once the pipe is full.
        self._to_write: SimpleQueue[bytes | None] = SimpleQueue()
        self._writer = threading.Thread(target=self._write, daemon=True)
        self._writer.start()

    def send(self, job: Callable[[], object], seconds: float = math.inf) -> None:
        """Start `job`, which has `seconds` to answer."""
        self.idle, self._seconds_left, self._last_look = False, seconds, time.monotonic()
        with _failing_as_worker_error():
            self._to_write.put(pickle.dumps(job))

    def receive(self) -> Answer | None:
        """The job's answer, if it has come. Keeps `idle` up to date. Raises WorkerError."""
        now = time.monotonic()
        self._seconds_left -= min(now - self._last_look, _LONGEST_GAP)
        self._last_look = now
        # On Windows, a process that dies while starting never closes its end of the pipe.
        alive = self._is_alive()
        with _failing_as_worker_error():
            has_message = self.pipe.poll()
            message: Answer | str | None = self.pipe.recv() if has_message else None
        if isinstance(message, str):
            self.idle = True
            raise JobError(message)
        if has_message:
            self.started = self.idle = True
        elif not alive:
            raise WorkerError("it has exited")
        elif not self.idle and self._seconds_left <= 0:
            raise WorkerError("it did not answer in time")
        return message

    def close(self) -> None:
        self._to_write.put(None)
        self._writer.join()
        self.pipe.close()

    def _write(self) -> None:
        with suppress(OSError):  # `receive` reports a worker that has gone.
            while job := self._to_write.get():
                self.pipe.send_bytes(job)


class Worker(Lane):
    """A process, and the lane for its urgent jobs. One that hangs or dies is noticed by `receive`.

    A job in its `background` lane is set aside at the next break for any urgent one.
    """

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        with _failing_as_worker_error():
            (urgent, its_urgent), (background, its_background) = context.Pipe(), context.Pipe()
            self._process = context.Process(
                target=_serve, args=(its_urgent, its_background), daemon=True
            )
            with its_urgent, its_background, _ctrl_c_ignored():
                self._process.start()
        super().__init__(urgent, self._process.is_alive)
        self.background = Lane(background, self._process.is_alive)

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._process.close()
        self.close()
        self.background.close()


def wait_for_any(workers: Iterable[Worker]) -> None:
    """Block until a worker has answered or died, or it is time to check their deadlines."""
    wait([each for worker in workers for each in (worker.pipe, worker._process.sentinel)], 1)


@contextmanager
def _failing_as_worker_error() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Pickling can raise nearly anything.
        raise WorkerError(repr(error)) from error


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """A child inherits this, which covers the moments before its own code runs."""
    handler = signal.getsignal(signal.SIGINT)
    if handler is None or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _serve(urgent: Connection, background: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()

    def do_urgent_jobs() -> None:
        while urgent.poll():
            _do_job(urgent)

    with suppress(EOFError, OSError):  # The other end has gone.
        urgent.send(None)  # ready
        background.send(None)
        while True:
            if urgent in wait([urgent, background]):
                _do_job(urgent)
            else:
                with at_each_break(do_urgent_jobs):
                    _do_job(background)


def _do_job(pipe: Connection) -> None:
    job = pipe.recv_bytes()
    try:
        reply = pickle.dumps(timed(pickle.loads(job)))
    except Exception:
        reply = pickle.dumps(traceback.format_exc())
    pipe.send_bytes(reply)


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
