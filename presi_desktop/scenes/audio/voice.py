"""The player's screen reader or, if none is running, the system's voice."""

from contextlib import suppress

import prism


class NoVoice(OSError):
    """Nothing on this computer can speak, or what could has stopped."""


class Voice:
    def __init__(self) -> None:
        try:
            self._context = prism.Context()
            self._backend = self._context.create_best()
        except (ValueError, RuntimeError, OSError, prism.PrismError) as error:
            raise NoVoice from error
        self._features = self._backend.features

    @property
    def speaking(self) -> bool | None:
        """None if it can't tell, as with most screen readers."""
        if self._features.supports_is_speaking:
            with suppress(prism.PrismError):
                return bool(self._backend.speaking)
        return None

    def say(self, text: str) -> None:
        """After whatever is still being said. A braille display shows it too."""
        try:
            (self._backend.output if self._features.supports_output else self._backend.speak)(text)
        except prism.PrismError as error:
            raise NoVoice from error

    def stop(self) -> None:
        with suppress(prism.PrismError):
            self._backend.stop()

    def use_language(self, code: str) -> None:
        """Change to a voice for that language, if there is one. A screen reader keeps its own."""
        backend = self._backend
        with suppress(prism.PrismError):
            for voice in (backend.voice, *range(backend.voices_count)):
                if backend.get_voice_language(voice).lower().startswith(code):
                    backend.voice = voice
                    return
