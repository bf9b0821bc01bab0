"""Freeze the game, add its icon and licences, and leave a folder and its archive in dist/."""

import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from .icons import write_icon
from .notices import write_notices

RECIPE = Path(__file__).with_name("presi.spec")
MOST_MEGABYTES = 60


def freeze(work: Path) -> Path:
    """Returns the folder that a player gets."""
    icon = write_icon(work, sys.platform)
    frozen, app = work / "frozen", work / "Presi"
    folders = ["--workpath", str(work / "analysis"), "--distpath", str(frozen)]
    pyinstaller = [sys.executable, "-I", "-m", "PyInstaller", "--log-level", "WARN", *folders]
    subprocess.run([*pyinstaller, str(RECIPE), "--", str(icon)], cwd=work, check=True)
    if sys.platform == "darwin":
        app.mkdir()
        (frozen / "Presi.app").rename(app / "Presi.app")
    else:
        (frozen / "Presi").rename(app)
    if sys.platform == "linux":  # where a program can't hold its own icon
        shutil.copy(icon, app)
    return app


def pack(app: Path) -> Path:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    base = app.with_name(f"Presi-{version('presi-desktop')}-{system}-{platform.machine().lower()}")
    if system == "macos":  # Python's zip would lose the links that the app's signature covers.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, f"{base}.zip"], check=True)
        return Path(f"{base}.zip")
    kind = "zip" if system == "windows" else "gztar"
    return Path(shutil.make_archive(str(base), kind, app.parent, app.name))


def main(work: Path, dist: Path) -> int:
    try:
        app = freeze(work)
        for name in write_notices(app):
            print(f"No licence text was found for {name}. Add it before you share the bundle.")
        archive = pack(app)
    except subprocess.CalledProcessError:
        print("The bundle could not be made; the reason is above.", file=sys.stderr)
        return 1
    # Only now is the last bundle replaced, so a failed build leaves it whole.
    dist.mkdir(exist_ok=True)
    shutil.rmtree(dist / app.name, ignore_errors=True)
    shutil.move(app, dist)
    archive = Path(shutil.move(archive, dist / archive.name))
    megabytes = archive.stat().st_size / 1e6
    print(f"{archive}: {megabytes:.1f} MB")
    if megabytes > MOST_MEGABYTES:
        print(f"That is over the limit of {MOST_MEGABYTES} MB.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
