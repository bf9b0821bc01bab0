"""Make the game's sound files, print their measurements and draw their spectrograms."""

import argparse
import json
import sys
from io import BytesIO
from pathlib import Path
from zlib import crc32

import numpy as np
import soundfile

from presi_desktop.scenes.audio.sound import CHECKSUMS, SOUNDS, file_names

from .effects import render
from .measures import loudness, peak, share_above
from .signals import RATE, Signal
from .spectrograms import draw_sheet

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "presi_desktop" / "assets" / "sounds"
SHEET = ROOT / "dist" / "sounds.png"


def save(stereo: Signal, path: Path) -> Signal:
    """Write Ogg Vorbis, and return what it decodes to."""
    file = BytesIO()
    soundfile.write(file, stereo.T, RATE, format="OGG", subtype="VORBIS", compression_level=0.2)
    decoded = _decode(file.getvalue())
    # Each Ogg stream has a random serial number, so rewriting one would only make work for git.
    if not (path.exists() and np.array_equal(decoded, _decode(path.read_bytes()))):
        path.write_bytes(file.getvalue())
    return decoded


def _decode(data: bytes) -> Signal:
    try:
        return np.transpose(soundfile.read(BytesIO(data))[0])
    except soundfile.SoundFileError:
        return np.zeros((2, 0))


def main(arguments: list[str]) -> None:
    argparse.ArgumentParser("build/run.py sounds", description=__doc__).parse_args(arguments)
    for folder in (FOLDER, SHEET.parent):
        folder.mkdir(exist_ok=True)
    made = {
        file: save(render(name, take), FOLDER / file)
        for name in SOUNDS
        for take, file in enumerate(file_names(name))
    }
    checksums = {file: crc32((FOLDER / file).read_bytes()) for file in made}
    (FOLDER / CHECKSUMS).write_bytes(json.dumps(checksums, indent=2).encode() + b"\n")
    print(f"{'File':18} Seconds  Peak dB  Loudness dB  Above 8 kHz")
    for file, stereo in made.items():
        levels = f"{peak(stereo):8.1f} {loudness(stereo):12.1f} {share_above(stereo, 8000):12.1%}"
        print(f"{file:18} {stereo.shape[1] / RATE:7.2f} {levels}")
    frames = sum(stereo.shape[1] for stereo in made.values())
    stored = sum((FOLDER / file).stat().st_size for file in made)
    print(f"{len(made)} files, {frames / RATE:.1f} s")
    print(f"{stored / 1e6:.2f} MB on disk, {frames * 4 / 1e6:.2f} MB loaded")
    draw_sheet({name: made[file_names(name)[0]] for name in SOUNDS}).save(SHEET)
    print(SHEET)


if __name__ == "__main__":
    main(sys.argv[1:])
