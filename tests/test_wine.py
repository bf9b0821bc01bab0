"""build/wine, which runs Windows programs on Linux."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from wine import cache, new_wine, virtual_display, windows_python

BUILD = Path(__file__).parents[1] / "build"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Wine is run from Linux")


@pytest.mark.parametrize(
    ("verb", "missing"),
    [("bundle", "wine"), ("bundle", "makensis"), ("bundle", "micromamba"), ("test", "Xvfb")],
)
def test_a_missing_tool_is_named(verb, missing, tmp_path):
    for tool in {"wine", "wineserver", "makensis", "micromamba", "Xvfb"} - {missing}:
        (tmp_path / tool).touch(0o755)
    # An empty cache, since micromamba is needed only to fill it.
    script = (
        "import pathlib, sys, wine.cache, wine.__main__ as command\n"
        "wine.cache.CACHE = pathlib.Path('cache')\n"
        "sys.exit(command.main(sys.argv[1]))"
    )
    environment = {"PATH": str(tmp_path), "PYTHONPATH": str(BUILD)}
    command = [sys.executable, "-B", "-P", "-c", script, verb]
    done = subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.count(f"needs {missing},") == 1
    assert "Traceback" not in done.stderr


def test_a_cached_folder_is_made_again_only_if_outdated_or_half_made(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)

    def get(version, name, fail=False):
        def make(folder):
            folder.mkdir()
            (folder / name).touch()
            if fail:
                raise KeyboardInterrupt

        return [path.name for path in cache.cached("folder", version, make).iterdir()]

    assert get("1", "first") == get("1", "unused") == ["first"]
    with pytest.raises(KeyboardInterrupt):
        get("2", "half", fail=True)
    assert get("1", "again") == ["again"]
    assert get("2", "new") == ["new"]


@pytest.mark.wine
def test_windows_python_has_the_screen_the_share_and_the_working_tree():
    script = """import ctypes, os, pathlib, presi_desktop
user = ctypes.windll.user32
user.SetProcessDPIAware()
print(user.GetSystemMetrics(0), user.GetDpiForSystem(), ascii(presi_desktop.__file__))
pathlib.Path(os.environ["PRESI_TEST_SHARE"], "note").touch()
raise SystemExit(7)"""
    with virtual_display((1600, 900)) as display, new_wine(display, dpi=144) as wine:
        done = wine.run(windows_python(), "-P", "-c", script)
        package = "Z:" + str(BUILD.parent / "presi_desktop" / "__init__.py").replace(os.sep, "\\")
        assert (done.returncode, done.stdout) == (7, f"1600 144 {package!a}\n")
        assert (wine.share / "note").exists()
        left = wine.start(windows_python(), "-c", "import time; time.sleep(600)")
        assert left.process.pid in wine.processes()
        wine.run("cmd", "/c", "exit")  # by now it has joined the prefix
    assert wine.processes() == {}
    assert not wine.prefix.exists()
