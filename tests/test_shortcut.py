"""`presi shortcut`, checked by the desktop's own tools where they are installed."""

import json
import shutil
import subprocess
import sys

import pygame
import pytest

from presi_desktop.cli import main
from presi_desktop.cli.shortcut import desktop_entry
from tests.virtual_screen import eventually, running

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the menu entry is for Linux")
FOLDERS = ["plain", "mis juegos ñ é", "100% %f", "a=b", 'it\'s "$HOME" `x` back\\slash (1) & #;']


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"{tool} is not installed")


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path / "data"


def files(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


def fields(data):
    lines = (data / "applications" / "presi-desktop.desktop").read_text("utf-8").splitlines()
    return dict(line.split("=", 1) for line in lines[1:])


def test_adding_and_removing_can_be_repeated_and_touch_nothing_else(data, capsys):
    other = data / "applications" / "other.desktop"
    other.parent.mkdir(parents=True)
    other.touch()
    assert [main(["shortcut", "add"]) for _ in range(2)] == [0, 0]
    assert fields(data)["Exec"].endswith(" -P -m presi_desktop")
    icon = data / "icons/hicolor/48x48/apps" / f"{fields(data)['Icon']}.png"
    assert pygame.image.load(icon).size == (48, 48)
    assert [main(["shortcut", "remove"]) for _ in range(2)] == [0, 0]
    assert files(data) == {other}
    assert capsys.readouterr().out.endswith("Presi was not in the applications menu.\n")


@needs("gio")
@needs("desktop-file-validate")
@pytest.mark.parametrize("folder", FOLDERS)
def test_a_desktop_starts_the_game_from_any_folder(folder, tmp_path):
    program, heard = tmp_path / folder / "presi", tmp_path / "heard.json"
    program.parent.mkdir()
    program.write_text(
        f"#!{sys.executable}\nimport json, sys\njson.dump(sys.argv, open({str(heard)!r}, 'w'))"
    )
    program.chmod(0o755)
    entry, command = tmp_path / "presi.desktop", [str(program), "-m", "presi_desktop"]
    entry.write_text(desktop_entry(command), "utf-8")
    checked = subprocess.run(["desktop-file-validate", entry], capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, "")
    subprocess.run(["gio", "launch", entry], check=True, timeout=30)
    assert json.loads(eventually(lambda: heard.exists() and heard.read_text())) == command


def test_the_window_has_the_class_that_the_entry_names(data, screen):
    main(["shortcut", "add"])
    search = ["xdotool", "search", "--sync", "--class", f"^{fields(data)['StartupWMClass']}$"]
    with running(sys.executable, "-m", "presi_desktop", env=screen):
        assert subprocess.check_output(search, env=screen, timeout=30).split()


@pytest.mark.parametrize("program", ["/games/a\nExec=b", "/games/\udce9"])
def test_a_path_that_an_entry_cannot_hold_is_refused(program, data, monkeypatch, capsys):
    monkeypatch.setattr(sys, "executable", program)
    assert main(["shortcut", "add"]) == 2
    assert "plainer name" in capsys.readouterr().err
    assert not data.exists()


def test_a_folder_that_cannot_be_written_is_named(data, capsys):
    data.touch()
    assert main(["shortcut", "add"]) == 2
    assert str(data) in capsys.readouterr().err
