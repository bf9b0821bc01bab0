"""A spawned process that runs one job at a time, and is never waited for."""

import multiprocessing
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any


class WorkerError(Exception):
    """The worker could not start, has died, or could not run its job."""


@dataclass(frozen=True, slots=True)
class Answer:
    result: Any
    seconds: float


def timed(job: Callable[[], object]) -> Answer:
    start = time.perf_counter()
    result = job()
    return Answer(result, time.perf_counter() - start)


class Worker:
    """Takes a job only while `idle`, when it is reading, so a full pipe can't hold up a send."""

    def __init__(self) -> None:
        self.started = self.idle = False
        context = multiprocessing.get_context("spawn")
        with _failing_as_worker_error():
            self.pipe, far_end = context.Pipe()
            self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
            with far_end, _ctrl_c_ignored():
                self._process.start()

    def send(self, job: Callable[[], object]) -> None:
        self.idle = False
        with _failing_as_worker_error():
            self.pipe.send_bytes(pickle.dumps(job))

    def receive(self) -> Answer | None:
        """The job's answer, if it has come. Keeps `idle` up to date."""
        with _failing_as_worker_error():
            if not self.pipe.poll():
                return None
            message: Answer | str | None = self.pipe.recv()
        if isinstance(message, str):
            raise WorkerError(message)
        self.started = self.idle = True
        return message

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._process.close()
        self.pipe.close()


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


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # The other end has gone.
        pipe.send(None)  # ready
        while True:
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
