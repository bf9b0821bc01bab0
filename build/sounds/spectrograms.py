"""A contact sheet of spectrograms, each over its waveform."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageDraw

from .signals import RATE, Signal

_COLUMNS, _WIDTH, _HEIGHT, _WAVE, _GAP = 6, 320, 190, 50, 8
_RANGE_DB = 70
_COLOURS = ((0, 0, 10), (70, 15, 110), (190, 55, 85), (250, 150, 20), (255, 255, 190))


def draw_sheet(sounds: dict[str, Signal]) -> Image.Image:
    """Pitch goes up from 60 Hz to 20 kHz, by octaves. Each sound is stretched to one width."""
    across, down = _WIDTH + _GAP, _HEIGHT + _WAVE + _GAP
    sheet = Image.new("RGB", (_COLUMNS * across, -(-len(sounds) // _COLUMNS) * down), "#222")
    draw = ImageDraw.Draw(sheet)
    for n, (name, stereo) in enumerate(sounds.items()):
        left, top, mono = n % _COLUMNS * across, n // _COLUMNS * down, stereo.mean(axis=0)
        sheet.paste(_spectrogram(mono), (left, top))
        draw.text((left + 4, top + 2), f"{name}  {len(mono) / RATE:.2f} s", "white", font_size=14)
        middle = top + _HEIGHT + _WAVE / 2
        for x, part in enumerate(np.array_split(mono * _WAVE, _WIDTH), left):
            draw.line((x, middle - part.max(), x, middle - part.min()), "#9cf")
    return sheet


def _spectrogram(mono: Signal) -> Image.Image:
    size = 2048 if len(mono) > RATE * 0.6 else 512
    starts = np.linspace(0, len(mono), _WIDTH).astype(int)
    frames = sliding_window_view(np.pad(mono, size // 2), size)[starts] * np.blackman(size)
    rows = np.round(np.geomspace(20000, 60, _HEIGHT) * 4096 / RATE).astype(int)
    levels = 20 * np.log10(np.abs(np.fft.rfft(frames, 4096))[:, rows].T + 1e-9)
    stops = levels.max() + np.linspace(-_RANGE_DB, 0, len(_COLOURS))
    pixels = np.dstack([np.interp(levels, stops, part) for part in np.transpose(_COLOURS)])
    return Image.fromarray(pixels.astype(np.uint8))
