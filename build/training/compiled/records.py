"""What compiled code is made of: functions that allocate nothing, and numpy records."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Annotated, Any, TypeVar, cast, get_args

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[Any]
_F = TypeVar("_F", bound=Callable[..., Any])
_HAS_NUMBA = find_spec("numba") is not None
_MOST_ROWS = 124
_BITS = np.array([number.bit_count() for number in range(1 << 14)], np.int8)
LOW_BITS = 0x11111111111111  # of each rank's four


def compiled(function: _F) -> _F:
    """Without numba it stays plain Python, which is quick enough for the tests."""
    if not _HAS_NUMBA:
        return function
    # Counting references to arrays would take a large share of the time.
    options = {"_nrt": False, "fastmath": True, "error_model": "numpy"}
    return cast(_F, import_module("numba").njit(**options)(function))


def records(kind: type, count: int = 1) -> Any:
    """Zeroed records with the fields of a class: `int`, or `Annotated[Ints, type, shape]`."""
    fields = [
        (name, np.int64) if hint is int else (name, *get_args(hint)[1:])
        for name, hint in kind.__annotations__.items()
    ]
    return np.zeros(count, np.dtype(fields, align=True)).view(np.recarray)


def aligned(numbers: NDArray[Any]) -> NDArray[np.float32]:
    """A copy that starts on a cache line."""
    room = np.zeros(numbers.size + 16, np.float32)
    start = -room.ctypes.data % 64 // 4
    room[start : start + numbers.size] = numbers.ravel()
    return room[start : start + numbers.size].reshape(numbers.shape)


class Numbers:
    """A short list of numbers."""

    length: int
    at: Annotated[Ints, np.int16, _MOST_ROWS]


@compiled
def add(numbers: Numbers, number: int) -> None:
    numbers.at[numbers.length] = number
    numbers.length += 1


@compiled
def add_to(total: NDArray[np.float32], more: NDArray[np.float32]) -> None:
    if _HAS_NUMBA:
        for unit in range(len(more)):
            total[unit] += more[unit]
    else:
        total += more


@compiled
def bit_count(bits: int) -> int:
    """Of up to 14 bits."""
    return int(_BITS[bits])


@compiled
def held(cards: int, rank: int) -> int:
    return bit_count(cards >> 4 * rank & 15)


@compiled
def card_count(cards: int) -> int:
    low, high = cards & 0xFFFFFFF, cards >> 28
    count = bit_count(low & 0x3FFF) + bit_count(low >> 14)
    return count + bit_count(high & 0x3FFF) + bit_count(high >> 14)


@compiled
def rank_count(cards: int) -> int:
    return card_count((cards | cards >> 1 | cards >> 2 | cards >> 3) & LOW_BITS)
