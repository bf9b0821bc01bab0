"""The launchers at the top of the folder, with stand-ins for the desktop's programs."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.checkouts import ROOT, make_checkout, run
from tests.virtual_screen import eventually

WINDOWS = os.name == "nt"
LAUNCHER = {"win32": "Play on Windows.bat", "darwin": "Play on macOS.command"}.get(
    sys.platform, "Play on Linux.sh"
)
posix_only = pytest.mark.skipif(WINDOWS, reason="the stand-ins are shell scripts")


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    return make_checkout(tmp_path, monkeypatch)


@pytest.fixture
def programs(checkout, tmp_path, monkeypatch):
    """The only folder that is searched. Its one Python is too old, or the Store's stand-in."""
    folder = tmp_path / "programs"
    folder.mkdir()
    if WINDOWS:
        (folder / "python.bat").write_text("@exit /b 9009")
    else:
        for name in ("dirname", "uname", "mktemp", "rm"):
            (folder / name).symlink_to(shutil.which(name))
        add(folder / "python3", "exit 1")
        script = checkout / "build" / "launch.sh"
        script.write_text(re.sub(r"(?s)in \$PATH .*?; do", "in $PATH; do", script.read_text()))
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    return folder


def add(program, script):
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)


def add_python(programs):
    if WINDOWS:
        (programs / "python3.bat").write_text(f'@"{sys.executable}" %*')
    else:
        add(programs / "python3.12", f'exec "{sys.executable}" "$@"')


def open_launcher(folder, name=LAUNCHER, **variables):
    return subprocess.run(
        f'"{folder / name}"' if WINDOWS else [folder / name],
        shell=WINDOWS,
        env=os.environ | variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        timeout=30,
    )


@pytest.mark.parametrize(
    "name", [LAUNCHER] if WINDOWS else ["Play on Linux.sh", "Play on macOS.command"]
)
def test_it_passes_over_a_useless_python_and_ends_before_the_game(checkout, programs, name):
    add_python(programs)
    (gate := checkout / "gate").touch()
    try:
        done = open_launcher(checkout, name, PLAY_WHILE=str(gate))
        assert done.returncode == 0
        assert "setting up" in done.stdout
        eventually((checkout / "played").exists)
    finally:
        gate.unlink()


def test_with_no_python_it_says_what_to_get(checkout, programs):
    done = open_launcher(checkout)
    assert done.returncode == 1
    assert "Python 3.11 or later" in done.stdout
    assert "python.org" in done.stdout


@posix_only
def test_a_failure_stays_on_the_terminal_until_enter(checkout, programs):
    keyboard, terminal = os.openpty()
    with subprocess.Popen([checkout / LAUNCHER], stdin=terminal) as launcher:
        with pytest.raises(subprocess.TimeoutExpired):
            launcher.wait(0.5)
        os.write(keyboard, b"\n")
    os.close(keyboard)
    os.close(terminal)


def test_opened_from_inside_a_zip_it_says_to_unpack(checkout, programs):
    shutil.rmtree(checkout / "build")
    done = open_launcher(checkout)
    assert done.returncode == 1
    assert "Unpack" in done.stdout


@posix_only
def test_from_a_file_manager_only_the_first_start_opens_a_terminal(checkout, programs):
    add_python(programs)
    add(programs / "xterm", 'echo in a terminal; shift; exec "$@"')
    assert open_launcher(checkout, DISPLAY="stand-in").stdout.startswith("in a terminal")
    eventually((checkout / "played").exists)
    (checkout / "played").unlink()
    assert open_launcher(checkout, DISPLAY="stand-in").stdout == ""
    eventually((checkout / "played").exists)


@posix_only
def test_on_a_desktop_with_no_terminal_a_failure_opens_as_text(checkout, programs):
    add(programs / "xdg-open", 'read -r line <"$1"; echo "opened: $line"')
    assert "opened: Presi needs Python" in open_launcher(checkout, DISPLAY="stand-in").stdout


@posix_only
@pytest.mark.parametrize("dialog", ["osascript", "zenity", "xmessage"])
def test_a_game_that_fails_with_no_console_says_why(checkout, programs, dialog):
    shown = Path("shown")
    add(programs / dialog, f'echo "$@" >{shown}')
    assert run(checkout, "launch", CRASH="1").returncode == 0
    text = eventually(lambda: shown.exists() and shown.read_text("utf-8"))
    assert "No module named 'newer_package'" in text
    assert "while online" in text
    assert "File " not in text


def test_the_launchers_have_the_line_endings_that_their_systems_need():
    batch = (ROOT / "Play on Windows.bat").read_bytes()
    assert batch.count(b"\n") == batch.count(b"\r\n")
    for name in ("Play on Linux.sh", "Play on macOS.command", "build/launch.sh"):
        assert b"\r" not in (ROOT / name).read_bytes()


def test_the_launchers_ask_for_the_python_that_the_project_needs():
    major, minor = re.search(
        r'python = ">=(\d+)\.(\d+)"', (ROOT / "pyproject.toml").read_text("utf-8")
    ).groups()
    for name in ("Play on Windows.bat", "build/launch.sh", "build/run.py"):
        assert f"({major}, {minor})" in (ROOT / name).read_text("utf-8")
