"""The private environment of build/run.py: whose it is, and how it is kept and replaced."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import venv

import pytest
from installing import venv_python

from tests.checkouts import make_checkout, run, start


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    return make_checkout(tmp_path, monkeypatch)


def environments(root):
    return [path for path in (root / ".presi").iterdir() if path.is_dir()]


def update(root):
    (root / "pyproject.toml").write_text("two")


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def make_as_released(root):
    """What the first release left: .venv itself, with the folder's path in its stamp."""
    venv.create(root / ".venv", symlinks=os.name == "posix")
    subprocess.run([venv_python(root / ".venv"), "-m", "pip"], cwd=root, check=True)
    stamp = {"root": str(root), "project": hashlib.sha256(b"one").hexdigest(), "extras": ""}
    (root / ".venv" / "presi-ready.json").write_text(json.dumps(stamp))


@pytest.mark.parametrize("name", [".venv", ".presi/env-mine"])
def test_a_folder_that_it_did_not_make_is_not_touched(checkout, name):
    venv.create(checkout / name)
    (checkout / name / "notes.txt").write_text("mine")
    before = contents(checkout / name)
    assert run(checkout).returncode == 0
    update(checkout)
    assert "making" in run(checkout).stderr
    assert contents(checkout / name) == before


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
def test_a_link_that_it_did_not_make_is_neither_followed_nor_replaced(checkout, tmp_path):
    make_as_released(checkout)
    elsewhere = (checkout / ".venv").rename(tmp_path / "elsewhere")
    (checkout / ".venv").symlink_to(elsewhere)
    before = contents(elsewhere)
    assert "making" in run(checkout).stderr
    assert (checkout / ".venv").readlink() == elsewhere
    assert contents(elsewhere) == before


def test_an_update_replaces_the_environment_and_keeps_its_extras(checkout):
    run(checkout, "test")
    (old,) = environments(checkout)
    update(checkout)
    assert "[speech,test,train]" in run(checkout).stderr
    (new,) = environments(checkout)
    assert new != old


@pytest.mark.skipif(sys.platform != "linux", reason="the menu entry is for Linux")
@pytest.mark.parametrize("first", [run, make_as_released])
def test_a_menu_entry_s_python_outlasts_an_update(checkout, first):
    first(checkout)
    update(checkout)
    assert "making" in run(checkout).stderr
    python = venv_python(checkout / ".venv")
    assert (checkout / "played").read_text("utf-8") == str(python)
    assert (checkout / ".venv").resolve() in environments(checkout)


@pytest.mark.parametrize("first", [run, make_as_released])
@pytest.mark.parametrize("fault", ["OFFLINE", "DISK_FULL", "INSTALL_NOTHING"])
def test_the_game_still_opens_if_an_update_fails(checkout, first, fault):
    first(checkout)
    before = list(checkout.glob(".presi/env-*"))
    update(checkout)
    done = run(checkout, **{fault: "1"})
    assert done.returncode == 0
    assert "from before the update" in done.stderr
    assert ("making" in done.stderr) == (fault != "OFFLINE")  # Offline, it gives up at once.
    assert environments(checkout) == before
    assert "ready" in run(checkout).stderr


@pytest.mark.parametrize("first", [run, make_as_released])
@pytest.mark.parametrize("carry", [shutil.move, shutil.copytree])
def test_a_moved_or_copied_folder_plays_its_own_game_with_no_setup(checkout, first, carry):
    first(checkout)
    elsewhere = checkout.with_name("Álvaro's")
    carry(checkout, elsewhere, **({"symlinks": True} if carry is shutil.copytree else {}))
    (elsewhere / "played").unlink(missing_ok=True)
    done = run(elsewhere, OFFLINE="1")
    assert (done.returncode, done.stderr) == (0, "")
    assert (elsewhere / "played").exists()


@pytest.mark.parametrize("damage", ["torn stamp", "Python removed", "Python upgraded"])
def test_a_damaged_environment_is_made_again(checkout, damage):
    run(checkout)
    (old,) = environments(checkout)
    if damage == "torn stamp":
        (old / "presi-ready.json").write_text('{"proj')
    elif damage == "Python removed":
        venv_python(old).unlink()
    else:  # It starts, but looks for its packages under another version's name.
        (packages,) = old.glob("[Ll]ib/**/site-packages")
        packages.rename(packages.with_name("earlier"))
    mended = run(checkout)
    assert mended.returncode == 0
    assert "making" in mended.stderr
    assert not old.exists()


def wait_for(process, words):
    assert any(words in line for line in process.stderr)


def test_a_second_start_waits_for_the_first_one_s_setup(checkout, tmp_path):
    (gate := tmp_path / "gate").touch()
    with start(checkout, INSTALL_WHILE=str(gate)) as first:
        wait_for(first, "pip .")
        with start(checkout) as second:
            line = second.stderr.readline()
            gate.unlink()
            assert "waiting" in line
            assert second.communicate()[1] == ""
        first.communicate()
    assert (first.returncode, second.returncode, len(environments(checkout))) == (0, 0, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="its pip would keep the folder in use")
def test_a_killed_update_leaves_the_game_playable_and_is_cleared_away(checkout, tmp_path):
    run(checkout)
    update(checkout)
    (gate := tmp_path / "gate").touch()
    with start(checkout, INSTALL_WHILE=str(gate), DISK_FULL="1") as killed:
        wait_for(killed, "pip .")
        killed.kill()
    gate.unlink()
    assert run(checkout, OFFLINE="1").returncode == 0
    assert "ready" in run(checkout).stderr
    assert len(environments(checkout)) == 1


@pytest.mark.parametrize(
    ("fault", "advice"),
    [
        ({"OFFLINE": "1"}, "network connection"),
        ({"DISK_FULL": "1"}, "pip's reason"),
        ({"VENV_FAULT": "No module named ensurepip"}, "python3-venv"),
        ({"VENV_FAULT": "Permission denied"}, "reason is above"),
    ],
)
def test_a_failed_setup_says_what_to_do_and_can_be_tried_again(checkout, fault, advice):
    failed = run(checkout, **fault)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert advice in failed.stderr
    assert ("network connection" in failed.stderr) == ("OFFLINE" in fault)
    assert "Traceback" not in failed.stderr
    assert run(checkout).returncode == 0


def test_speech_is_installed_only_where_it_has_a_wheel(checkout):
    assert "pip .[speech]" in run(checkout).stderr
    update(checkout)
    started = run(checkout, NO_SPEECH_WHEEL="1")
    assert started.returncode == 0
    assert "without it" in started.stderr and "Presi: ready." in started.stderr


def test_a_folder_that_can_t_be_written_to_is_named(checkout):
    (checkout / ".presi").write_text("in the way")
    failed = run(checkout)
    assert failed.returncode == 1
    assert "can be written to" in failed.stderr
