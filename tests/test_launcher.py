"""build/run.py: its verbs, and what it passes on."""

import ast
import json
import os
import runpy
import sys
from pathlib import Path

import installing
import pytest

from tests.checkouts import ROOT, make_checkout, run


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    return make_checkout(tmp_path, monkeypatch)


def test_first_use_sets_up_on_stderr_and_later_uses_are_silent(checkout, tmp_path):
    (tmp_path / "presi_desktop.py").write_text("raise SystemExit('a stray file was imported')")
    first = run(checkout, "rules", "--rules", "my rules.json")
    assert json.loads(first.stdout) == {
        "arguments": ["rules", "--rules", "my rules.json"],
        "folder": str(tmp_path),
    }
    assert "making" in first.stderr
    assert "pip " in first.stderr
    again = run(checkout, "fail")
    assert (again.returncode, again.stderr) == (7, "")


def test_the_test_verb_adds_its_extra_and_finds_the_tests_from_any_folder(checkout, tmp_path):
    run(checkout)
    assert run(checkout, "test", OFFLINE="1").returncode == 1
    assert run(checkout, OFFLINE="1").returncode == 0
    tested = run(checkout, "test", "-k", "decree")
    assert "[speech,test,train]" in tested.stderr
    assert "making" not in tested.stderr
    assert json.loads(tested.stdout) == {
        "arguments": ["-n", "auto", "--dist", "worksteal", "-k", "decree"],
        "folder": str(checkout),
    }
    (tmp_path / "test_here.py").touch()
    named = run(checkout, "test", "test_here.py::test_one")
    assert (json.loads(named.stdout)["folder"], named.stderr) == (str(tmp_path), "")


@pytest.mark.parametrize(
    ("verb", "extra"),
    [
        ("translate", "[speech,test]"),
        ("pictures", "[pictures,speech]"),
        ("sounds", "[sounds,speech]"),
    ],
)
def test_a_recipe_gets_its_extra_and_its_arguments(checkout, verb, extra):
    done = run(checkout, verb, "--check")
    assert extra in done.stderr
    assert json.loads(done.stdout)["arguments"] == ["--check"]


def test_the_bundle_is_made_in_an_environment_that_does_not_stay(checkout):
    done = run(checkout, "bundle")
    work, dist = map(Path, json.loads(done.stdout)["arguments"])
    assert "[bundle,speech]" in done.stderr
    assert dist == checkout / "dist"
    assert not work.exists()
    assert not (checkout / ".presi").exists()


@pytest.mark.skipif(os.name == "nt", reason="Windows needs no Wine")
@pytest.mark.parametrize(
    "arguments", [["bundle", "--windows"], ["test", "-k", "a b", "--windows", "-x"]]
)
def test_the_windows_option_hands_over_to_wine(checkout, arguments):
    passed = json.loads(run(checkout, *arguments).stdout)["arguments"]
    assert passed == [word for word in arguments if word != "--windows"]


def test_bundle_refuses_an_unknown_option(checkout):
    done = run(checkout, "bundle", "--macos")
    assert (done.returncode, done.stderr) == (2, "bundle takes no arguments but --windows.\n")


def test_an_old_python_can_parse_it_and_is_told_so(monkeypatch):
    script = ROOT / "build" / "run.py"
    tree = ast.parse(script.read_text("utf-8"), feature_version=(3, 5))
    assert not any(isinstance(node, ast.JoinedStr) for node in ast.walk(tree))
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as ending:
        patch.setattr(sys, "version_info", (3, 8, 10))
        runpy.run_path(str(script))
    assert "3.11 or later, and this is Python 3.8" in str(ending.value)


def test_windows_keeps_its_python_in_scripts(monkeypatch):
    monkeypatch.setattr(installing, "WINDOWS", True)
    assert installing.venv_python(Path("venv")) == Path("venv", "Scripts", "python.exe")
