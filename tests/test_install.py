"""The game installs from a wheel and from a git URL, and runs away from the checkout.

Only the game is installed; the running environment lends the rest, so no network is needed.
"""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir"]


def run(*command, cwd, **variables):
    # Inside a git hook, GIT_DIR and its kin would point git at the real repository.
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    done = subprocess.run(
        command, cwd=cwd, env=inherited | variables, capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pip(*arguments, cwd):
    run(sys.executable, "-m", "pip", "--disable-pip-version-check", *arguments, *OFFLINE, cwd=cwd)


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def source(tmp_path):
    """A copy of the working tree's package, so that uncommitted changes are tested too."""
    copy = tmp_path / "source"
    unwanted = shutil.ignore_patterns("__pycache__", ".*")
    shutil.copytree(ROOT / "presi_desktop", copy / "presi_desktop", ignore=unwanted)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    return copy


def check_install(requirement, source):
    away = source.parent
    target = away / "installed"
    pip("install", "--no-compile", "--target", target, requirement, cwd=away)
    assert files(target / "presi_desktop") == files(source / "presi_desktop")

    def installed(*command):
        return run(*command, cwd=away, PYTHONPATH=str(target))

    where = installed(sys.executable, "-c", "import presi_desktop; print(presi_desktop.__file__)")
    assert Path(where.strip()).is_relative_to(target)
    presi = shutil.which("presi", path=target / "bin")
    assert json.loads(installed(presi, "rules", "--json"))["twos_wild"] is True
    windowed = shutil.which("presi-desktop", path=target / "bin")
    assert installed(windowed, "--version") == installed(presi, "--version")
    bots = "normal,greedy,greedy,greedy"
    report = json.loads(installed(presi, "simulate", "--bots", bots, "--rounds", "4", "--json"))
    assert report["rounds"] == 4


def test_the_wheel_holds_the_assets_and_installs(source, tmp_path):
    # Compiled catalogues are the kind of asset that an ignore rule would keep out of a wheel.
    asset = "presi_desktop/assets/translations/es.mo"
    pip("wheel", "--wheel-dir", tmp_path, source, cwd=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert asset in archive.namelist()
        (points,) = (name for name in archive.namelist() if name.endswith("entry_points.txt"))
        assert "[gui_scripts]\npresi-desktop = " in archive.read(points).decode()
    check_install(wheel, source)


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
@pytest.mark.long
def test_a_local_git_url_installs(source):
    settings = ["user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false"]
    git = ["git", *(word for setting in settings for word in ("-c", setting))]
    for step in (["init"], ["add", "."], ["commit", "-m", "Everything"]):
        run(*git, *step, cwd=source)
    check_install(f"git+{source.as_uri()}", source)
