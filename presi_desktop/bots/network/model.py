"""The learned networks, run in plain Python.

A move's score is the sum of the rows that it switches on, through a ReLU, with the second half of
the units subtracted from the first. Each row is held as one long integer with a lane of bits for
every unit, so that a single addition adds a whole row.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from operator import mul
from struct import Struct

from .inputs import ROWS
from .weights import HIDDEN, SCALE, shipped_weights

_LANE = 30  # bits: room for a hundred rows of the largest weights, summed over all the units
_HALF = _LANE * HIDDEN // 2
_LOW_HALF = (1 << _HALF) - 1
_SIGNS = sum(1 << _LANE * unit + _LANE - 1 for unit in range(HIDDEN))
# The remainder by one less than a lane's range is the sum of the lanes, as in casting out nines.
_MODULUS = (1 << _LANE) - 1
_MIDDLE = _MODULUS // 2
# Lanes of whole bytes, which can be unpacked.
_WORD = 32
_WORDS = Struct(f"<{HIDDEN}I")
_WORD_SIGNS = sum(1 << _WORD * unit + _WORD - 1 for unit in range(HIDDEN))


def _packed(weights: Sequence[int], lane: int) -> list[int]:
    """Each row of weights as one integer, with `lane` bits for a unit and the first unit lowest."""
    rows = [0] * (len(weights) // HIDDEN)
    for index in range(len(rows)):
        for weight in reversed(weights[index * HIDDEN : (index + 1) * HIDDEN]):
            rows[index] = (rows[index] << lane) + weight
    return rows


class Network:
    def __init__(self, weights: Sequence[int]) -> None:
        if len(weights) != ROWS * HIDDEN:
            raise ValueError("the bots' weights don't fit their inputs; they need training again")
        self._row = _packed(weights, _LANE).__getitem__

    def total(self, rows: Iterable[int], start: int = _SIGNS) -> int:
        """A sum to add more rows to. It starts with each lane's top bit set, which means zero."""
        return sum(map(self._row, rows), start)

    def score(self, rows: Iterable[int], start: int) -> float:
        lanes = sum(map(self._row, rows), start)
        positive = lanes & _SIGNS
        lanes &= positive - (positive >> _LANE - 1)
        return (((lanes & _LOW_HALF) - (lanes >> _HALF) + _MIDDLE) % _MODULUS - _MIDDLE) / SCALE


class LayeredNetwork:
    """The same hidden layer, with several outputs. Their weights are the rows after `inputs`."""

    def __init__(self, weights: Sequence[int], inputs: int) -> None:
        end = inputs * HIDDEN
        self._row = _packed(weights[:end], _WORD).__getitem__
        self._outputs = [weights[at : at + HIDDEN] for at in range(end, len(weights), HIDDEN)]

    def outputs(self, rows: Iterable[int]) -> list[float]:
        lanes = sum(map(self._row, rows), _WORD_SIGNS)
        positive = lanes & _WORD_SIGNS
        lanes &= positive - (positive >> _WORD - 1)
        units = _WORDS.unpack(lanes.to_bytes(_WORDS.size, "little"))
        return [sum(map(mul, units, output)) / SCALE**2 for output in self._outputs]


@cache
def shipped() -> Network:
    return Network(shipped_weights())
