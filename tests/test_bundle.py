"""The Linux bundle as a player gets it: unpacked from its archive, with no Python on the path."""

import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from bundling import BundleError
from bundling.icons import write_icon
from bundling.linux_needs import needs
from bundling.sqlite import ensure_sound_sqlite, sqlite_version
from PIL import Image

from presi_desktop.bots.pool import cores
from presi_desktop.storage.history.checkpoints import has_wal_reset_bug
from tests.speech_server import dispatcher
from tests.virtual_screen import eventually, running, tool, window_of
from tests.window.new_game import set_up_a_table

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def archive():
    found = list(ROOT.glob("dist/Presi-*-linux-*.tar.gz"))
    if sys.platform != "linux" or not found:
        pytest.skip("there is no Linux bundle in dist/; 'python3 build/run.py bundle' makes it")
    return max(found, key=lambda path: path.stat().st_mtime)


@pytest.fixture(scope="module")
def app(archive, tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundle") / "Mis juegos de mamá (été)"
    folder.mkdir()
    subprocess.run(["tar", "-xf", archive, "-C", folder], check=True)
    (only,) = folder.iterdir()
    return only


@pytest.fixture
def bare(home, tmp_path):
    """The environment of a computer that has no Python, nor any other program, nor a locale."""
    return {"PATH": str(tmp_path / "nothing"), "HOME": str(tmp_path), "PRESI_HOME": str(home)}


def output(app, environment, *arguments):
    command = [app / "Presi", *arguments]
    done = subprocess.run(command, env=environment, cwd="/", capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout


def living(session):
    """The /proc folder of each process that the session's leader started, and its own."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            state, _parent, _group, own, *_ = (process / "stat").read_text().split(") ")[-1].split()
            if int(own) == session and state != "Z":
                found.append(process)
    return found


def workers(session):
    found = []
    for process in living(session):
        with suppress(OSError):
            if b"--multiprocessing-fork" in (process / "cmdline").read_bytes():
                found.append(process)
    return found


@pytest.mark.long
def test_expert_plays_a_round_in_a_real_window(app, bare, screen, home):
    shown = bare | {name: screen[name] for name in ("DISPLAY", "SDL_FRAMEBUFFER_ACCELERATION")}
    table = ["--seats", "expert,hard,normal,easy", "--speed", "instant", "--set", "max_rounds=1"]
    options = {"env": shown, "cwd": "/", "stderr": subprocess.PIPE, "start_new_session": True}

    def finished():
        assert game.poll() is None, game.stderr.read()
        matches = json.loads(output(app, bare, "history", "--json"))
        return [match for match in matches if match["winner"] is not None]

    with running(app / "Presi", "play", *table, "--seed", "1", **options) as game:
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--pid", str(game.pid)]
        assert subprocess.check_output(search, env=screen, timeout=30)
        (worker,) = eventually(lambda: workers(game.pid))
        (match,) = eventually(finished, seconds=120)
        # Whenever the fallback answers, the worker is replaced and a warning is printed.
        assert workers(game.pid) == [worker]
        assert b"libSDL2" in Path(f"/proc/{game.pid}/maps").read_bytes()
        assert b"libSDL2" not in (worker / "maps").read_bytes()
        game.terminate()  # SDL takes this as the window's close button
        assert (game.communicate(timeout=30)[1], game.returncode) == (b"", 0)
    eventually(lambda: not living(game.pid))
    assert match["rounds"] == 1
    assert not (home / "crash.log").exists()


@pytest.mark.long
def test_a_field_and_a_drop_down_work(app, bare, screen, home):
    shown = bare | {name: screen[name] for name in ("DISPLAY", "SDL_FRAMEBUFFER_ACCELERATION")}
    set_up_a_table([app / "Presi"], shown, screen, home)


@pytest.mark.long
def test_it_speaks_starts_a_run_and_works_out_a_rating(app, bare, screen):
    shown = bare | {name: screen[name] for name in ("DISPLAY", "SDL_FRAMEBUFFER_ACCELERATION")}
    with dispatcher() as (speech, said), running(app / "Presi", env=shown | speech) as game:
        tool(screen, "xdotool", "windowfocus", "--sync", window_of(screen, game))
        for keys, words in (
            ("F2", "Play now"),
            ("Tab Tab Tab Return", "Run for President"),
            ("Return", "Table 1 of 9"),
            (
                "Escape Escape " + "Tab " * 8 + "Return " + "Tab " * 8 + "Return",
                "Rivals of your strength",
            ),
        ):
            tool(screen, "xdotool", "sleep", "0.5", "key", "--delay", "200", *keys.split())
            eventually(lambda words=words: words in said.read_text())


@pytest.mark.skipif(cores() < 2, reason="one core needs no workers")
def test_simulate_shares_its_work_out(app, bare):
    arguments = ["simulate", "--bots", "hard,normal,greedy,greedy", "--rounds", "200", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with running(
        app / "Presi", *arguments, env=bare, start_new_session=True, **pipes
    ) as simulation:
        eventually(lambda: len(workers(simulation.pid)) > 1)
        report, complaints = simulation.communicate(timeout=120)
    assert (json.loads(report)["rounds"], complaints) == (200, b"")


def test_it_adds_itself_to_the_menu(app, bare, tmp_path):
    output(app, bare, "shortcut", "add")
    entry = tmp_path / ".local/share/applications/presi-desktop.desktop"
    assert f'Exec="{app}/Presi"\n' in entry.read_text("utf-8")
    output(app, bare, "shortcut", "remove")
    assert not entry.exists()


def test_its_sqlite_is_its_own_and_has_no_wal_reset_bug(app):
    assert not has_wal_reset_bug(sqlite_version(app / "Presi"))
    for library in app.rglob("libsqlite3*"):
        assert b"libicu" not in library.read_bytes()


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_a_build_fails_if_its_sqlite_cannot_be_replaced(tmp_path, monkeypatch):
    program = tmp_path / "Presi"
    program.write_text("#!/bin/sh\necho 3.51.2\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BundleError, match=r"SQLite 3\.51\.2"):
        ensure_sound_sqlite(program, tmp_path)


def test_it_says_which_linux_it_needs_as_the_manual_does(app):
    found = needs(app)
    assert found[0].startswith("glibc 2.")
    assert all(need in (app / "system-needs.txt").read_text() for need in found)
    if "Debian GNU/Linux 12" in Path("/etc/os-release").read_text():
        manual = " ".join((ROOT / "docs" / "install.md").read_text("utf-8").split())
        assert all(need in manual for need in found)


def test_it_is_small_and_holds_the_assets_fonts_and_licences(archive, app, bare):
    assert archive.stat().st_size <= 65e6
    assert b"not installed" not in output(app, bare, "--version")
    names = {path.name for path in app.rglob("*")}
    assets = ROOT / "presi_desktop" / "assets"
    assert {"policy.bin", *(path.name for path in assets.rglob("*.mo"))} <= names
    assert {path.name for path in (assets / "sounds").iterdir()} <= names
    assert {"NotoSansJP-Bold.otf", "NotoSansKR-Regular.ttf", "NotoSansSC-Regular.otf"} <= names
    assert not names & {"numpy", "PIL"}
    for name, words in {
        "python": "PYTHON SOFTWARE FOUNDATION LICENSE",
        "pygame-ce": "GNU LESSER GENERAL PUBLIC LICENSE",
        "libraries/sdl2": "Sam Lantinga",
        "pygame-gui": "MIT License",
        "noto-fonts": "SIL OPEN FONT LICENSE",
        "fira-code-font": "SIL OPEN FONT LICENSE",
        "python-i18n": "Permission is hereby granted",
        "platformdirs": "MIT License",
        "openskill": "Permission is hereby granted",
        "libraries/prism": "Mozilla Public License",
        "pyinstaller-bootloader": "Bootloader Exception",
    }.items():
        assert words in (app / "licences" / f"{name}.txt").read_text("latin-1")
    assert "NO TEXT" not in (app / "licences" / "README.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("platform", "kind", "side"), [("win32", "ICO", 256), ("darwin", "ICNS", 1024)]
)
def test_the_other_platforms_get_an_icon_in_their_format(platform, kind, side, tmp_path):
    with Image.open(write_icon(tmp_path, platform)) as icon:
        assert (icon.format, icon.size) == (kind, (side, side))
        assert len(icon.info["sizes"]) >= 6
