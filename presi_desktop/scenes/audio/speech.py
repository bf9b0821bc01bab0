"""Speech: what is said goes to a voice in order, and the game can ask whether it has ended."""

import re

from presi_desktop.i18n import language
from presi_desktop.storage.typed_text import printable

from .speech_queue import LETTERS_A_SECOND, SLOWEST, TO_BEGIN, SpeechQueue
from .voice import Trouble

_PROVEN_AFTER = 30.0  # seconds. A voice that fails sooner is not tried again by itself.


def find_voice() -> SpeechQueue:
    return SpeechQueue()


class Speech:
    def __init__(self) -> None:
        self.trouble: Trouble | None = None  # why there is no voice, until the player is told
        self._voice: SpeechQueue | None = None
        self._leaving: SpeechQueue | None = None
        self._expected = self._elapsed = self._since_said = self._age = 0.0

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
        return self._since_said < TO_BEGIN or (
            speaking and self._elapsed < SLOWEST * self._expected
        )

    def start(self) -> None:
        """Lines wait while a voice is looked for. If there is none, `trouble` will say so."""
        if self._leaving:
            self._leaving.stop()
        self._voice, self._expected, self._age = find_voice(), 0.0, 0.0

    def end(self) -> None:
        """After what has been said so far."""
        if self._voice:
            self._voice.finish()
            self._leaving, self._voice = self._voice, None

    def close(self) -> None:
        for voice in filter(None, (self._voice, self._leaving)):
            voice.close()

    def say(self, text: str) -> None:
        if self._voice is None or not (text := printable(re.sub(r"\s+·\s+", ", ", text))).strip():
            return
        if not self.busy:
            self._expected = self._elapsed = 0.0
        self._voice.use_language(language())
        self._voice.say(text)
        self._expected += TO_BEGIN + len(text) / LETTERS_A_SECOND
        self._since_said = 0.0

    def hush(self) -> None:
        """A key has been pressed. It stays busy for a moment, so that the answer comes first."""
        if self._voice is not None:
            self._voice.stop()
        self._expected, self._elapsed, self._since_said = TO_BEGIN, 0.0, 0.0

    def update(self, seconds: float) -> None:
        self._elapsed += seconds
        self._since_said += seconds
        self._age += seconds
        if self._voice and (trouble := self._voice.trouble):
            self._voice.stop()
            self.end()
            # One that worked is looked for again, since another may have taken over.
            self.trouble = trouble if self._age < _PROVEN_AFTER else None
