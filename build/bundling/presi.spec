# PyInstaller's recipe, for Linux, Windows and macOS. freezing.py runs it and names the icon.
import sys
from importlib.metadata import files, version
from pathlib import Path

from packaging.version import Version
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from presi_desktop.i18n import LANGUAGES

(icon,) = sys.argv[1:]

# What the standard library, pygame and python-i18n import for work that the game never asks of
# them. readline is also under the GPL.
UNUSED = [
    *("yaml", "numpy", "PIL", "setuptools", "pkg_resources", "pygame.pypm", "cffi"),
    *("ssl", "_ssl", "_hashlib", "readline", "curses", "tkinter", "unittest", "pydoc"),
    *(() if sys.platform == "linux" else ("jeepney",)),  # for IBus
]
# pip's note of the builder's folder, fonts that are never opened, and the translations' sources.
UNUSED_FILES = ("direct_url.json", "freesansbold.ttf", "Italic.ttf", ".po", ".pot")
# A Linux desktop has these, and its graphics drivers fail to load beside older copies.
LEFT_TO_THE_SYSTEM = ("libstdc++.so", "libgcc_s.so")
# openskill is compiled by mypyc, which hides its imports and adds a module with a made-up name.
COMPILED = [file.name.partition(".")[0] for file in files("openskill") if "__mypyc" in file.name]
# prismatoid finds these by their path, as it runs.
SPEECH = [
    (str(file.locate()), "prism/_native")
    for file in files("prismatoid")
    if file.parent.as_posix() == "prism/_native" and file.suffix in (".so", ".dylib", ".dll", ".pyd")
]


def unused_locales():
    """Babel has 35 MB. Kept are the game's languages and, for its week, each country's smallest."""
    spoken = {"root", *(code.partition("_")[0] for code in LANGUAGES)}
    locales = [file for file in files("babel") if file.parent.name == "locale-data"]
    largest_first = sorted(locales, key=lambda file: file.size, reverse=True)
    by_country = {file.stem.rpartition("_")[2]: file for file in largest_first if "_" in file.stem}
    unspoken = {file for file in locales if file.stem.partition("_")[0] not in spoken}
    return {Path(file) for file in unspoken - set(by_country.values()) if file.suffix == ".dat"}


def version_resource():
    """What Windows shows in a file's properties. Task Manager names a program by its description."""
    from PyInstaller.utils.win32 import versioninfo as info

    text = version("presi-desktop")
    numbers = (*Version(text).release, 0, 0, 0)[:4]
    strings = {
        "ProductName": "Presi",
        "ProductVersion": text,
        "FileDescription": "Presi",
        "FileVersion": text,
        "OriginalFilename": "Presi.exe",
    }
    english, unicode = 0x0409, 0x04B0
    table = info.StringTable(
        f"{english:04X}{unicode:04X}", [info.StringStruct(*pair) for pair in strings.items()]
    )
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )


analysis = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    datas=[
        *collect_data_files("presi_desktop", subdir="assets"),
        *collect_data_files("pygame_gui", subdir="data", includes=["NotoSans*", "FiraCode*"]),
        *collect_data_files("font_fredoka_one"),
        *copy_metadata("presi-desktop"),
    ],
    hiddenimports=[*collect_submodules("openskill"), *COMPILED, "_cffi_backend"],
    binaries=SPEECH,
    excludes=UNUSED,
)
binaries = [entry for entry in analysis.binaries if not entry[0].startswith(LEFT_TO_THE_SYSTEM)]
datas = [entry for entry in analysis.datas if not entry[0].endswith(UNUSED_FILES)]
unused = unused_locales()
datas = [entry for entry in datas if Path(entry[0]) not in unused]

# PyInstaller's own manifest declares no DPI awareness. One that did would stop SDL from setting it.
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="Presi",
    console=False,
    icon=None if sys.platform == "linux" else icon,
    version=version_resource() if sys.platform == "win32" else None,
    upx=False,
)
folder = COLLECT(program, binaries, datas, name="Presi", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Presi.app",
        icon=icon,
        bundle_identifier="presi-desktop",
        version=version("presi-desktop"),
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.card-games",
        },
    )
