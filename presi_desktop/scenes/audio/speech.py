"""Speech: what is said goes to a voice in order, and the game can ask whether it has ended."""

import re
from typing import Protocol

from presi_desktop.i18n import language
from presi_desktop.suppress_stderr import suppress_stderr
from presi_desktop.text import printable

_LETTERS_A_SECOND = 18  # for a voice that can't tell when it has finished
_TO_BEGIN = 0.25  # seconds before a voice is sure to report that it is speaking
_SLOWEST = 4  # times the usual length, after which a voice is taken to be stuck


class Speaker(Protocol):
    @property
    def speaking(self) -> bool | None: ...

    def say(self, text: str) -> None: ...

    def stop(self) -> None: ...

    def use_language(self, code: str) -> None: ...


def find_voice() -> Speaker | None:
    try:
        from .voice import Voice  # Its library is slow to load, and may fail to.

        with suppress_stderr():
            return Voice()
    except (ImportError, OSError):
        return None


class Speech:
    def __init__(self) -> None:
        self._voice: Speaker | None = None
        self._language = ""
        self._expected = self._elapsed = self._since_said = 0.0

    @property
    def on(self) -> bool:
        return self._voice is not None

    @property
    def busy(self) -> bool:
        if self._voice is None or not self._expected:
            return False
        speaking = self._voice.speaking
        if speaking is None:
            return self._elapsed < self._expected
        return self._since_said < _TO_BEGIN or (
            speaking and self._elapsed < _SLOWEST * self._expected
        )

    def start(self) -> bool:
        """Returns whether there is a voice."""
        self._voice, self._language = self._voice or find_voice(), ""
        return self.on

    def end(self) -> None:
        self._voice = None

    def say(self, text: str) -> None:
        if self._voice is None or not text.strip():
            return
        if not self.busy:
            self._expected = self._elapsed = 0.0
        if self._language != language():
            self._language = language()
            self._voice.use_language(self._language)
        try:
            self._voice.say(printable(re.sub(r"\s+·\s+", ", ", text)))
        except OSError:
            self.end()
        self._expected += _TO_BEGIN + len(text) / _LETTERS_A_SECOND
        self._since_said = 0.0

    def hush(self) -> None:
        """A key has been pressed. It stays busy for a moment, so that the answer comes first."""
        if self._voice is not None:
            self._voice.stop()
        self._expected, self._elapsed, self._since_said = _TO_BEGIN, 0.0, 0.0

    def update(self, seconds: float) -> None:
        self._elapsed += seconds
        self._since_said += seconds
