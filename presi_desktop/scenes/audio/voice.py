"""The player's screen reader or, if none is running, the system's voice. Any call may block."""

import locale
import re
import sys
import time
from contextlib import suppress
from enum import Enum, auto

from .suppress_stderr import suppress_stderr

_DISPATCHER = "Speech Dispatcher"
_BETWEEN_STOPS = 0.04  # seconds for speech-dispatcher to begin its next text


class Trouble(Enum):
    NO_LIBRARY = auto()
    NO_VOICE = auto()
    NO_ANSWER = auto()  # It has hung or crashed.


class VoiceError(Exception):
    """Its argument is a `Trouble`."""


class Voice:
    def __init__(self) -> None:
        try:
            import prism
        except (ImportError, OSError) as error:
            raise VoiceError(Trouble.NO_LIBRARY) from error
        self._errors = (ValueError, RuntimeError, OSError, prism.PrismError)
        self._system_language = _adopt_the_users_locale()
        try:
            with suppress_stderr():
                self._context = prism.Context()
                self._backend = self._context.create_best()
        except self._errors as error:
            raise VoiceError(Trouble.NO_VOICE) from error
        self._features = self._backend.features
        self._is_own = True

    def keeps_a_queue(self) -> bool:
        """Whether it is best given each line at once: a screen reader that can't be followed."""
        return not self._features.supports_is_speaking and self._backend.name != _DISPATCHER

    def speaking(self) -> bool | None:
        """None if it can't tell."""
        if self._features.supports_is_speaking:
            with suppress(*self._errors):
                return bool(self._backend.speaking)
        return None

    def say(self, text: str) -> None:
        """A braille display shows it too."""
        try:
            (self._backend.output if self._features.supports_output else self._backend.speak)(text)
        except self._errors as error:
            raise VoiceError(Trouble.NO_ANSWER) from error

    def stop(self, unfinished: int) -> None:
        """speech-dispatcher stops only the text in hand, so each `unfinished` one takes a stop."""
        with suppress(*self._errors):
            self._backend.stop()
            for _each in range(unfinished - 1 if self._backend.name == _DISPATCHER else 0):
                time.sleep(_BETWEEN_STOPS)
                self._backend.stop()

    def use_language(self, code: str) -> None:
        """Keep the user's own voice, unless it is for another language and one for this exists."""
        with suppress(*self._errors):  # A screen reader has no voices to choose from.
            if not self._is_own:
                self._backend, self._is_own = self._context.create_best(), True
            backend = self._backend
            # Asked for its voice, speech-dispatcher's backend gives the first in its list.
            by_locale = backend.name == _DISPATCHER
            own = self._system_language if by_locale else backend.get_voice_language(backend.voice)
            if _parts(own)[0] != _parts(code)[0]:
                tags = [backend.get_voice_language(each) for each in range(backend.voices_count)]
                if (best := best_voice(tags, code)) is not None:
                    backend.voice, self._is_own = best, False


def best_voice(tags: list[str], code: str) -> int | None:
    """Which of the voices with these language tags speaks the commonest form of a language."""
    from babel.core import get_global  # late, for a quick launch

    language = _parts(code)[0]
    country = _parts(get_global("likely_subtags").get(code, code))[-1]
    usual = ([language, country], [language])
    found = [index for index, tag in enumerate(tags) if _parts(tag)[0] == language]
    return min(found, key=lambda index: _parts(tags[index]) not in usual, default=None)


def _parts(tag: str) -> list[str]:
    return re.split("[-_.]", tag.lower())


def _adopt_the_users_locale() -> str:
    """speech-dispatcher picks its voice by the locale of messages, which Python leaves unset."""
    name = "C"
    if sys.platform == "linux":
        with suppress(locale.Error):
            name = locale.setlocale(locale.LC_MESSAGES, "")
    return "en" if _parts(name)[0] in ("c", "posix") else name
