"""build/run.py, in a copy of its own, with a stand-in for pip so that no network is needed."""

import ast
import json
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

LAUNCHER = Path(__file__).parents[1] / "build" / "run.py"
ECHO = """import json, os, sys
print(json.dumps({"arguments": sys.argv[1:], "folder": os.getcwd()}))
sys.exit(7 if "fail" in sys.argv else 0)
"""
PIP = f"""import os, pathlib, sys, sysconfig
print("pip", sys.argv[-1])
if os.environ.get("OFFLINE"):
    sys.exit("no route")
for name in ("presi_desktop", "pytest", "translating", "pictures", "sounds", "bundling", "wine"):
    pathlib.Path(sysconfig.get_path("purelib"), name + ".py").write_text({ECHO!r})
"""
ENSUREPIP = """import os, sys
sys.exit("No module named ensurepip" if os.environ.get("NO_ENSUREPIP") else 0)
"""
# venv runs the real ensurepip in isolation, which takes seconds; this asks the stand-in instead.
SITE = """import subprocess, sys, venv
venv.EnvBuilder._setup_pip = lambda *_: subprocess.check_call([sys.executable, "-m", "ensurepip"])
"""


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    stand_ins = tmp_path / "stand_ins"
    (stand_ins / "pip").mkdir(parents=True)
    (stand_ins / "pip" / "__main__.py").write_text(PIP)
    (stand_ins / "pip" / "__init__.py").touch()
    (stand_ins / "ensurepip.py").write_text(ENSUREPIP)
    (stand_ins / "sitecustomize.py").write_text(SITE)
    monkeypatch.setenv("PYTHONPATH", str(stand_ins))
    monkeypatch.chdir(tmp_path)
    root = tmp_path / "my games" / "presí"
    (root / "build").mkdir(parents=True)
    shutil.copy(LAUNCHER, root / "build")
    (root / "pyproject.toml").write_text("one")
    return root


def run(root, *arguments, **variables):
    command = [sys.executable, root / "build" / "run.py", *arguments]
    return subprocess.run(
        command, env=os.environ | variables, capture_output=True, text=True, timeout=60
    )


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
    assert "[test,train]" in tested.stderr
    assert "making" not in tested.stderr
    assert json.loads(tested.stdout) == {
        "arguments": ["-n", "auto", "--dist", "worksteal", "-k", "decree"],
        "folder": str(checkout),
    }
    (tmp_path / "test_here.py").touch()
    named = run(checkout, "test", "test_here.py::test_one")
    assert (json.loads(named.stdout)["folder"], named.stderr) == (str(tmp_path), "")


def test_a_changed_project_is_installed_again_with_its_extras(checkout):
    run(checkout, "test")
    (checkout / "pyproject.toml").write_text("two")
    mended = run(checkout)
    assert "[test,train]" in mended.stderr
    assert "making" not in mended.stderr


@pytest.mark.parametrize(
    ("verb", "extra"), [("translate", "[test]"), ("pictures", "[pictures]"), ("sounds", "[sounds]")]
)
def test_a_recipe_gets_its_extra_and_its_arguments(checkout, verb, extra):
    done = run(checkout, verb, "--check")
    assert extra in done.stderr
    assert json.loads(done.stdout)["arguments"] == ["--check"]


def test_the_bundle_is_made_in_an_environment_that_does_not_stay(checkout):
    done = run(checkout, "bundle")
    work, dist = map(Path, json.loads(done.stdout)["arguments"])
    assert "[bundle]" in done.stderr
    assert dist == checkout / "dist"
    assert not work.exists()
    assert not (checkout / ".venv").exists()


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


@pytest.mark.parametrize("damage", ["moved", "no stamp", "torn stamp", "no python"])
def test_a_damaged_environment_is_made_again(checkout, damage):
    run(checkout)
    stamp = checkout / ".venv" / "presi-ready.json"
    if damage == "moved":
        checkout = checkout.rename(checkout.with_name("elsewhere"))
    elif damage == "no stamp":
        stamp.unlink()
    elif damage == "torn stamp":
        stamp.write_text(stamp.read_text()[:20])
    else:
        shutil.rmtree(checkout / ".venv" / ("Scripts" if os.name == "nt" else "bin"))
    mended = run(checkout)
    assert mended.returncode == 0
    assert "making" in mended.stderr


@pytest.mark.parametrize(
    ("fault", "advice"), [("OFFLINE", "network connection"), ("NO_ENSUREPIP", "python3-venv")]
)
def test_a_failed_setup_says_what_to_do_and_can_be_tried_again(checkout, fault, advice):
    failed = run(checkout, **{fault: "1"})
    assert (failed.returncode, failed.stdout) == (1, "")
    assert advice in failed.stderr
    assert "Traceback" not in failed.stderr
    assert run(checkout).returncode == 0


def test_an_old_python_can_parse_it_and_is_told_so(checkout, monkeypatch, capsys):
    tree = ast.parse(LAUNCHER.read_text("utf-8"), feature_version=(3, 5))
    assert not any(isinstance(node, ast.JoinedStr) for node in ast.walk(tree))
    main = runpy.run_path(str(checkout / "build" / "run.py"))["main"]
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 8, 10))
        assert main([]) == 1
    assert "3.11 or later, and this is Python 3.8" in capsys.readouterr().err
    assert not (checkout / ".venv").exists()


def test_windows_keeps_its_python_in_scripts():
    venv_python = runpy.run_path(str(LAUNCHER))["venv_python"]
    venv_python.__globals__["WINDOWS"] = True
    assert venv_python().parts[-3:] == (".venv", "Scripts", "python.exe")
