"""Where a player's files are kept, and how they are written so that none is lost."""

import os
import tempfile
from itertools import count
from pathlib import Path

import platformdirs

_APP = "Presi"


def config_folder() -> Path:
    """For settings and rule sets. It may not exist yet."""
    return _chosen_folder() or platformdirs.user_config_path(_APP, appauthor=False)


def data_folder() -> Path:
    """For matches and logs. It may not exist yet."""
    return _chosen_folder() or platformdirs.user_data_path(_APP, appauthor=False)


def _chosen_folder() -> Path | None:
    chosen = os.environ.get("PRESI_HOME")
    return Path(chosen).expanduser().absolute() if chosen else None


def write_atomically(path: Path, text: str) -> None:
    """Leave `path` with either its old text or the new, whatever happens. Raises OSError."""
    path = Path(os.path.realpath(path))  # so that a link stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".presi-", suffix=".tmp")
    try:
        with os.fdopen(handle, "w", encoding="utf-8", errors="backslashreplace") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Rename a damaged file to a name that is free, and return that. Raises OSError."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
