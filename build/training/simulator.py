"""Compiles the C simulator beside this file, and gives Python its structures."""

import ctypes as c
import os
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from presi_desktop.bots.network.inputs import ROWS, START
from presi_desktop.bots.network.model import HIDDEN
from presi_desktop.rules import OPTIONS, Rules

SEATS = 10
CARD_KINDS = 65
RANK_SLOTS = 17
# Four more copies of the rows that describe a hand, for the hands that only the critic sees.
CRITIC_ROWS = ROWS + 4 * (ROWS - START["ENDING"])


def _ints(*names: str) -> list[tuple[str, type[c.c_int]]]:
    return [(name, c.c_int) for name in names]


class Move(c.Structure):
    _fields_ = (
        *((name, c.c_uint8) for name in ("kind", "size", "rank", "is_run")),
        ("cards", c.c_uint8 * 20),
    )


class Moves(c.Structure):
    _fields_ = (("count", c.c_int), ("move", Move * 4096))


class Table(c.Structure):
    _fields_ = (
        ("rule", c.c_int * len(OPTIONS)),
        *_ints("players", "later_round"),
        ("last_places", c.c_int * SEATS),
        ("held", c.c_uint8 * CARD_KINDS * SEATS),
        ("of_rank", c.c_uint8 * RANK_SLOTS * SEATS),
        ("unshown", c.c_uint8 * RANK_SLOTS),
        ("counts", c.c_int * SEATS),
        ("places", c.c_int * SEATS),
        *_ints("turn", "owner"),
        ("top", Move),
        *_ints("streak", "locked"),
        ("lock", c.c_int * 4),
        *_ints("revolution", "jacks", "opening"),
        ("waiting", c.c_int * SEATS),
        *_ints("waiters", "passed"),
        ("debts", c.c_int * 4 * 4),
        ("debtors", c.c_int),
    )


class Job(c.Structure):
    _fields_ = (
        *((name, c.c_void_p) for name in ("policy", "past", "critic")),
        *((name, c.c_void_p) for name in ("policy_gradient", "critic_gradient")),
        ("entropy", c.c_float),
        ("lambda_", c.c_float),
        ("seed", c.c_uint64),
        *((name, c.c_double) for name in ("decisions", "uncertainty", "critic_error")),
    )


def rule_numbers(rules: Rules) -> list[int]:
    return [
        OPTIONS[name].values.index(value) if isinstance(value, str) else int(value)
        for name, value in rules.as_dict().items()
    ]


def compiler() -> str:
    return os.environ.get("CC", "cc")


@cache
def library() -> c.CDLL:
    numbers = {
        **{f"RULE_{name}": index for index, name in enumerate(OPTIONS)},
        **{f"IN_{name}": start for name, start in START.items()},
        "RULE_COUNT": len(OPTIONS),
        "ROWS": ROWS,
        "HIDDEN": HIDDEN,
    }
    # These let the sums be vectorised. -ffast-math would also change Python's arithmetic.
    maths = ["-fassociative-math", "-fno-signed-zeros", "-fno-trapping-math", "-ffinite-math-only"]
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder) / "simulator.so"
        subprocess.run(
            [compiler(), "-O3", "-march=native", *maths, "-shared", "-fPIC", "-Wall", "-Werror"]
            + [f"-D{name}={number}" for name, number in numbers.items()]
            + [*map(str, sorted(Path(__file__).parent.glob("*.c"))), "-lm", "-o", str(built)],
            check=True,
        )
        loaded = c.CDLL(str(built))
    assert loaded.table_bytes() == c.sizeof(Table)
    return loaded
