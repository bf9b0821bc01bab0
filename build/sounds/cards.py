"""Cards on cloth, from shaped noise. Every take draws its own timing, colour and grain."""

import numpy as np
from numpy.random import Generator

from .instruments import tick
from .signals import Signal, band, layer, noise, rise, times, vary


def slide(rng: Generator, seconds: float, peak: float, start: float, end: float) -> Signal:
    """Friction, loudest `peak` of the way through, whose colour moves from `start` to `end` Hz."""
    along = times(seconds) / seconds
    first, last = (noise(rng, seconds, hertz / 2.2, hertz * 1.6) for hertz in (start, end))
    # Fibres catch and let go, which is what tells paper from a hiss.
    grain = np.exp(0.4 * noise(rng, seconds, 40, 500))
    envelope = rise(along, peak) * rise(1 - along, 1 - peak) ** 1.5
    rubbed = (first * np.sqrt(1 - along) + last * np.sqrt(along)) * grain * envelope
    return 0.25 * band(rubbed, 150, 9000)


def snap(rng: Generator, hertz: float) -> Signal:
    """A card's edge: a crack that rings in the card for a moment, and two smaller bounces."""
    return layer(
        (0, tick(rng, 0.004, hertz / 2, hertz * 2)),
        (0, 0.5 * tick(rng, 0.009, hertz * 0.5, hertz * 0.7)),
        (vary(rng, 0.007, 0.4), vary(rng, 0.45, 0.3) * tick(rng, 0.003, hertz * 0.7, hertz * 2)),
        (vary(rng, 0.018, 0.3), vary(rng, 0.25, 0.3) * tick(rng, 0.004, hertz / 2, hertz * 1.5)),
    )


def landing(rng: Generator, hertz: float, weight: float) -> Signal:
    """A card falls flat: its edge, the air under it, and the padded table."""
    return layer(
        (0, snap(rng, hertz)),
        (0.002, 0.6 * tick(rng, vary(rng, 0.014), 400, 1600)),
        (0.002, 0.4 * weight * tick(rng, vary(rng, 0.014), 130, vary(rng, 320))),
    )


def play(rng: Generator) -> Signal:
    lands = vary(rng, 0.025, 0.3)
    return layer(
        (0, 0.2 * slide(rng, lands + 0.02, 0.7, 1800, 3000)),
        (lands, landing(rng, vary(rng, 2500, 0.22), vary(rng, 0.9))),
        (lands + 0.008, 0.45 * slide(rng, vary(rng, 0.11, 0.3), 0.12, 3000, 1600)),
    )


def deal(rng: Generator) -> Signal:
    drawn = vary(rng, 0.06, 0.25)
    return layer(
        (0, 0.6 * slide(rng, drawn + 0.015, 0.6, 2200, vary(rng, 4000, 0.2))),
        (drawn, 0.65 * landing(rng, vary(rng, 3000, 0.22), 0.3)),
    )


def select(rng: Generator) -> Signal:
    return layer(
        (0, 0.55 * snap(rng, vary(rng, 3000, 0.2))),
        (0.003, 0.55 * slide(rng, vary(rng, 0.06, 0.25), 0.3, 2400, vary(rng, 4200))),
    )


def give(rng: Generator) -> Signal:
    pushed = vary(rng, 0.25)
    return layer(
        (0, 0.3 * snap(rng, vary(rng, 2800))),
        (0, 0.7 * slide(rng, pushed, vary(rng, 0.5), 1400, vary(rng, 3200))),
        (pushed * 0.85, 0.5 * landing(rng, vary(rng, 2200), 0.5)),
    )


def discard(rng: Generator) -> Signal:
    tossed = vary(rng, 0.09, 0.25)
    return layer(
        (0, 0.45 * slide(rng, tossed + 0.03, 0.4, 3200, 1500)),
        (tossed, landing(rng, vary(rng, 1700), 1.0)),
        (tossed + vary(rng, 0.04, 0.3), 0.4 * landing(rng, vary(rng, 2000), 0.4)),
    )


def clear(rng: Generator) -> Signal:
    """The pile is swept together, edge over edge, and squared."""
    swept = vary(rng, 0.34, 0.12)
    edges = rng.uniform(0.04, swept * 0.8, 8)
    return layer(
        (0, slide(rng, swept, vary(rng, 0.45), vary(rng, 2800), 1100)),
        *((at, rng.uniform(0.15, 0.45) * snap(rng, vary(rng, 2700, 0.3))) for at in edges),
        (swept * 0.9, 0.6 * landing(rng, vary(rng, 1600), 1.0)),
    )
