"""Where a player's files are kept, and how they are written so that none is lost."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import platformdirs

from ..rules.errors import N_, Problem, quote

_APP = "Presi"


def config_folder() -> Path:
    """For settings and rule sets. It may not exist yet."""
    return _chosen_folder() or platformdirs.user_config_path(_APP, appauthor=False)


def data_folder() -> Path:
    """For matches and logs. It may not exist yet."""
    return _chosen_folder() or platformdirs.user_data_path(_APP, appauthor=False)


def _chosen_folder() -> Path | None:
    """Raises Problem."""
    chosen = os.environ.get("PRESI_HOME")
    try:
        return Path(chosen).expanduser().absolute() if chosen else None
    except (RuntimeError, OSError):  # an unknown ~user, or a current folder that has been deleted
        text = N_("PRESI_HOME is {value}, and there is no such home or current folder.")
        raise Problem(text, value=quote(chosen)) from None


@contextmanager
def draft_beside(path: Path) -> Iterator[Path]:
    """A free name in the folder of `path`, which is made if need be. Its file is removed after."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not tempfile: its files are private, and on Windows it retries for ever in a forbidden folder.
    draft = path.with_name(f".presi-{os.urandom(8).hex()}.tmp")
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def write_atomically(path: Path, text: str) -> None:
    """Leave `path` with either its old text or the new, whatever happens. Raises OSError."""
    path = Path(os.path.realpath(path))  # so that a link stays a link
    with draft_beside(path) as draft:
        with draft.open("x", encoding="utf-8", errors="backslashreplace") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if os.name == "posix":  # On Windows, a read-only draft could not be removed.
            with suppress(OSError):
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)


def set_aside(path: Path) -> Path:
    """Rename a damaged file to a name that is free, and return that. Raises OSError."""
    return path.rename(name_for_damaged(path))


def name_for_damaged(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return next(name for name in names if not name.exists())
