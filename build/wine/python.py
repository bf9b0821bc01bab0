"""Python for Windows, from conda-forge, with the game's packages in it."""

import shutil
import sys
import tempfile
from pathlib import Path

from .cache import CACHE, ROOT, cached
from .prefix import windows_path
from .tools import output_of, require

VERSION = "3.11"
_PACKAGES = (f"python={VERSION}", "libsqlite>=3.51.3")  # the first with no WAL-reset bug
_PINS = ROOT / "build" / "bundling" / "constraints.txt"
# pip judges a package's conditions by the system it runs on, so it would leave these out.
_ONLY_ON_WINDOWS = {"test": ["colorama"], "bundle": ["pefile", "pywin32-ctypes"]}


def windows_python() -> Path:
    """A python.exe that has the test packages, and imports the game from the working tree."""
    files = (ROOT / "pyproject.toml", _PINS, Path(__file__))
    version = "\n".join([str(ROOT), *(file.read_text("utf-8") for file in files)])
    return cached("test-python", version, _make_test_python) / "python.exe"


def make_python(folder: Path, extra: str, *others: str) -> Path:
    """A new python.exe in `folder`, with the game, an extra of pyproject.toml and `others`.

    Linux's pip does the installing: it is quicker, and has the developer's network settings.
    """
    shutil.copytree(cached("python", " ".join(_PACKAGES), _fetch), folder)
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
    with tempfile.TemporaryDirectory(prefix="presi-wheel-") as wheels:
        output_of(*pip, "wheel", "--no-deps", "--wheel-dir", wheels, ROOT)
        (game,) = Path(wheels).iterdir()
        output_of(
            *(*pip, "install", "--no-compile", "--constraint", str(_PINS)),
            *("--platform", "win_amd64", "--python-version", VERSION, "--only-binary", ":all:"),
            *("--target", folder / "Lib" / "site-packages"),
            *(f"{game}[{extra}]", *_ONLY_ON_WINDOWS[extra], *others),
        )
    return folder / "python.exe"


def _make_test_python(folder: Path) -> None:
    make_python(folder, "test", "pip", "prismatoid")  # Not the train extra: numpy crashes Wine 8.
    packages = folder / "Lib" / "site-packages"
    shutil.rmtree(packages / "presi_desktop")
    # A .pth file is read in the system's code page, so the path is written with escapes.
    line = f"import sys; sys.path.append({windows_path(ROOT)!a})\n"
    (packages / "presi_desktop.pth").write_text(line, encoding="ascii")


def _fetch(folder: Path) -> None:
    require("micromamba")
    with tempfile.TemporaryDirectory(dir=CACHE) as downloads:
        output_of(
            *("micromamba", "create", "--yes", "--root-prefix", downloads, "--prefix", folder),
            *("--platform", "win-64", "--override-channels", "--channel", "conda-forge"),
            *_PACKAGES,
        )
    # micromamba lays pure-Python packages out for Linux, and to Windows lib is the same as Lib.
    for unwanted in ("lib", "bin"):
        shutil.rmtree(folder / unwanted, ignore_errors=True)
    # Beside python.exe, its libraries are found without activating the environment.
    for library in (folder / "Library" / "bin").glob("*.dll"):
        library.replace(folder / library.name)
    shutil.rmtree(folder / "Library")
