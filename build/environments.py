"""Choose the private environment that Presi runs in, and replace it when it is out of date.

Each is made in a new folder in .presi/, and the one before is removed only once it works. A folder
is ours only if it holds the stamp, which is written empty at first and filled in last.
"""

import hashlib
import itertools
import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Set
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from installing import (
    ROOT,
    WINDOWS,
    SetupError,
    check_network,
    install,
    make_venv,
    say,
    venv_python,
)

FOLDER = ROOT / ".presi"
# Unless the name is taken, a link to the current environment, for editors and menu entries.
VENV = ROOT / ".venv"
_STAMP = "presi-ready.json"
_PROBE = "from importlib.util import find_spec; raise SystemExit(not find_spec('pygame'))"


def ready_python(*extras: str) -> str | None:
    """The Python of an environment that needs no set-up, if there is one."""
    for venv in _ours():
        if _is_current(venv) and _extras(venv).issuperset(extras) and _works(venv):
            return _python(venv)
    return None


def prepare(*extras: str) -> str:
    """The Python of an environment with these extras of pyproject.toml, set up if need be."""
    if python := ready_python(*extras):
        return python
    try:
        with _lock():
            return ready_python(*extras) or _python(_set_up(set(extras)))
    except (SetupError, OSError) as error:
        old = _newest_working()
        if old is None or not _extras(old).issuperset(extras):
            raise
        say(f"\n{error}\nPresi: using the packages from before the update for now.")
        return _python(old)


def _set_up(extras: Set[str]) -> Path:
    say("Presi: setting up, which needs the network. Later starts skip this.")
    if old := _newest_working():
        extras |= _extras(old)
        if _is_current(old):  # Only extras are missing, and adding them takes nothing away.
            _fill(old, extras)
            return old
        check_network(old)
    venv = Path(tempfile.mkdtemp(prefix="env-", dir=FOLDER))
    try:
        venv.chmod(FOLDER.stat().st_mode)  # It began as private to this user.
        (venv / _STAMP).touch()
        make_venv(venv)
        _fill(venv, extras)
    except BaseException:
        shutil.rmtree(venv, ignore_errors=True)
        raise
    for other in _ours():
        if other != venv:
            _remove(other)
    _link(venv)
    return venv


def _fill(venv: Path, extras: Set[str]) -> None:
    project = _project()
    install(venv, extras, "--editable")
    if not _works(venv):
        raise SetupError("The packages were installed, but Python can't find them.")
    stamp = {"project": project, "extras": " ".join(sorted(extras))}
    (venv / "stamp.new").write_text(json.dumps(stamp), encoding="utf-8")
    (venv / "stamp.new").replace(venv / _STAMP)
    say("Presi: ready.")


def _remove(venv: Path) -> None:
    """Windows won't move a folder that a game is running from, so that one stays for now."""
    with suppress(OSError), tempfile.TemporaryDirectory(prefix="old-", dir=FOLDER) as waste:
        venv.rename(Path(waste, "venv"))


def _link(venv: Path) -> None:
    with suppress(OSError):  # The name is taken, or this disk has no links.
        if VENV.is_symlink() and VENV.readlink().parent == Path(FOLDER.name):
            VENV.unlink()
        if not WINDOWS:
            VENV.symlink_to(venv.relative_to(ROOT))


def _python(venv: Path) -> str:
    return str(venv_python(VENV if os.path.realpath(VENV) == str(venv) else venv))


def _ours() -> list[Path]:
    """The newest first."""
    times = {}
    for venv in (VENV, *FOLDER.glob("env-*")):
        with suppress(OSError):
            if not venv.is_symlink():
                times[venv] = (venv / _STAMP).stat().st_mtime
    return sorted(times, key=times.__getitem__, reverse=True)


def _newest_working() -> Path | None:
    return next((venv for venv in _ours() if _stamp(venv) and _works(venv)), None)


def _stamp(venv: Path) -> dict[str, str]:
    try:
        stamp = json.loads((venv / _STAMP).read_bytes())
    except (OSError, ValueError):
        return {}
    return stamp if isinstance(stamp, dict) else {}


def _extras(venv: Path) -> set[str]:
    return set(str(_stamp(venv).get("extras", "")).split())


def _project() -> str:
    return hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()


def _is_current(venv: Path) -> bool:
    return _stamp(venv).get("project") == _project()


def _works(venv: Path) -> bool:
    """Whether its Python still starts and finds its packages, which an upgrade may prevent."""
    try:
        _point_at_game(venv)
        probe = subprocess.run([venv_python(venv), "-I", "-c", _PROBE], capture_output=True)
    except OSError:
        return False
    return probe.returncode == 0


def _point_at_game(venv: Path) -> None:
    """Have it import the game from this folder, even if that was moved or copied."""
    # A .pth file is read in the system's code page, so the path is written with escapes.
    line = f"import sys; sys.path.append({str(ROOT)!a})\n".encode()
    for packages in venv.glob("Lib/site-packages" if WINDOWS else "lib/*/site-packages"):
        pointer = packages / "presi.pth"
        if not pointer.exists() or pointer.read_bytes() != line:
            pointer.write_bytes(line)
        for from_pip in packages.glob("*presi_desktop.pth"):
            from_pip.unlink(missing_ok=True)


@contextmanager
def _lock() -> Iterator[None]:
    """One set-up at a time. SQLite's lock works on every system, and ends with its process."""
    import sqlite3  # late, for a quick start

    FOLDER.mkdir(exist_ok=True)
    (FOLDER / "lock").touch()  # Its error says more than SQLite's would.
    with closing(sqlite3.connect(FOLDER / "lock", timeout=0.5)) as lock:
        for attempt in itertools.count():  # One long wait would be deaf to Ctrl+C.
            try:
                lock.execute("BEGIN EXCLUSIVE")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise OSError(f"{FOLDER / 'lock'}: {error}") from error
            if attempt == 0:
                say("Presi: waiting for the set-up that is already running.")
        yield
