"""The Windows zip and installer in dist/, used as a player uses them, under Wine.

python3 build/run.py bundle --windows && python3 build/run.py test -m wine
"""

import json
import os
import re
import subprocess
import time
import tomllib
import zipfile
from io import BytesIO
from pathlib import Path

import pefile
import pygame
import pytest
from PIL import Image
from wine import new_wine, virtual_display, windows_path, windows_python

from presi_desktop.scenes.art.emblems import icon_png
from presi_desktop.storage.history.checkpoints import has_wal_reset_bug
from tests.virtual_screen import eventually, picture_of

ROOT = Path(__file__).parents[1]
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Presi"
SHORTCUT = "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Presi.lnk"
ONE_ROUND = ["--speed", "instant", "--set", "max_rounds=1", "--seed", "1"]
GAME_IS_RUNNING = 3

pytestmark = pytest.mark.wine


def built(ending):
    path = ROOT / "dist" / f"Presi-{VERSION}-windows-amd64{ending}"
    assert path.exists(), "'python3 build/run.py bundle --windows' makes it"
    return path


@pytest.fixture
def installer():
    return built("-setup.exe")


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("zip") / "Mis juegos de mamá (été)"
    with zipfile.ZipFile(built(".zip")) as archive:
        archive.extractall(folder)
    (only,) = folder.iterdir()
    return only


@pytest.fixture
def wine(home, monkeypatch):
    monkeypatch.delenv("PRESI_HOME")  # The game must find the Windows user's folders itself.
    with virtual_display((1280, 800)) as display, new_wine(display) as computer:
        yield computer


def xdotool(wine, *arguments):
    environment = os.environ | {"DISPLAY": wine.display}
    done = subprocess.run(["xdotool", *arguments], env=environment, capture_output=True, timeout=30)
    return done.stdout.decode().split()


def windows(wine, title):
    return xdotool(wine, "search", "--onlyvisible", "--name", title)


def finished_matches(wine, folder):
    done = wine.run(folder / "Presi.exe", "history", "--json")
    assert (done.returncode, done.stderr) == (0, "")
    return [match for match in json.loads(done.stdout) if match["winner"] is not None]


def entry(wine):
    """What Windows' list of installed apps reads."""
    text = wine.run("reg", "query", ENTRY).stdout
    return dict(re.findall(r"^ +(\w+) +REG_\w+ +(.*)$", text, re.MULTILINE))


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def uninstall(wine, folder):
    """The uninstaller returns at once, and leaves the work to a copy of itself."""
    (wine.drive_c / "remove.bat").write_text(entry(wine)["QuietUninstallString"])
    assert wine.run("cmd", "/c", r"C:\remove.bat").returncode == 0
    eventually(lambda: not entry(wine))
    assert not (folder / "Presi.exe").exists()


def resources(program, kind):
    with pefile.PE(data=program.read_bytes()) as file:
        kinds = {entry.id: entry for entry in file.DIRECTORY_ENTRY_RESOURCE.entries}
        named = kinds[pefile.RESOURCE_TYPE[kind]].directory.entries
        places = [entry.directory.entries[0].data.struct for entry in named]
        return [file.get_data(place.OffsetToData, place.Size) for place in places]


def test_expert_plays_a_round_in_the_unpacked_zip(wine, app):
    def workers():
        return {pid: line for pid, line in wine.processes().items() if "-fork" in line}

    game = wine.start(app / "Presi.exe", "play", "--seats", "expert,hard,normal,easy", *ONE_ROUND)
    ((worker, line),) = eventually(workers, seconds=60).items()
    eventually(lambda: windows(wine, "^Presi$"))
    (match,) = eventually(lambda: finished_matches(wine, app), seconds=180)
    assert match["rounds"] == 1
    # Whenever the fallback answers, the worker is replaced and a warning is printed.
    assert list(workers()) == [worker]
    assert b"SDL2.dll" in Path(f"/proc/{game.process.pid}/maps").read_bytes()
    assert b"SDL2.dll" not in Path(f"/proc/{worker}/maps").read_bytes()
    # Without /f, this is the window's close button.
    wine.run("taskkill", "/pid", re.search(r"parent_pid=(\d+)", line)[1])
    done = game.wait(30)
    assert (done.returncode, done.stderr) == (0, "")
    eventually(lambda: not workers())
    assert not (wine.profile / "AppData/Local/Presi/crash.log").exists()


