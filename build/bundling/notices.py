"""The licences of everything in the bundle that is not the game's own. Every text is a copy."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from . import BundleError

_KEPT = Path(__file__).with_name("licences")
# The folder for each package's texts, the package, and the name of the text among its files.
_PACKAGES = (
    ("pygame-ce", "pygame-ce", "LGPL.txt"),
    ("pygame-gui", "pygame-gui", "LICENSE.txt"),
    ("noto-fonts", "pygame-gui", "NotoSans-LICENSE.txt"),
    ("fira-code-font", "pygame-gui", "FiraCode-LICENSE.txt"),
    ("fredoka-one-font", "font-fredoka-one", "OFL.txt"),
    ("python-i18n", "python-i18n", "LICENSE"),
    ("platformdirs", "platformdirs", "LICENSE"),
    ("openskill", "openskill", "LICENSE"),
    ("cffi", "cffi", "LICENSE"),
    ("babel", "babel", "LICENSE"),
    ("unicode-cldr", "babel", "LICENSE.unicode"),
    *([("jeepney", "jeepney", "LICENSE")] if sys.platform == "linux" else []),
    ("pyinstaller-bootloader", "pyinstaller", "COPYING.txt"),
)
# A library's text in licences/ has the library's name, but for these.
_KEPT_AS = {
    "brotlicommon": "brotli",
    "brotlidec": "brotli",
    "blkid": "uuid",  # All of util-linux has one text.
    "bz2": "bzip2",
    "gio": "glib",
    "giomm": "glibmm",
    "gmodule": "glib",
    "gobject": "glib",
    "mount": "uuid",
    "ogg": "ogg-vorbis",
    "png16": "png",
    "sharpyuv": "webp",
    "vorbis": "ogg-vorbis",
    "vorbisenc": "ogg-vorbis",
    "vorbisfile": "ogg-vorbis",
    "webpdemux": "webp",
    "z": "zlib",
    "zlib1": "zlib",
}
# Libraries whose names don't end at the first dash or dot.
_KEPT_BY_PATTERN = {
    r"(vcruntime|msvcp|concrt)140.*": "microsoft-vc-runtime",
    r"ucrtbase\.dll|api-ms-win-.*": "microsoft-ucrt",
    r"zlib-ng.*|libz-ng.*": "zlib-ng",
}
_ONLY_ON_WINDOWS = ("microsoft-*", "nsis.txt")
_INDEX = """\
Presi comes with the software below. Each line says where in this folder its licence is.

The libraries are separate files, unchanged, and may be replaced with other builds. The source of
pygame-ce, with the scripts that fetch and build its libraries, is at
https://github.com/pygame-community/pygame-ce
The source of prismatoid is in that package's source distribution.
Some libraries are compiled into others, such as bzip2, Expat, liblzma, mpdecimal and zlib in some
builds of Python. They have no line below, but their texts are in libraries/ too.
Each font also carries its own copyright notice. This software is based in part on the work of the
FreeType Team and of the Independent JPEG Group.

"""


def write_notices(app: Path, platform: str) -> None:
    """Add a folder of licences to `app`. Raises BundleError if something in it has no text."""
    folder = app / "licences"
    unwanted = () if platform == "win32" else _ONLY_ON_WINDOWS
    shutil.copytree(_KEPT, folder / "libraries", ignore=shutil.ignore_patterns(*unwanted))
    places = {f"Python {sys.version.split()[0]}": _copy(_python_licence(), folder, "python")}
    for name, package, file in _PACKAGES:
        installed = distribution(package)
        texts = (Path(path.locate()) for path in installed.files or () if path.name == file)
        source = "" if name == package else f", from {package}"
        places[f"{name}{source} {installed.version}"] = _copy(next(texts, None), folder, name)
    places |= _speech_notices(folder)
    if platform == "win32":
        places["NSIS, in the installer and the uninstaller"] = "libraries/nsis.txt"
    for library in sorted(set(_libraries(app)), key=str.lower):
        places[library] = _place_of(library, folder)
    for name in _pointed_to(folder):
        places[name] = _if_there(f"libraries/{name}.txt", folder)
    lines = (f"{name}: {place or 'NO TEXT WAS FOUND'}\n" for name, place in places.items())
    (folder / "README.txt").write_text(_INDEX + "".join(lines), encoding="utf-8")
    if missing := [name for name, place in places.items() if place is None]:
        message = f"No licence text was found for {', '.join(missing)}.\nAdd each to {_KEPT}."
        if platform != "darwin":  # No bundle has been made on macOS, so its list is unknown.
            raise BundleError(message)
        print(message, file=sys.stderr)


def _speech_notices(folder: Path) -> dict[str, str | None]:
    """prismatoid has a text for each project that is compiled into it. They go into one file."""
    installed = distribution("prismatoid")
    texts = [path for path in installed.files or () if "licenses" in path.parts]
    named = (
        f"\n== {'/'.join(text.parts[2:])} ==\n".encode() + text.read_binary() for text in texts
    )
    (folder / "libraries" / "prism.txt").write_bytes(b"".join(named))
    return {f"prismatoid {installed.version}": "libraries/prism.txt" if texts else None}


def _copy(text: Path | None, folder: Path, name: str) -> str | None:
    if text is None or not text.is_file():
        return None
    return shutil.copyfile(text, folder / f"{name}.txt").name


def _if_there(place: str, folder: Path) -> str | None:
    return place if (folder / place).is_file() else None


def _python_licence() -> Path | None:
    texts = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),  # python.org's, on Windows
        Path(sys.base_prefix, "LICENSE_PYTHON.txt"),  # conda-forge's, on Windows
    )
    return next((text for text in texts if text.is_file()), None)


def _libraries(app: Path) -> Iterator[str]:
    """The shared libraries in the bundle, other than Python's own and its extension modules."""
    for path in app.rglob("*"):
        shared = re.fullmatch(r"lib.*\.so[.\d]*|.*\.dll|.*\.dylib", path.name, re.IGNORECASE)
        if shared and not path.name.startswith(("libpython", "python3")):
            yield path.name


def _place_of(library: str, folder: Path) -> str | None:
    file = library.lower()
    name = re.split(r"[-.]", file.removeprefix("lib"))[0]
    matches = (kept for pattern, kept in _KEPT_BY_PATTERN.items() if re.fullmatch(pattern, file))
    return _if_there(f"libraries/{next(matches, _KEPT_AS.get(name, name))}.txt", folder)


def _pointed_to(folder: Path) -> list[str]:
    """The texts that came from Debian name the common licences instead of quoting them."""
    everything = b"".join(text.read_bytes() for text in folder.rglob("*.txt"))
    return sorted(
        set(re.findall(r"common-licenses/[\w.-]*\w", everything.decode("ascii", "replace")))
    )
