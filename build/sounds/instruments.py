"""The instruments. Each is the sum of its modes of vibration and the noise of being played."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.random import Generator

from .signals import RATE, Signal, fade, layer, noise, rise, times, vary

# Plays a frequency for some seconds, peaking near 1.
Instrument = Callable[[Generator, float, float], Signal]

_HIGHEST_MODE = 11000


def _modes(
    rng: Generator, seconds: float, attack: float, modes: Iterable[tuple[float, float, float]]
) -> Signal:
    """Ring modes, each a frequency, a level and a decay time. A detuned twin makes each waver."""
    t = times(seconds)
    total = np.zeros_like(t)
    for hertz, level, decay in modes:
        if hertz < _HIGHEST_MODE:
            angle = 2 * np.pi * hertz * t + rng.uniform(0, 2 * np.pi)
            twin = 0.3 * np.sin(angle + 2 * np.pi * rng.uniform(0.6, 2.4) * t)
            total += level * (np.sin(angle) + twin) * np.exp(-t / decay)
    return fade(total / np.abs(total).max(), attack, seconds * 0.4)


def tick(rng: Generator, decay: float, low: float, high: float) -> Signal:
    """The burst of noise when two things meet."""
    burst = noise(rng, decay * 8, low, high) * np.exp(-times(decay * 8) / decay)
    return fade(burst / np.abs(burst).max(), 0.0005, decay)


def guitar(rng: Generator, hertz: float, seconds: float) -> Signal:
    """A nylon string: slightly stiff, plucked near the bridge, and coloured by a wooden body."""
    place = vary(rng, 0.17)
    modes = []
    for n in range(1, 28):
        mode = hertz * n * (1 + 4e-5 * n * n) ** 0.5
        body = 1 + sum(1 / (1 + (5 * (mode / peak - 1)) ** 2) for peak in (210, 420, 1100, 2500))
        level = np.sin(np.pi * n * place) * body / n**1.15 / (1 + (mode / 3800) ** 2)
        modes.append((mode, level, 1 / (1.6 + mode / 420 + (mode / 1500) ** 2)))
    finger = 0.14 * tick(rng, 0.005, 150, 2600)
    return layer((0, _modes(rng, seconds, 0.002, modes)), (0, finger))


def bell(rng: Generator, hertz: float, seconds: float) -> Signal:
    """A hand bell: a clear note and its twelfth, under a brief shimmer that is out of tune."""
    shape = ((1, 1, 0.55), (2, 0.1, 0.4), (3, 0.3, 0.22), (5.4, 0.12, 0.09), (8.2, 0.05, 0.04))
    ring = _modes(rng, seconds, 0.0015, ((hertz * r, level, d) for r, level, d in shape))
    return layer((0, ring), (0, 0.08 * tick(rng, 0.002, 1500, 6000)))


def marimba(rng: Generator, hertz: float, seconds: float) -> Signal:
    shape = ((1, 1, 0.16), (4, 0.35, 0.04), (9.9, 0.1, 0.012))
    bar = _modes(rng, seconds, 0.002, ((hertz * r, level, d) for r, level, d in shape))
    return layer((0, bar), (0, 0.15 * tick(rng, 0.004, 300, 2000)))


def wood(rng: Generator, hertz: float, seconds: float) -> Signal:
    """A knock on a block or a table."""
    shape = ((1, 1, 0.022), (1.58, 0.6, 0.014), (2.4, 0.45, 0.01), (3.7, 0.25, 0.006))
    modes = [(hertz * vary(rng, r, 0.03 * (r > 1)), vary(rng, level), d) for r, level, d in shape]
    block = _modes(rng, seconds, 0.001, modes)
    return layer((0, block), (0, 0.35 * tick(rng, 0.004, hertz, min(hertz * 7, 5000))))


def timpani(rng: Generator, hertz: float, seconds: float) -> Signal:
    """A kettledrum. Its upper modes are strong, so that small speakers carry it."""
    ratios = (1, 1.5, 1.98, 2.44, 2.9, 3.36, 3.9, 4.6, 5.5)
    modes = [(hertz * r, r**-0.9, 0.36 / r**0.9) for r in ratios]
    head = _modes(rng, seconds, 0.003, [(hertz * 0.62, 0.5, 0.05), *modes])
    return layer((0, head), (0, 0.5 * tick(rng, 0.016, 120, 1100)))


def horn(rng: Generator, hertz: float, seconds: float) -> Signal:
    """Two players in unison. A note slides into tune, and is brighter when it is louder."""
    t = times(seconds + 0.12)
    breath = rise(t, 0.045) * rise(t[::-1], 0.13) * (0.72 + 0.28 * np.exp(-t / 0.16))
    breath *= np.exp(-t * 0.35)
    total = np.zeros_like(t)
    for detune, share in ((0.0, 1.0), (vary(rng, 0.003, 0.4), 0.4)):
        vibrato = 0.003 * np.sin(2 * np.pi * vary(rng, 5.2) * t) * rise(t, 0.6)
        wander = 0.001 * noise(rng, seconds + 0.12, 3, 25)
        bend = 1 + detune - 0.025 * np.exp(-t / 0.02) + vibrato + wander
        angle = 2 * np.pi * hertz * np.cumsum(bend) / RATE + rng.uniform(0, 2 * np.pi)
        for n in range(1, int(7000 / hertz)):
            level = n**-0.4 / (1 + (n * hertz / 1300) ** 2.8)
            total += share * level * breath ** (1 + 0.35 * (n - 1)) * np.sin(n * angle + n * n / 3)
    air = 0.006 * noise(rng, seconds + 0.12, 600, 2500) * breath
    return total / float(np.abs(total).max()) + air


def snare(rng: Generator) -> Signal:
    return layer((0, tick(rng, 0.035, 900, 4500)), (0, 0.5 * wood(rng, 196, 0.12)))


def cymbal(rng: Generator, swell: float, decay: float) -> Signal:
    """A cymbal under soft mallets."""
    seconds = swell + decay * 5
    t = times(seconds)
    modes = [(hertz, 1 / hertz**0.5, 9.0) for hertz in rng.uniform(2200, 9000, 70)]
    metal = _modes(rng, seconds, 0.002, modes) + 0.12 * noise(rng, seconds, 3000, 7500)
    envelope = rise(t, swell) ** 2 * np.exp(-np.maximum(t - swell, 0) / decay)
    return fade(metal * envelope, 0.001, decay)