def test_the_window_shows_the_game_through_one_copy_of_sdl(wine, app):
    def shows_felt():
        red, green, _blue, _alpha = pygame.transform.average_color(picture_of(screen, window))
        return green > max(red, 40)

    screen, game = os.environ | {"DISPLAY": wine.display}, wine.start(app / "Presi.exe")
    (window,) = eventually(lambda: windows(wine, "^Presi$"), seconds=60)
    eventually(shows_felt, seconds=15)
    loaded = Path(f"/proc/{game.process.pid}/maps").read_text()
    assert len(set(re.findall(r"/.*/SDL2\.dll", loaded))) == 1


def test_matches_outlast_an_upgrade_and_an_uninstall(wine, installer, app):
    folder, data = (wine.profile / "AppData/Local" / name for name in ("Programs/Presi", "Presi"))
    whole = files(app) | {"Uninstall Presi.exe"}
    assert wine.run(installer, "/S").returncode == 0
    assert files(folder) == whole
    assert entry(wine).items() >= {"DisplayName": "Presi", "DisplayVersion": VERSION}.items()
    seats = ["--seats", "easy,easy,easy"]
    unseen = {"SDL_VIDEODRIVER": "dummy"}  # With no window to look at, it ends with the match.
    assert wine.run(folder / "Presi.exe", "play", *seats, *ONE_ROUND, env=unseen).returncode == 0
    (match,) = finished_matches(wine, folder)

    # An older version had other files, and another number.
    for stale in ("_internal/old.dll", "_internal/old/old.pyd", "licences/old.txt"):
        (folder / stale).parent.mkdir(exist_ok=True)
        (folder / stale).touch()
    wine.run("reg", "add", ENTRY, "/v", "DisplayVersion", "/d", "0.0.1", "/f")
    assert entry(wine)["DisplayVersion"] == "0.0.1"
    assert wine.run(installer, "/S").returncode == 0
    assert (files(folder), entry(wine)["DisplayVersion"]) == (whole, VERSION)
    assert finished_matches(wine, folder) == [match]

    uninstall(wine, folder)
    assert not folder.exists()
    assert not (wine.profile / SHORTCUT).exists()
    assert (data / "history.sqlite3").exists()
    assert finished_matches(wine, app) == [match]


def installed_old_game(wine, installer):
    """Its folder, and a check that it is still there, whole and working."""
    folder = wine.profile / "AppData/Local/Programs/Presi"
    assert wine.run(installer, "/S").returncode == 0
    (folder / "_internal" / "old.dll").touch()
    before = files(folder)

    def check():
        assert {name for name in files(folder) if not name.startswith(".presi-new/")} == before
        assert finished_matches(wine, folder) == []

    return folder, check


def test_an_upgrade_that_is_cut_short_leaves_the_old_game_and_can_be_run_again(
    wine, installer, app
):
    folder, check = installed_old_game(wine, installer)
    setup, deadline = wine.start(installer, "/S"), time.monotonic() + 60
    while (folder / "_internal/old.dll").exists() and not any(folder.glob(".presi-new/*/*")):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    setup.process.kill()
    setup.wait()
    check()
    assert wine.run(installer, "/S").returncode == 0
    assert files(folder) == files(app) | {"Uninstall Presi.exe"}


def test_an_upgrade_that_cannot_replace_a_file_puts_the_rest_back(wine, installer):
    folder, check = installed_old_game(wine, installer)
    last, ready = windows_path(folder / "Uninstall Presi.exe"), wine.drive_c / "ready"
    hold = f"import time; f = open({last!r}); open('C:/ready', 'w').close(); time.sleep(300)"
    wine.start(windows_python(), "-c", hold)
    eventually(ready.exists, seconds=60)
    assert wine.run(installer, "/S").returncode == 2
    check()
    assert not list(folder.glob(".presi-*"))


