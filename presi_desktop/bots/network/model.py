"""The learned networks, run in plain Python.

A move's score is the sum of the rows that it switches on, through a ReLU, with the second half of
the units subtracted from the first. Each row is held as one long integer with a lane of bits for
every unit, so that a single addition adds a whole row.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import zip_longest
from operator import mul
from struct import Struct

from .inputs import ROWS
from .weights import SCALE, shipped_weights

_LANE = 30  # bits: room for a hundred rows of the largest weights, summed over all the units
# The remainder by one less than a lane's range is the sum of the lanes, as in casting out nines.
_MODULUS = (1 << _LANE) - 1
_MIDDLE = _MODULUS // 2
_WORD = 32  # a lane of whole bytes, which can be unpacked


def _packed(weights: Sequence[int], lane: int) -> int:
    """A row of weights as one integer, with `lane` bits for a unit and the first unit lowest."""
    parts = list(weights)
    while len(parts) > 1:  # Joining neighbours is far quicker than adding one weight at a time.
        pairs = zip_longest(parts[::2], parts[1::2], fillvalue=0)
        parts, lane = [low + (high << lane) for low, high in pairs], 2 * lane
    return parts[0]


def _rows(weights: Sequence[int], width: int) -> list[Sequence[int]]:
    return [weights[at : at + width] for at in range(0, len(weights), width)]


class Network:
    def __init__(self, weights: Sequence[int]) -> None:
        width, spare = divmod(len(weights), ROWS)
        if spare:
            raise ValueError("the bots' weights don't fit their inputs; they need training again")
        self._row = [_packed(row, _LANE) for row in _rows(weights, width)].__getitem__
        self._signs = _packed([1 << _LANE - 1] * width, _LANE)
        self._half = _LANE * width // 2
        self._low_half = (1 << self._half) - 1

    def total(self, rows: Iterable[int], start: int | None = None) -> int:
        """A sum to add more rows to. It starts with each lane's top bit set, which means zero."""
        return sum(map(self._row, rows), start or self._signs)

    def score(self, rows: Iterable[int], start: int) -> float:
        lanes = sum(map(self._row, rows), start)
        positive = lanes & self._signs
        lanes &= positive - (positive >> _LANE - 1)
        lanes = (lanes & self._low_half) - (lanes >> self._half)
        return ((lanes + _MIDDLE) % _MODULUS - _MIDDLE) / SCALE


class LayeredNetwork:
    """The same hidden layer, with several outputs. Their weights are the rows after `inputs`."""

    def __init__(self, weights: Sequence[int], inputs: int, outputs: int) -> None:
        width = len(weights) // (inputs + outputs)
        rows = _rows(weights, width)
        self._row = [_packed(row, _WORD) for row in rows[:inputs]].__getitem__
        self._outputs = rows[inputs:]
        self._signs = _packed([1 << _WORD - 1] * width, _WORD)
        self._words = Struct(f"<{width}I")

    def outputs(self, rows: Iterable[int]) -> list[float]:
        lanes = sum(map(self._row, rows), self._signs)
        positive = lanes & self._signs
        lanes &= positive - (positive >> _WORD - 1)
        units = self._words.unpack(lanes.to_bytes(self._words.size, "little"))
        return [sum(map(mul, units, output)) / SCALE**2 for output in self._outputs]


@cache
def shipped() -> Network:
    return Network(shipped_weights())
