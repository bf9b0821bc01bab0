"""Make the bundle for the system that this runs on, and leave it in dist/."""

import platform
import sys
from pathlib import Path

from . import BundleError
from .freezing import freeze
from .installer import find_makensis
from .packing import deliver


def main(work: Path, dist: Path) -> int:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    try:
        if system == "windows":
            find_makensis()  # before the slow part
        deliver(freeze(work), dist, system, platform.machine().lower())
    except BundleError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