def test_the_same_folder_under_another_spelling_is_not_cleared(wine, installer, app):
    assert wine.run(installer, "/S", r"/D=C:\Games").returncode == 0
    wine.run("reg", "add", ENTRY, "/v", "InstallLocation", "/d", r"C:\windows\..\GAMES", "/f")
    assert wine.run(installer, "/S", r"/D=C:\Games").returncode == 0
    assert files(wine.drive_c / "Games") == files(app) | {"Uninstall Presi.exe"}


def test_its_sqlite_has_no_wal_reset_bug(wine, app):
    version = wine.run(app / "Presi.exe", "--sqlite-version").stdout
    assert not has_wal_reset_bug(tuple(map(int, version.split("."))))


def test_the_start_menu_opens_the_game_which_is_then_not_replaced_or_removed(wine, installer):
    folder = wine.profile / "AppData/Local/Programs/Presi"
    assert wine.run(installer, "/S").returncode == 0
    wine.start("start", wine.profile / SHORTCUT)
    eventually(lambda: windows(wine, "^Presi$"), seconds=60)
    (folder / "_internal" / "old.dll").touch()
    before = files(folder)
    assert wine.run(installer, "/S").returncode == GAME_IS_RUNNING
    in_place = "_?=" + entry(wine)["InstallLocation"]  # so that its exit code can be read
    assert wine.run(folder / "Uninstall Presi.exe", "/S", in_place).returncode == GAME_IS_RUNNING
    assert files(folder) == before
    assert windows(wine, "^Presi$")


def test_another_folder_keeps_its_own_files_and_the_old_one_is_cleared(wine, installer):
    first, second = wine.drive_c / "First", wine.drive_c / "Games"
    second.mkdir()
    (second / "mine.txt").touch()
    assert wine.run(installer, "/S", r"/D=C:\First").returncode == 0
    assert (first / "Presi.exe").exists()
    assert wine.run(installer, "/S", r"/D=C:\Games").returncode == 0
    assert not first.exists()
    assert (second / "Presi.exe").exists()
    uninstall(wine, second)
    assert files(second) == {"mine.txt"}


def test_enter_alone_goes_through_the_pages_and_starts_the_game(wine, installer):
    setup = wine.start(installer)
    (page,) = eventually(lambda: windows(wine, "^Presi Setup"), seconds=60)

    def ended():
        xdotool(wine, "windowfocus", page, "key", "Return")
        return not setup.running

    eventually(ended, seconds=120)
    assert setup.wait().returncode == 0
    eventually(lambda: windows(wine, "^Presi$"), seconds=60)


def test_both_programs_have_the_version_and_the_icon(app, installer):
    ours = Image.open(BytesIO(icon_png(32))).convert("RGBA")
    for program in (app / "Presi.exe", installer):
        with pefile.PE(data=program.read_bytes()) as file:
            (table,) = (t for part in file.FileInfo[0] for t in getattr(part, "StringTable", []))
        assert table.entries[b"ProductName"] == b"Presi"
        assert table.entries[b"ProductVersion"] == table.entries[b"FileVersion"] == VERSION.encode()
        icons = [Image.open(BytesIO(data)) for data in resources(program, "RT_ICON")]
        (icon,) = (icon.convert("RGBA") for icon in icons if icon.size == ours.size)
        assert icon.getpixel((16, 8)) == pytest.approx(ours.getpixel((16, 8)), abs=8)
        assert icon.getpixel((4, 16)) == pytest.approx(ours.getpixel((4, 16)), abs=8)


def test_neither_asks_for_an_administrator_and_sdl_may_set_the_dpi_awareness(app, installer):
    (game,), (setup,) = (resources(file, "RT_MANIFEST") for file in (app / "Presi.exe", installer))
    assert b'level="asInvoker"' in game
    assert b'level="asInvoker"' in setup
    assert b"dpiaware" not in game.lower()


def test_every_library_has_its_licence(app):
    index = (app / "licences" / "README.txt").read_text("utf-8")
    places = dict(re.findall(r"^(.+): (\S+\.txt)$", index, re.MULTILINE))
    libraries = {path.name for path in app.rglob("*.dll") if not path.name.startswith("python3")}
    assert {"SDL2.dll", "sqlite3.dll"} <= libraries <= places.keys()
    assert all((app / "licences" / place).stat().st_size for place in places.values())
    python = (app / "licences" / "python.txt").read_text("latin-1")
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in python
