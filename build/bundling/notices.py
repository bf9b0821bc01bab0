"""The licences of everything in the bundle that is not the game's own. Every text is a copy."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

_KEPT = Path(__file__).with_name("licences")
_DEBIAN_TEXTS = Path("/usr/share/common-licenses")
# The folder for each package's texts, the package, and the name of the text among its files.
_PACKAGES = (
    ("pygame-ce", "pygame-ce", "LGPL.txt"),
    ("pygame-gui", "pygame-gui", "LICENSE.txt"),
    ("noto-fonts", "pygame-gui", "NotoSans-LICENSE.txt"),
    ("platformdirs", "platformdirs", "LICENSE"),
    ("pyinstaller-bootloader", "pyinstaller", "COPYING.txt"),
)
# A library's text in licences/ has the library's name, but for these.
_KEPT_AS = {
    "brotlicommon": "brotli",
    "brotlidec": "brotli",
    "ogg": "ogg-vorbis",
    "png16": "png",
    "sharpyuv": "webp",
    "vorbis": "ogg-vorbis",
    "vorbisenc": "ogg-vorbis",
    "vorbisfile": "ogg-vorbis",
    "webpdemux": "webp",
    "z": "zlib",
}
_INDEX = """\
Presi comes with the software below. Each line says where in this folder its licence is.

The libraries are separate files, unchanged, and may be replaced with other builds. The source of
pygame-ce, with the scripts that fetch and build its libraries, is at
https://github.com/pygame-community/pygame-ce
Each font also carries its own copyright notice. This software is based in part on the work of the
FreeType Team and of the Independent JPEG Group.

"""


def write_notices(app: Path) -> list[str]:
    """Add a folder of licences to `app`. Returns the libraries for which there is no text."""
    folder = app / "licences"
    shutil.copytree(_KEPT, folder / "libraries")
    places = {f"Python {sys.version.split()[0]}": _copy(_python_licence(), folder, "python")}
    for name, package, file in _PACKAGES:
        installed = distribution(package)
        text = next(path for path in installed.files or () if path.name == file)
        source = "" if name == package else f", from {package}"
        places[f"{name}{source} {installed.version}"] = _copy(Path(text.locate()), folder, name)
    for library in sorted(set(_libraries(app)), key=str.lower):
        places[library] = _place_of(library, folder)
    for name in _pointed_to(folder):
        places[f"common-licenses/{name}"] = _copy(_DEBIAN_TEXTS / name, folder, name)
    lines = (f"{name}: {place or 'NO TEXT WAS FOUND'}\n" for name, place in places.items())
    (folder / "README.txt").write_text(_INDEX + "".join(lines), encoding="utf-8")
    return [name for name, place in places.items() if place is None]


def _copy(text: Path | None, folder: Path, name: str) -> str | None:
    if text is None or not text.is_file():
        return None
    return shutil.copyfile(text, folder / f"{name}.txt").name


def _python_licence() -> Path | None:
    texts = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
    )
    return next((text for text in texts if text.is_file()), None)


def _libraries(app: Path) -> Iterator[str]:
    """The shared libraries in the bundle, other than Python's own and its extension modules."""
    for path in app.rglob("*"):
        shared = re.fullmatch(r"lib.*\.so[.\d]*|.*\.dll|.*\.dylib", path.name, re.IGNORECASE)
        if shared and not path.name.startswith(("libpython", "python3")):
            yield path.name


def _place_of(library: str, folder: Path) -> str | None:
    name = re.split(r"[-.]", library.lower().removeprefix("lib"))[0]
    kept = f"{_KEPT_AS.get(name, name)}.txt"
    if (_KEPT / kept).is_file():
        return f"libraries/{kept}"
    return _copy(_debian_copyright(library), folder, name)


def _debian_copyright(library: str) -> Path | None:
    """Python's modules bring libraries from the system, such as SQLite."""
    if not shutil.which("dpkg-query"):
        return None
    query = ["dpkg-query", "--search", f"*/{library}"]
    owner = subprocess.run(query, capture_output=True, text=True).stdout.partition(":")[0]
    return Path("/usr/share/doc", owner, "copyright") if owner else None


def _pointed_to(folder: Path) -> list[str]:
    """Debian's copyright files name the common licences instead of quoting them."""
    everything = b"".join(text.read_bytes() for text in folder.rglob("*.txt")).decode(
        "ascii", "replace"
    )
    return sorted(set(re.findall(r"common-licenses/([\w.-]*\w)", everything)))
