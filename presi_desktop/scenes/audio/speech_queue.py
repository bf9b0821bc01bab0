"""The lines that wait to be spoken, and the thread that hands them to the voice.

The voices' own queues won't do. On Windows each text cuts the last one off, and speech-dispatcher
goes on with the rest after a stop. So a voice gets its next text when it has finished the last.
"""

import math
import sys
import threading
import time
from collections.abc import Callable
from typing import Any, Protocol

from .voice import Trouble, VoiceError

LETTERS_A_SECOND = 18  # for a voice that can't tell when it has finished
TO_BEGIN = 0.25  # seconds before a voice is sure to report that it is speaking
SLOWEST = 4  # times the usual length, after which a voice is taken to be stuck
_PATIENCE = 15.0  # seconds for one call. A virus scanner can make the first very slow.
_HOLDS_THE_GAME = 2.0  # seconds of one call, after which the game goes on without it
_LOOK_EVERY = 0.03
_SLOW_VOICE = 2  # times the usual length, for which a text may be unfinished
_MOST_STOPS = 8


class Connection(Protocol):
    def call(self, method: str, *arguments: object) -> Any: ...

    def close(self) -> None: ...


def _connect(give_up: Callable[[], bool]) -> Connection:
    from .voice_process import VoiceHere, VoiceProcess

    return VoiceHere() if sys.platform == "darwin" else VoiceProcess(give_up)


class SpeechQueue:
    """Nothing that the frame loop calls here waits for the voice."""

    def __init__(self, connect: Callable[[Callable[[], bool]], Connection] = _connect) -> None:
        self._changed = threading.Condition()
        self._lines: list[str] = []
        self._language = ""
        self._stopping = self._finishing = self._closed = self._sounding = False
        self._trouble: Trouble | None = None
        self._call_began = math.inf
        self._can_tell = True
        self._slowest_ends: list[float] = []  # of the texts that were given since the last stop
        self._voice = connect(lambda: self._closed or self.trouble is not None)
        self._thread = threading.Thread(target=self._run, name="speech", daemon=True)
        self._thread.start()

    @property
    def trouble(self) -> Trouble | None:
        hung = time.monotonic() - self._call_began > _PATIENCE
        return self._trouble or (Trouble.NO_ANSWER if hung else None)

    @property
    def speaking(self) -> bool | None:
        """None if the voice can't tell."""
        if time.monotonic() - self._call_began > _HOLDS_THE_GAME:
            return False
        return bool(self._lines) or self._sounding if self._can_tell else None

    def say(self, text: str) -> None:
        with self._changed:
            self._lines.append(text)
            self._changed.notify()

    def stop(self) -> None:
        with self._changed:
            self._lines, self._stopping = [], True
            self._changed.notify()

    def use_language(self, code: str) -> None:
        self._language = code

    def finish(self) -> None:
        """Let the voice go once it has said what it has been given."""
        with self._changed:
            self._finishing = True
            self._changed.notify()

    def close(self) -> None:
        """Fall silent now, and let the voice go."""
        self.stop()
        self.finish()
        self._thread.join(0.4)
        self._closed = True
        self._thread.join(0.2)

    def _run(self) -> None:
        try:
            self._speak_until_finished()
        except VoiceError as error:
            self._trouble = error.args[0]
        finally:
            self._trouble = self._trouble or Trouble.NO_ANSWER
            self._voice.close()

    def _speak_until_finished(self) -> None:
        at_once, language = self._call("keeps_a_queue"), ""
        self._can_tell = not at_once
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._lines or self._stopping or self._finishing)
                stopping, self._stopping = self._stopping, False
            if stopping:
                self._silence()
            elif not self._lines and self._finishing:
                return
            elif language != self._language:
                language = self._language
                self._call("use_language", language)
            elif text := self._take_lines():
                self._call("say", text)
                if not at_once:
                    self._wait_out(TO_BEGIN + len(text) / LETTERS_A_SECOND)
                self._sounding = False

    def _take_lines(self) -> str:
        """All that wait, as one text, so that a quick voice leaves no gaps between them."""
        with self._changed:
            if self._stopping:  # These lines came after the stop.
                return ""
            self._sounding = bool(self._lines)
            lines, self._lines = self._lines, []
        return "\n".join([*map(_with_pause, lines[:-1]), *lines[-1:]])

    def _wait_out(self, expected: float) -> None:
        began = time.monotonic()
        ends = self._slowest_ends = [end for end in self._slowest_ends if end > began]
        ends.append(max([began, *ends]) + _SLOW_VOICE * expected)
        while True:
            with self._changed:
                if self._changed.wait_for(lambda: self._stopping, _LOOK_EVERY):
                    return
            speaking, elapsed = self._call("speaking"), time.monotonic() - began
            longest = expected if speaking is None else SLOWEST * expected if speaking else TO_BEGIN
            if elapsed >= longest:
                return

    def _silence(self) -> None:
        unfinished = sum(end > time.monotonic() for end in self._slowest_ends)
        self._slowest_ends = []
        self._call("stop", min(unfinished, _MOST_STOPS))

    def _call(self, method: str, *arguments: object) -> Any:
        self._call_began = time.monotonic()
        result = self._voice.call(method, *arguments)
        self._call_began = math.inf
        return result


def _with_pause(line: str) -> str:
    """Some voices read straight over the end of a line."""
    return line if line.endswith(tuple(".,:;!?…。！？")) else f"{line}."
