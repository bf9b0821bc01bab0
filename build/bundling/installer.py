"""The Windows installer, compiled by NSIS from installer.nsi on Windows or on Linux."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from . import BundleError

SCRIPT = Path(__file__).with_name("installer.nsi")
_NO_NSIS = """The Windows installer needs makensis, which is part of NSIS 3 and was not found.
On Windows: winget install NSIS.NSIS
On Debian and Ubuntu: sudo apt install nsis"""


def find_makensis() -> str:
    # NSIS's own installer leaves it off the PATH.
    homes = (os.environ.get(name) for name in ("PROGRAMFILES(X86)", "PROGRAMFILES"))
    folders = [os.environ.get("PATH", ""), *(str(Path(home, "NSIS")) for home in homes if home)]
    if found := shutil.which("makensis", path=os.pathsep.join(folders)):
        return found
    raise BundleError(_NO_NSIS)


def make_installer(app: Path, version: str, installer: Path) -> Path:
    """The icon and the pictures must be beside `app`, where freezing leaves them."""
    release = re.split(r"[^\d.]", version)[0].strip(".").split(".")
    size = sum(path.stat().st_size for path in app.rglob("*") if path.is_file())
    values = {
        "APP": app,
        "PICTURES": app.parent,
        "INSTALLER": installer,
        "VERSION": version,
        "FOUR_NUMBERS": ".".join([*release, "0", "0", "0"][:4]),
        "KILOBYTES": size // 1024,
    }
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{k}={v}" for k, v in values.items())]
    if subprocess.call([find_makensis(), *options, SCRIPT], stdin=subprocess.DEVNULL):
        raise BundleError("The installer could not be made; the reason is above.")
    return installer
