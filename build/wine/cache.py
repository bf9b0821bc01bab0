"""Folders that are slow to make, kept in the checkout's .wine/ from one run to the next."""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".wine"


def cached(name: str, version: str, make: Callable[[Path], None]) -> Path:
    """The folder `name`. `make` creates it, unless it was last made for the same `version`."""
    import fcntl  # Only here, because pytest on Windows imports the tests that use this package.

    CACHE.mkdir(exist_ok=True)
    folder, stamp = CACHE / name, CACHE / f"{name}.stamp"
    with stamp.open("a+", encoding="utf-8") as file:
        fcntl.flock(file, fcntl.LOCK_EX)  # Tests that run side by side all ask at once.
        file.seek(0)
        if file.read() != version or not folder.is_dir():
            print(f"Presi: making {folder}. Later runs skip this.", file=sys.stderr, flush=True)
            file.truncate(0)
            shutil.rmtree(folder, ignore_errors=True)
            make(folder)
            file.write(version)
    return folder
