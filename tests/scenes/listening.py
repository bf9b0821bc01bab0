"""A player who has only the keyboard, and what is spoken."""

from presi_desktop.scenes.audio import speech


class FakeVoice:
    speaking = False
    trouble = None

    def __init__(self):
        self.said = []

    def say(self, text):
        self.said.append(text)

    def stop(self):
        self.stopped = True

    finish = close = stop

    def use_language(self, code):
        self.language = code


class Listener:
    def __init__(self, player, monkeypatch):
        self._player, self.voice = player, FakeVoice()
        monkeypatch.setattr(speech, "find_voice", lambda: self.voice)

    def heard(self):
        """All that has been said since the last time."""
        text, self.voice.said = " | ".join(self.voice.said), []
        return text

    def press(self, *keys, mod=0):
        self._player.press(*keys, mod=mod)
        return self.wait(0.1)

    def wait(self, seconds=0.5):
        self._player.wait(seconds)
        return self.heard()

    def tab_to(self, words):
        for _ in range(80):
            if (text := self.press("tab")).startswith(words):
                return text
        raise AssertionError(f"never heard {words}")
