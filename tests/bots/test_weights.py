"""The file of weights can't be misread, and follows its inputs when they change."""

from importlib.resources import files
from random import Random

import pytest

from presi_desktop.bots.network import habits, value
from presi_desktop.bots.network.inputs import NAMES, ROWS, VALUE_NAMES
from presi_desktop.bots.network.weights import FILE_NAME, HIDDEN, decode, encode, shipped_weights

SHIPPED = (files("presi_desktop") / "assets" / FILE_NAME).read_bytes()
HEADER, _, DATA = SHIPPED.partition(b"\n")


def test_every_input_has_a_name_of_its_own():
    assert len(set(NAMES)) == len(NAMES) == ROWS


def test_the_shipped_file_is_written_for_the_inputs_as_they_are():
    assert encode(shipped_weights()) == SHIPPED


def test_an_inserted_input_starts_at_zero_and_moves_no_other():
    weights = decode(SHIPPED, [*NAMES[:5], "new", *NAMES[5:]])
    assert weights[5 * HIDDEN : 6 * HIDDEN] == [0] * HIDDEN
    assert weights[: 5 * HIDDEN] + weights[6 * HIDDEN :] == shipped_weights()


@pytest.mark.parametrize(
    "file",
    [HEADER + b"\n" + bytes(Random(1).sample(DATA, len(DATA))), SHIPPED[:-2], DATA, b"", b"[]\n"],
    ids=["shuffled", "cut short", "no header", "empty", "another header"],
)
def test_a_damaged_file_is_refused(file):
    with pytest.raises(ValueError, match="damaged"):
        decode(file)


@pytest.mark.parametrize(
    ("name", "inputs"), [(value.FILE_NAME, VALUE_NAMES), (habits.FILE_NAME, habits.NAMES)]
)
def test_the_other_networks_are_written_for_their_inputs_as_they_are(name, inputs):
    file = (files("presi_desktop") / "assets" / name).read_bytes()
    assert encode(shipped_weights(name, inputs), inputs) == file
