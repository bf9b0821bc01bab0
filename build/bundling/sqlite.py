"""The bundle's SQLite, which must not have the WAL-reset bug. Python's own often has it."""

import shutil
import subprocess
import sys
from pathlib import Path

from presi_desktop.storage.history.checkpoints import has_wal_reset_bug

from . import BundleError

# The library's name in the bundle, conda-forge's package, and the file in that. On Linux, the
# builds numbered from 100 need no ICU, which is larger than the game.
_REPLACEMENTS = {
    "linux": ("libsqlite3.so.0", "libsqlite=3.54.1=*_100", "lib/libsqlite3.so.0"),
    "win32": ("sqlite3.dll", "libsqlite=3.53.4", "Library/bin/sqlite3.dll"),
}
_REFUSAL = """\
The bundle would carry SQLite {version}, whose WAL-reset bug can damage a player's history.
Build with a Python that has SQLite 3.51.3 or later, such as conda-forge's. On Linux and Windows it
is enough to have micromamba on the PATH, unless SQLite is compiled into that Python."""


def ensure_sound_sqlite(program: Path, work: Path) -> None:
    """Replace the frozen program's SQLite if it has the bug. Raises BundleError if it still has."""
    if has_wal_reset_bug(sqlite_version(program)):
        _replace(program.parent, work / "sqlite")
    version = sqlite_version(program)
    text = ".".join(map(str, version))
    if has_wal_reset_bug(version):
        raise BundleError(_REFUSAL.format(version=text))
    print(f"The bundle has SQLite {text}.")


def sqlite_version(program: Path) -> tuple[int, ...]:
    """That of the library which the program really loads."""
    done = subprocess.run(
        [program, "--sqlite-version"], stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    if done.returncode:
        raise BundleError(f"{done.stderr}The bundle can't load its SQLite.")
    return tuple(map(int, done.stdout.split(".")))


def _replace(app: Path, prefix: Path) -> None:
    if sys.platform not in _REPLACEMENTS or not shutil.which("micromamba"):
        return
    name, package, file = _REPLACEMENTS[sys.platform]
    folders = ["--root-prefix", str(prefix), "--prefix", str(prefix / "library")]
    channel = ["--override-channels", "--channel", "conda-forge"]
    options = ["--yes", "--quiet", "--no-deps", *folders, *channel]
    if subprocess.call(["micromamba", "create", *options, package], stdin=subprocess.DEVNULL):
        raise BundleError(f"{package} could not be fetched; the reason is above.")
    for library in app.rglob(name):
        library.unlink()
        shutil.copy(prefix / "library" / file, library)
