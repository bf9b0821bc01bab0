"""Time, pitch, envelopes, filters and mixing. A signal is an array of samples at `RATE`."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from presi_desktop.scenes.audio import sound

RATE = sound.RATE
Signal = NDArray[np.float64]

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch(note: str) -> float:
    """The frequency of a note such as "A4". There are no sharps: everything is in C major."""
    return float(440 * 2 ** ((_SEMITONES[note[0]] - 9) / 12 + int(note[1]) - 4))


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rise(t: Signal, seconds: float) -> Signal:
    """A smooth step from 0, where `t` is 0, to 1."""
    return np.sin(np.clip(t / seconds, 0, 1) * np.pi / 2) ** 2


def fade(signal: Signal, attack: float, release: float) -> Signal:
    t = times(len(signal) / RATE)
    return signal * rise(t, attack) * rise(t[::-1], release)


def band(signal: Signal, low: float, high: float, order: int = 2) -> Signal:
    """A causal Butterworth band-pass, so that no sound comes before its attack."""
    size = fft_size(signal.shape[-1] + RATE // 4)
    s = 1j * np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1e-6)
    poles = np.exp(1j * np.pi * (2 * np.arange(order) + order + 1) / (2 * order))[:, None]
    response = 1 / np.prod((s / high - poles) * (low / s - poles), axis=0)
    return np.fft.irfft(np.fft.rfft(signal, size) * response)[..., : signal.shape[-1]]


def fft_size(samples: int) -> int:
    return 1 << samples.bit_length()


def noise(rng: Generator, seconds: float, low: float, high: float) -> Signal:
    """Noise between two frequencies, with an RMS of 1."""
    shaped = band(rng.standard_normal(round(seconds * RATE)), low, high)
    return shaped / float(shaped.std())


def vary(rng: Generator, value: float, share: float = 0.15) -> float:
    return value * rng.uniform(1 - share, 1 + share)


def layer(*parts: tuple[float, Signal]) -> Signal:
    """Add signals, each from its own start in seconds."""
    starts = [round(start * RATE) for start, _ in parts]
    spans = list(zip(starts, (signal for _, signal in parts), strict=True))
    mixed = np.zeros(max(start + len(signal) for start, signal in spans))
    for start, signal in spans:
        mixed[start : start + len(signal)] += signal
    return mixed
