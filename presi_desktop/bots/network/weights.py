"""The file of weights: a line of JSON, then rows of little-endian 16-bit numbers.

The JSON has the name of each row's input, the length of a row, and a checksum of the rows.
"""

import json
import sys
from array import array
from collections.abc import Sequence
from importlib.resources import files
from zlib import crc32

from .inputs import NAMES

HIDDEN = 256  # units of the policy, for training. A file says how many its network has.
SCALE = 2048  # A weight is stored as a whole number of 1/SCALE.
FILE_NAME = "policy.bin"


def encode(weights: Sequence[int], names: Sequence[str] = NAMES) -> bytes:
    data = _little_endian(array("h", weights)).tobytes()
    header = {"hidden": len(weights) // len(names), "crc32": crc32(data), "inputs": list(names)}
    return json.dumps(header, separators=(",", ":")).encode() + b"\n" + data


def decode(file: bytes, names: Sequence[str] = NAMES) -> list[int]:
    """A row for each of `names`, with zeros for any that the file lacks. Raises ValueError."""
    line, _, data = file.partition(b"\n")
    try:
        header = json.loads(line)
        width = header["hidden"]
        stored = {name: index * width for index, name in enumerate(header["inputs"])}
        sound = header["crc32"] == crc32(data) and len(data) == 2 * width * len(stored)
    except (ValueError, KeyError, TypeError):
        sound = False
    if not sound:
        raise ValueError("the bots' weights are damaged")
    rows = _little_endian(array("h", data))
    weights: list[int] = []
    for name in names:
        weights += rows[stored[name] : stored[name] + width] if name in stored else [0] * width
    return weights


def shipped_weights(file_name: str = FILE_NAME, names: Sequence[str] = NAMES) -> list[int]:
    return decode((files("presi_desktop") / "assets" / file_name).read_bytes(), names)


def _little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
