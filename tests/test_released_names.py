"""A program written against an earlier release keeps working."""

import inspect
import subprocess
import sys
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

from presi_desktop import aliases

LINES = Path(__file__).with_name("released_names.txt").read_text("utf-8").splitlines()


def fault_of(line):
    module, _, rest = line.partition(" ")
    name, called, listed = rest.removesuffix(")").partition("(")
    *owners, last = name.split(".")
    owner = reduce(getattr, owners, import_module(f"presi_desktop.{module}"))
    if name and not hasattr(owner, last) and last not in getattr(owner, "__annotations__", ()):
        return f"{line}: it is gone"
    if not called:
        return None
    parameters = inspect.signature(getattr(owner, last)).parameters
    now = [each for each in parameters.values() if each.name != "self"]
    released = listed.split(", ") if listed else []
    if [each.name for each in now[: len(released)]] != released:
        return f"{line}: its parameters are now {list(parameters)}"
    if any(each.default is each.empty for each in now[len(released) :]):
        return f"{line}: a new parameter has no default"
    return None


def test_every_released_name_is_there_with_its_parameters():
    assert [fault for line in LINES if line[0] != "#" and (fault := fault_of(line))] == []


def test_the_check_can_fail():
    for line in ("rules Gone", "rules Match.apply(move, seat)", "rules Match.apply(seat)"):
        assert fault_of(line)


@pytest.mark.parametrize(("old", "new"), aliases.MOVED.items())
def test_an_old_path_is_the_very_module_at_the_new_one(old, new):
    module = import_module(f"presi_desktop.{old}")
    assert module is import_module(f"presi_desktop.{new}")
    assert module.__spec__.name == f"presi_desktop.{new}"


def test_every_form_of_import_works_in_a_new_program():
    program = """from presi_desktop.bots.advice import hint
from presi_desktop.bots import review
import presi_desktop.bots.easy
from presi_desktop.session import Sofa
assert review.grade and presi_desktop.bots.easy.easy and Sofa((0,)).viewer == 0"""
    subprocess.run([sys.executable, "-c", program], check=True)
