"""A Wine prefix: the drive, the registry and the processes of one Windows computer."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath

from .cache import CACHE, cached
from .program import Program
from .tools import WineError, output_of, require

SHARE = r"\\nas\share"
# The host's settings for these would be wrong on Windows.
_NOT_INHERITED = ("PYTHON", "PYTEST_", "PIP_", "SDL_", "XDG_", "LC_", "WINE", "WAYLAND_", "TMPDIR")
_SETTINGS = {
    "LC_ALL": "C.UTF-8",  # Wine reads file names in the locale's encoding.
    "WINEARCH": "win64",
    "WINEDEBUG": "-all",
    # No offer to download .NET or a browser, no entries in the host's menus, and no crash dialog.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d",
    "SDL_AUDIODRIVER": "dummy",
    "PRESI_TEST_SHARE": SHARE,
}


def windows_path(path: Path) -> str:
    """Wine's name for a Linux path."""
    return "Z:" + str(path.absolute()).replace("/", "\\")


class Wine:
    """Runs programs in one prefix. A `Path` in a command is given to them as a Windows path."""

    def __init__(self, prefix: Path, display: str) -> None:
        self.prefix, self.display = prefix, display
        self.drive_c = prefix / "drive_c"
        self.share = prefix / "dosdevices" / "unc" / "nas" / "share"
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(_NOT_INHERITED)}
        self.environment = {
            **inherited,
            **_SETTINGS,
            "WINEPREFIX": str(prefix),
            "DISPLAY": display,
            # Linux's Python has bytecode files of the same names, with its own paths in them.
            "PYTHONPYCACHEPREFIX": windows_path(CACHE / "bytecode"),
        }

    @property
    def profile(self) -> Path:
        """The user's folder, which holds AppData."""
        (own,) = (path for path in (self.drive_c / "users").iterdir() if path.name != "Public")
        return own

    def start(
        self,
        *command: str | Path,
        env: Mapping[str, str] | None = None,
        cwd: Path | None = None,
        echo: bool = False,
    ) -> Program:
        """`env` adds to the environment. `echo` shows the output as it comes."""
        words = [self._name_of(word) if isinstance(word, Path) else word for word in command]
        return Program(["wine", *words], {**self.environment, **(env or {})}, cwd, echo)

    def run(
        self,
        *command: str | Path,
        env: Mapping[str, str] | None = None,
        cwd: Path | None = None,
        timeout: float = 120,
    ) -> subprocess.CompletedProcess[str]:
        return self.start(*command, env=env, cwd=cwd).wait(timeout)

    def processes(self) -> dict[int, str]:
        """The command line of each process of this prefix, by its Linux process id."""
        mark, found = os.fsencode(f"WINEPREFIX={self.prefix}"), {}
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):  # It has ended, or is another user's.
                if mark in (process / "environ").read_bytes().split(b"\0"):
                    line = (process / "cmdline").read_bytes().replace(b"\0", b" ")
                    found[int(process.name)] = os.fsdecode(line).strip()
        return found

    def set_dpi(self, dpi: int) -> None:
        """96 is 100% and 144 is 150%. Ends every program, as signing out of Windows would."""
        key = r"HKCU\Control Panel\Desktop"
        self._step("reg", "add", key, "/v", "LogPixels", "/t", "REG_DWORD", "/d", str(dpi), "/f")
        self.stop()

    def stop(self) -> None:
        """End every process of this prefix, and of no other. It can be used again afterwards."""
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env=self.environment, timeout=60)

    def _name_of(self, path: Path) -> str:
        if path.is_relative_to(self.drive_c):
            return str(PureWindowsPath("C:/", path.relative_to(self.drive_c)))
        return windows_path(path)

    def _step(self, *command: str) -> None:
        done = self.run(*command, timeout=600)
        if done.returncode:
            raise WineError(f"{done.stdout}{done.stderr}\nThis failed: wine {' '.join(command)}")

    def _keep_alive(self) -> None:
        """Without this, Wine starts all its services again for each command."""
        quiet = subprocess.DEVNULL
        subprocess.run(["wineserver", "-p60"], env=self.environment, stdout=quiet, stderr=quiet)


@contextmanager
def new_wine(display: str, dpi: int = 96) -> Iterator[Wine]:
    """A new Windows 10 on this X display. Afterwards its processes and its files are gone.

    With "" for the display, its programs can open no window.
    """
    require("wine", "wineserver")
    version = output_of("wine", "--version")
    template = cached("prefix", version, lambda folder: _make_template(Wine(folder, display)))
    with tempfile.TemporaryDirectory(prefix="presi-wine-") as folder:
        wine = Wine(Path(folder, "prefix"), display)
        # C:\windows is nearly all of a prefix's size, and nothing of ours writes there.
        shutil.copytree(
            template,
            wine.prefix,
            symlinks=True,
            ignore=lambda parent, _: ["windows"] if Path(parent).name == "drive_c" else [],
        )
        (wine.drive_c / "windows").symlink_to(template / "drive_c" / "windows")
        wine.share.mkdir(parents=True)
        try:
            if dpi != 96:
                wine.set_dpi(dpi)
            wine._keep_alive()
            yield wine
        finally:
            wine.stop()


def _make_template(wine: Wine) -> None:
    wine.prefix.mkdir()
    try:
        wine._keep_alive()
        wine._step("wineboot", "--init")
        wine._step("winecfg", "-v", "win10")
    finally:
        wine.stop()
    # Wine links Documents, Desktop and so on to the developer's own.
    for link in [path for path in wine.profile.rglob("*") if path.is_symlink()]:
        link.unlink()
        link.mkdir()
