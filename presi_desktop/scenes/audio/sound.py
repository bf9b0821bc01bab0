"""Plays the game's sound effects, which `build/sounds/` makes."""

import json
from io import BytesIO
from pathlib import Path
from random import Random
from zlib import crc32

import pygame

from .suppress_stderr import suppress_stderr

_FOLDER = Path(__file__).parents[2] / "assets" / "sounds"
RATE = 44100
CHECKSUMS = "checksums.json"

# How many takes each sound has. Those that are heard all the time have several.
TAKES = {
    **{"play": 5, "deal": 5, "select": 4, "give": 3, "discard": 3, "clear": 3},
    **{"pass": 3, "line": 3},
    **dict.fromkeys(("click", "refuse", "warn", "turn", "skip", "effect", "last_card"), 1),
    **dict.fromkeys(("two", "four", "revolution", "restore", "foul", "out"), 1),
    **dict.fromkeys(("crown", "fall", "broom"), 1),
    **dict.fromkeys(("round_won", "round", "round_lost", "win", "lose"), 1),
}
SOUNDS = tuple(TAKES)

_BUFFER = 1024  # samples, or 23 ms. A smaller one keeps the mixer busier, even in silence.
_CHANNELS = 16  # SDL's usual 8 are too few for a quick deal under the tail of a sting.
# A pan of 1 takes this much from the far speaker: 7 dB, so that neither ear is left empty.
_PAN_DEPTH = 0.55


def file_names(name: str) -> list[str]:
    """The sound's takes, in `assets/sounds/`."""
    return [f"{name}-{take + 1}.ogg" for take in range(TAKES[name])]


class Sounds:
    """Plays sounds by name. Without an audio device or a sound's files, it stays silent."""

    def __init__(self, volume: float = 0.7) -> None:
        self.volume = volume
        # Each sound's takes, with the one that comes next at the front.
        self._cache: dict[str, list[pygame.mixer.Sound]] = {}
        self._no_device = False
        self._random = Random()

    @property
    def volume(self) -> float:
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = min(max(volume, 0.0), 1.0)

    def play(self, name: str, pan: float = 0.0) -> None:
        """Play a take other than the last. `pan` goes from -1, on the left, to 1."""
        sound = self.ready(name)
        if sound is None or (channel := pygame.mixer.find_channel()) is None:
            return
        sound.set_volume(self._volume)
        # Panning comes first, or a card's attack could be mixed without it.
        channel.set_volume(*_speaker_gains(pan))
        channel.play(sound)
        others = self._cache[name][1:]
        self._random.shuffle(others)
        self._cache[name] = [*others, sound]

    def ready(self, name: str) -> pygame.mixer.Sound | None:
        """Load the sound and return its next take, or None if it would not be heard."""
        if name not in TAKES:
            raise KeyError(name)
        if self._volume == 0 or not self._open_mixer():
            return None
        if name not in self._cache:
            self._cache[name] = [take for take in map(_load, file_names(name)) if take is not None]
        return next(iter(self._cache[name]), None)

    def _open_mixer(self) -> bool:
        # Looking for a device can be slow, so a failure is remembered.
        if not self._no_device and not pygame.mixer.get_init():
            self._cache.clear()
            try:
                with suppress_stderr():
                    # Sounds are held in the mixer's format, so a surround device mustn't change it.
                    pygame.mixer.init(RATE, -16, 2, _BUFFER, allowedchanges=0)
                pygame.mixer.set_num_channels(_CHANNELS)
            except pygame.error:
                self._no_device = True
        return not self._no_device


def _load(file_name: str) -> pygame.mixer.Sound | None:
    try:
        data = (_FOLDER / file_name).read_bytes()
        # A damaged Ogg file can crash the whole process, so it must not reach the decoder.
        if crc32(data) != json.loads((_FOLDER / CHECKSUMS).read_bytes())[file_name]:
            return None
        return pygame.mixer.Sound(file=BytesIO(data))
    except (OSError, ValueError, KeyError, TypeError, pygame.error):
        return None


def _speaker_gains(pan: float) -> tuple[float, float]:
    cut = _PAN_DEPTH * min(max(pan, -1.0), 1.0)
    return min(1 - cut, 1.0), min(1 + cut, 1.0)
