"""Every sound's source, loudness and room, and the steps that finish a take."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.random import Generator, default_rng

from . import cards, score
from .measures import loudness
from .signals import RATE, Signal, band, fft_size, gain, rise, times

SEED = 1
# Silence before the attack, in seconds, where the encoder's pre-echo can die away.
_LEAD = 0.004
# The tail is cut once it stays this far below the peak.
_TAIL_DB = -52


class Kind(IntEnum):
    """Its value is the `loudness` of its sounds. The more often one is heard, the quieter it is."""

    TOUCH = -35
    CARD = -31
    CUE = -26
    MOMENT = -23


@dataclass(frozen=True)
class Effect:
    source: Callable[[Generator], Signal]
    kind: Kind
    reverb: float  # The seconds in which the room falls by 60 dB.


_DRY, _ROOM, _HALL = 0.2, 0.6, 1.0

EFFECTS = {
    "select": Effect(cards.select, Kind.TOUCH, _DRY),
    "deal": Effect(cards.deal, Kind.TOUCH, _DRY),
    "click": Effect(score.click, Kind.TOUCH, _DRY),
    "line": Effect(score.line, Kind.TOUCH, _DRY),
    "play": Effect(cards.play, Kind.CARD, _DRY),
    "give": Effect(cards.give, Kind.CARD, _DRY),
    "discard": Effect(cards.discard, Kind.CARD, _DRY),
    "clear": Effect(cards.clear, Kind.CARD, _DRY),
    "pass": Effect(score.pass_, Kind.CARD, _DRY),
    "refuse": Effect(score.refuse, Kind.CARD, _DRY),
    "warn": Effect(score.warn, Kind.CUE, _ROOM),
    "turn": Effect(score.turn, Kind.CUE, _ROOM),
    "skip": Effect(score.skip, Kind.CUE, _ROOM),
    "effect": Effect(score.effect, Kind.CUE, _ROOM),
    "last_card": Effect(score.last_card, Kind.CUE, _ROOM),
    "broom": Effect(score.broom, Kind.CUE, _ROOM),
    "round": Effect(score.round_, Kind.CUE, _HALL),
    "round_lost": Effect(score.round_lost, Kind.CUE, _HALL),
    "two": Effect(score.two, Kind.MOMENT, _ROOM),
    "four": Effect(score.four, Kind.MOMENT, _HALL),
    "revolution": Effect(score.revolution, Kind.MOMENT, _HALL),
    "restore": Effect(score.restore, Kind.MOMENT, _HALL),
    "foul": Effect(score.foul, Kind.CUE, _ROOM),
    "out": Effect(score.out, Kind.MOMENT, _HALL),
    "crown": Effect(score.crown, Kind.MOMENT, _HALL),
    "fall": Effect(score.fall, Kind.MOMENT, _HALL),
    "round_won": Effect(score.round_won, Kind.MOMENT, _HALL),
    "win": Effect(score.win, Kind.MOMENT, _HALL),
    "lose": Effect(score.lose, Kind.CUE, _HALL),
}


def render(name: str, take: int) -> Signal:
    """A finished take, as two rows: left and right. Each has its own seed."""
    effect = EFFECTS[name]
    dry = effect.source(default_rng([SEED, crc32(name.encode()), take]))
    room = _room(effect.reverb)
    size = fft_size(len(dry) + room.shape[1])
    wet = np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(room, size))
    stereo = _trim(band(wet, 55, 12000))
    # The room favours some notes on each side, and only the seat may move a sound off centre.
    stereo /= np.linalg.norm(stereo, axis=1, keepdims=True)
    return stereo * gain(effect.kind - loudness(stereo))


@cache
def _room(seconds: float) -> Signal:
    """An impulse response: the direct sound, then for each ear noise whose treble dies first."""
    rng, t = default_rng(SEED), times(seconds)
    tail = np.zeros((2, len(t)))
    for n, (low, high) in enumerate(pairwise((180, 700, 2000, 4500, 8000))):
        decay = np.exp(-6.9 * t / (seconds * 0.72**n))
        tail += band(rng.standard_normal(tail.shape), low, high) * decay * 0.7**n
    tail *= rise(t - 0.008, 0.012)
    tail *= (0.08 + 0.09 * seconds) / np.linalg.norm(tail, axis=1, keepdims=True)
    tail[:, 0] = 1
    return tail


def _trim(stereo: Signal) -> Signal:
    level = np.abs(stereo).max(axis=0)
    end = np.flatnonzero(level > level.max() * gain(_TAIL_DB))[-1]
    t = times(end / RATE)
    faded = stereo[:, :end] * rise(t, 0.0005) * rise(t[::-1], min(0.1, end / RATE / 5))
    return np.pad(faded, ((0, 0), (round(_LEAD * RATE), 0)))
