"""A voice in a process of its own, where it can hang or crash without harm to the game."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from presi_desktop.bots.jobs import WorkerError
from presi_desktop.bots.worker import Worker

from .voice import Trouble, Voice, VoiceError

_LOOK_EVERY = 0.05  # seconds


class VoiceProcess:
    """Each call waits for its answer until `give_up` says otherwise."""

    def __init__(self, give_up: Callable[[], bool], make: Callable[[], Any] = Voice) -> None:
        self._give_up, self._make = give_up, make
        self._worker: Worker | None = None

    def call(self, method: str, *arguments: object) -> Any:
        """Call a method of the `Voice`, which the first call makes. Raises VoiceError."""
        try:
            if self._worker is None:
                self._worker = Worker()
                self._wait(self._worker)
            self._worker.send(partial(_call, self._make, method, *arguments))
            result = self._wait(self._worker)
        except (WorkerError, OSError) as error:
            raise VoiceError(Trouble.NO_ANSWER) from error
        if isinstance(result, Trouble):
            raise VoiceError(result)
        return result

    def close(self) -> None:
        if self._worker:
            self._worker.stop()

    def _wait(self, worker: Worker) -> Any:
        while not self._give_up():
            worker.pipe.poll(_LOOK_EVERY)
            answer = worker.receive()
            if worker.idle:
                return answer.result if answer else None
        raise VoiceError(Trouble.NO_ANSWER)


class VoiceHere:
    """The same in the game's own process, since VoiceOver speaks only for one with a window."""

    def __init__(self) -> None:
        self._voice: Voice | None = None

    def call(self, method: str, *arguments: object) -> Any:
        self._voice = self._voice or Voice()
        return getattr(self._voice, method)(*arguments)

    def close(self) -> None:
        self._voice = None


def _call(make: Callable[[], Any], method: str, *arguments: object) -> object:
    try:
        return getattr(_the_voice(make), method)(*arguments)
    except VoiceError as error:
        return error.args[0]


@cache
def _the_voice(make: Callable[[], Any]) -> Any:
    return make()
