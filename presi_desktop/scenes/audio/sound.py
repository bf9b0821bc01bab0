"""The game's sound effects, synthesised when they are first played."""

import wave
from array import array
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from math import exp, pi, sin, tau
from random import Random

import pygame

from presi_desktop.suppress_stderr import suppress_stderr

RATE = 16000

_Samples = tuple[float, ...]
# One layer of a sound: its start in seconds, its gain and its samples.
_Part = tuple[float, float, _Samples]


@lru_cache(maxsize=24)
def _note(semitones: int, seconds: float) -> _Samples:
    """A soft mallet note, `semitones` above the C over middle C."""
    # A whole number of samples in a few cycles lets them be computed once and repeated.
    cycles = 8
    period = round(cycles * RATE / (523.25 * 2 ** (semitones / 12)))
    angles = [tau * cycles * n / period for n in range(period)]
    shape = [0.8 * sin(a) + 0.15 * sin(2 * a) + 0.05 * sin(3 * a) for a in angles]
    envelope = _envelope(seconds)
    repeated = shape * (len(envelope) // period + 1)
    return tuple(value * level for value, level in zip(repeated, envelope, strict=False))


@lru_cache(maxsize=16)
def _envelope(seconds: float) -> _Samples:
    """A quick attack and a decay to exactly zero, so that neither end clicks."""
    count, attack = round(seconds * RATE), RATE // 250
    levels = [exp(-3.5 * n / count) * (1 - (n + 1) / count) for n in range(count)]
    levels[:attack] = [level * n / attack for n, level in enumerate(levels[:attack])]
    return tuple(levels)


def _rustle(seconds: float, brightness: float, swell: float) -> _Samples:
    """The sound of a card on cloth: filtered noise that peaks `swell` of the way through."""
    noise = Random(f"{seconds} {brightness}").random
    count = round(seconds * RATE)
    samples = []
    once = twice = rumble = 0.0
    for n in range(count):
        once += brightness * (2 * noise() - 1 - once)
        twice += brightness * (once - twice)
        rumble += 0.06 * (twice - rumble)
        at = n / count
        level = sin(at / swell * pi / 2) if at < swell else ((1 - at) / (1 - swell)) ** 2.5
        samples.append((twice - rumble) * level)
    return tuple(samples)


def _tune(step: float, gain: float, seconds: float, *notes: int) -> list[_Part]:
    return [(n * step, gain, _note(note, seconds)) for n, note in enumerate(notes)]


# Every tune is in C major, so that two which overlap don't clash.
_RECIPES: dict[str, Callable[[], list[_Part]]] = {
    "deal": lambda: [(0, 0.34, _rustle(0.07, 0.6, 0.25))],
    "play": lambda: [(0, 0.55, _rustle(0.09, 0.55, 0.08)), (0.004, 0.3, _note(-20, 0.07))],
    "pass": lambda: _tune(0.11, 0.32, 0.07, -15, -17),
    "skip": lambda: _tune(0.06, 0.22, 0.14, 7, 12, 4),
    "clear": lambda: [(0, 0.55, _rustle(0.3, 0.35, 0.4))],
    "discard": lambda: [(0, 0.5, _rustle(0.16, 0.4, 0.3)), (0.07, 0.22, _note(-24, 0.07))],
    "give": lambda: [(0, 0.36, _rustle(0.16, 0.45, 0.5)), (0.09, 0.16, _note(4, 0.14))],
    "select": lambda: [(0, 0.2, _rustle(0.035, 0.6, 0.15)), (0, 0.1, _note(7, 0.04))],
    "click": lambda: [(0, 0.2, _note(2, 0.04))],
    "refuse": lambda: _tune(0.1, 0.32, 0.14, -13, -17),
    "turn": lambda: _tune(0.1, 0.2, 0.35, 7, 12),
    "out": lambda: _tune(0.075, 0.22, 0.35, 0, 4, 7, 12),
    "effect": lambda: _tune(0.045, 0.16, 0.35, 7, 12, 14, 19),
    "round": lambda: _tune(0.13, 0.22, 0.35, -5, 0, 4, 7),
    "win": lambda: [
        *_tune(0.1, 0.22, 0.35, -5, 0, 4, 7),
        *((0.44, 0.22, _note(note, 0.6)) for note in (4, 12)),
    ],
}
SOUNDS = tuple(_RECIPES)


def synthesise(name: str) -> bytes:
    """The sound as a WAV file, which the mixer converts to whatever the device plays."""
    parts = [(round(start * RATE), gain * 32767, voice) for start, gain, voice in _RECIPES[name]()]
    mixed = [0.0] * max(start + len(voice) for start, _, voice in parts)
    for start, gain, voice in parts:
        span = slice(start, start + len(voice))
        mixed[span] = [old + gain * new for old, new in zip(mixed[span], voice, strict=True)]
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(array("h", map(int, mixed)).tobytes())
    return file.getvalue()


class Sounds:
    """Plays sounds by name, or stays silent on a machine with no audio device."""

    def __init__(self, volume: float = 0.7) -> None:
        self.volume = volume
        self._cache: dict[str, pygame.mixer.Sound] = {}
        self._no_device = False

    @property
    def volume(self) -> float:
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = min(max(volume, 0.0), 1.0)

    def play(self, name: str) -> None:
        if sound := self.ready(name):
            sound.set_volume(self._volume)
            sound.play()

    def ready(self, name: str) -> pygame.mixer.Sound | None:
        """Synthesise and cache the sound. Returns None if muted or without an audio device."""
        if name not in _RECIPES:
            raise KeyError(name)
        if self._volume == 0 or not self._open_mixer():
            return None
        if name not in self._cache:
            self._cache[name] = pygame.mixer.Sound(file=BytesIO(synthesise(name)))
        return self._cache[name]

    def _open_mixer(self) -> bool:
        # Looking for a device can be slow, so a failure is remembered.
        if not self._no_device and not pygame.mixer.get_init():
            self._cache.clear()
            try:
                with suppress_stderr():
                    pygame.mixer.init()
            except pygame.error:
                self._no_device = True
        return not self._no_device
