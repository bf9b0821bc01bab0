"""Measurements of a stereo signal, in decibels below full scale unless they say otherwise."""

import numpy as np

from .signals import RATE, Signal, fft_size


def peak(stereo: Signal) -> float:
    return float(20 * np.log10(np.abs(stereo).max()))


def loudness(stereo: Signal) -> float:
    """The A-weighted RMS of the loudest tenth of a second."""
    window = RATE // 10
    size = fft_size(stereo.shape[1] + window)
    f2 = np.fft.rfftfreq(size, 1 / RATE) ** 2
    poles = (f2 + 20.6**2) * np.sqrt((f2 + 107.7**2) * (f2 + 737.9**2)) * (f2 + 12194**2)
    weighted = np.fft.irfft(np.fft.rfft(stereo, size) * 1.259 * 12194**2 * f2**2 / poles)
    energy = np.cumsum(np.pad((weighted**2).mean(axis=0), (window, 0)))
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def share_above(stereo: Signal, hertz: float) -> float:
    """The share of the energy, from 0 to 1."""
    frequencies, power = _spectrum(stereo)
    return float(power[frequencies > hertz].sum())


def spectral_difference(one: Signal, other: Signal) -> float:
    """The share of energy that lies in different third-octave bands: 0 is alike, 1 is apart."""
    edges = 50 * 2 ** (np.arange(27) / 3)
    first, second = (
        np.histogram(frequencies, edges, weights=power)[0]
        for frequencies, power in map(_spectrum, (one, other))
    )
    return float(np.abs(first - second).sum() / 2)


def likeness(one: Signal, other: Signal) -> float:
    """The waveforms' correlation where they line up best. A copy, however loud, gives 1."""
    first, second = one.mean(axis=0), other.mean(axis=0)
    size = fft_size(len(first) + len(second))
    overlap = np.fft.irfft(np.fft.rfft(first, size) * np.fft.rfft(second, size).conj())
    return float(np.abs(overlap).max() / np.sqrt((first**2).sum() * (second**2).sum()))


def _spectrum(stereo: Signal) -> tuple[Signal, Signal]:
    size = fft_size(stereo.shape[1])
    power = (np.abs(np.fft.rfft(stereo, size)) ** 2).sum(axis=0)
    return np.linspace(0, RATE / 2, len(power)), power / power.sum()
