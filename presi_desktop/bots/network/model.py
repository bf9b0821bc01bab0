"""The learned network, run in plain Python.

A move's score is the sum of the rows that it switches on, through a ReLU, with the second half of
the units subtracted from the first. Each row is held as one long integer with a lane of bits for
every unit, so that a single addition adds a whole row.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from .inputs import ROWS
from .weights import HIDDEN, SCALE, shipped_weights

_LANE = 30  # bits: room for a hundred rows of the largest weights, summed over all the units
_HALF = _LANE * HIDDEN // 2
_LOW_HALF = (1 << _HALF) - 1
_SIGNS = sum(1 << _LANE * unit + _LANE - 1 for unit in range(HIDDEN))
# The remainder by one less than a lane's range is the sum of the lanes, as in casting out nines.
_MODULUS = (1 << _LANE) - 1
_MIDDLE = _MODULUS // 2


class Network:
    def __init__(self, weights: Sequence[int]) -> None:
        if len(weights) != ROWS * HIDDEN:
            raise ValueError("the bots' weights don't fit their inputs; they need training again")
        rows = [0] * ROWS
        for index in range(ROWS):
            for weight in reversed(weights[index * HIDDEN : (index + 1) * HIDDEN]):
                rows[index] = (rows[index] << _LANE) + weight
        self._row = rows.__getitem__

    def total(self, rows: Iterable[int], start: int = _SIGNS) -> int:
        """A sum to add more rows to. It starts with each lane's top bit set, which means zero."""
        return sum(map(self._row, rows), start)

    def score(self, rows: Iterable[int], start: int) -> float:
        lanes = sum(map(self._row, rows), start)
        positive = lanes & _SIGNS
        lanes &= positive - (positive >> _LANE - 1)
        return (((lanes & _LOW_HALF) - (lanes >> _HALF) + _MIDDLE) % _MODULUS - _MIDDLE) / SCALE


@cache
def shipped() -> Network:
    return Network(shipped_weights())
