"""Freeze the game with its icon and licences. This step must run on the system that it is for."""

import shutil
import subprocess
import sys
from pathlib import Path

from . import BundleError
from .icons import write_icon, write_installer_pictures
from .linux_needs import write_needs
from .notices import write_notices
from .sqlite import ensure_sound_sqlite

RECIPE = Path(__file__).with_name("presi.spec")
_PROGRAMS = {"darwin": "Presi.app/Contents/MacOS/Presi", "win32": "Presi.exe"}


def freeze(work: Path) -> Path:
    """Returns the folder that a player gets. On Windows the installer's pictures are beside it."""
    icon = write_icon(work, sys.platform)
    frozen, app = work / "frozen", work / "Presi"
    folders = ["--workpath", str(work / "analysis"), "--distpath", str(frozen)]
    pyinstaller = [sys.executable, "-I", "-m", "PyInstaller", "--log-level", "WARN", *folders]
    if subprocess.call([*pyinstaller, str(RECIPE), "--", str(icon)], cwd=work):
        raise BundleError("The bundle could not be made; the reason is above.")
    if sys.platform == "darwin":
        app.mkdir()
        (frozen / "Presi.app").rename(app / "Presi.app")
    else:
        (frozen / "Presi").rename(app)
    ensure_sound_sqlite(app / _PROGRAMS.get(sys.platform, "Presi"), work)
    if sys.platform == "linux":
        shutil.copy(icon, app)  # A program there can't hold its own.
        write_needs(app)
    if sys.platform == "win32":
        write_installer_pictures(work)
    write_notices(app, sys.platform)
    return app


if __name__ == "__main__":  # under Wine, where Linux does the packing
    try:
        freeze(Path(sys.argv[1]))
    except BundleError as error:
        sys.exit(str(error))
