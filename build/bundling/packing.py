"""Pack a frozen app and put it in dist/. Standard library only, so Linux can pack for Windows."""

import shutil
import subprocess
import tomllib
from pathlib import Path

from . import BundleError
from .installer import make_installer

PROJECT = Path(__file__).parents[2] / "pyproject.toml"
MOST_MEGABYTES = 65


def deliver(app: Path, dist: Path, system: str, machine: str) -> None:
    version = tomllib.loads(PROJECT.read_text("utf-8"))["project"]["version"]
    base = app.with_name(f"Presi-{version}-{system}-{machine}")
    files = [_archive(app, base, system)]
    if system == "windows":
        files.append(make_installer(app, version, Path(f"{base}-setup.exe")))
    # Linux also makes the Windows app, which must not take the place of its own.
    folder = dist / "windows" if system == "windows" else dist
    # Only now is the last bundle replaced, so a build that stops earlier leaves it whole.
    folder.mkdir(parents=True, exist_ok=True)
    shutil.rmtree(folder / app.name, ignore_errors=True)
    shutil.move(app, folder)
    sizes = {dist / file.name: file.stat().st_size / 1e6 for file in files}
    for file, (place, megabytes) in zip(files, sizes.items(), strict=True):
        shutil.move(file, place)
        print(f"{place}: {megabytes:.1f} MB")
    if max(sizes.values()) > MOST_MEGABYTES:
        raise BundleError(f"That is over the limit of {MOST_MEGABYTES} MB.")


def _archive(app: Path, base: Path, system: str) -> Path:
    if system == "macos":  # Python's zip would lose the links that the app's signature covers.
        if subprocess.call(["ditto", "-c", "-k", "--keepParent", app, f"{base}.zip"]):
            raise BundleError("The archive could not be made; the reason is above.")
        return Path(f"{base}.zip")
    kind = "zip" if system == "windows" else "gztar"
    return Path(shutil.make_archive(str(base), kind, app.parent, app.name))
