"""Which characters a font file has, and which of the system's fonts has one that ours lack.

pygame's own list of fonts can take seconds to make, and says nothing of their characters.
"""

import os
import struct
import sys
import time
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import chain, takewhile
from pathlib import Path

# The beginnings of file names that are tried first: of Windows, of macOS and of Linux.
_LIKELY = (
    *("segoeui.", "leelawui", "nirmala", "ebrima", "gadugi", "mmrtext", "himalaya", "seguisym"),
    *("thonburi", "kohinoor", "kefa", "kailasa", "mshtakan", "arial unicode", "apple symbols"),
    *("loma.", "garuda.", "dejavusans.", "freesans."),
)
_EMOJI = ("emoji", "seguiemj")
_SUFFIXES = (".ttf", ".otf", ".ttc")
# Seconds, in a whole run: for listing the files, and for reading those with unpromising names.
_LISTING_TIME = _READING_TIME = 0.2
_LARGEST_TABLE = 2**22  # bytes
_UNICODE_TABLES = ((3, 10), (0, 4), (3, 1), (0, 3))  # by platform and encoding, the fullest first


def has_character(file: Path, character: str) -> bool:
    starts, ends = _ranges(file)
    index = bisect_right(starts, ord(character))
    return index > 0 and ord(character) <= ends[index - 1]


def is_for_emoji(file: Path) -> bool:
    return any(word in file.name.lower() for word in _EMOJI)


def system_fonts_with(character: str) -> Iterator[Path]:
    """The best first. Files are read only as far as the caller goes."""
    script, files = script_name(character).lower(), _system_files()
    emoji = filter(is_for_emoji, files) if unicodedata.category(character)[0] in "SC" else ()
    named = [file for file in files if len(script) > 2 and script in file.name.lower()][:3]
    likely = (file for start in _LIKELY for file in files if file.name.lower().startswith(start))
    yield from (file for file in chain(emoji, named, likely) if has_character(file, character))
    yield from (file for file in _other_files() if has_character(file, character))


def script_name(character: str) -> str:
    """Such as THAI."""
    return unicodedata.name(character, "").partition(" ")[0]


def system_folders() -> list[Path]:
    home, given = Path(os.path.expanduser("~")), os.environ.get  # noqa: PTH111 (it can't raise)
    folders = {
        "win32": [
            Path(given("WINDIR", "C:/Windows"), "Fonts"),
            Path(given("LOCALAPPDATA", home), "Microsoft/Windows/Fonts"),
        ],
        "darwin": [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"],
    }
    shared = given("XDG_DATA_DIRS", "").split(":")
    roots = [*filter(None, shared), "/usr/share", "/usr/local/share", f"{home}/.local/share"]
    others = [*(Path(root, "fonts") for root in roots), home / ".fonts"]
    return folders.get(sys.platform, list(dict.fromkeys(others)))


@cache
def _system_files() -> list[Path]:
    """Plain sans-serif styles come before the others of their family."""
    end = time.monotonic() + _LISTING_TIME
    walk = chain.from_iterable(map(os.walk, system_folders()))
    names = [
        (folder, name)
        for folder, _folders, names in takewhile(lambda _: time.monotonic() < end, walk)
        for name in names
        if name.lower().endswith(_SUFFIXES)
    ]
    names.sort(key=lambda at: ("Serif" in at[1], len(at[1].replace("-Regular", "")), at))
    return [Path(*at) for at in names]


@cache
def _other_files() -> list[Path]:
    """As many as can be read in time."""
    end = time.monotonic() + _READING_TIME
    in_time = takewhile(lambda _: time.monotonic() < end, _system_files())
    return [file for file in in_time if _ranges(file)[0]]


@cache
def _ranges(file: Path) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The first and the last code point of each range in its cmap table. None if it is damaged."""
    try:
        table = _cmap(file)
        (count,) = struct.unpack_from(">H", table, 2)
        parts = {(a, b): at for a, b, at in struct.iter_unpack(">HHI", table[4 : 4 + 8 * count])}
        at = next(parts[kind] for kind in _UNICODE_TABLES if kind in parts)
        layout, _length, _language, doubled = struct.unpack_from(">4H", table, at)
        if layout == 4:
            words = struct.unpack_from(f">{doubled + 1}H", table, at + 14)
            return words[doubled // 2 + 1 :], words[: doubled // 2]
        if layout == 12:
            (count,) = struct.unpack_from(">I", table, at + 12)
            groups = struct.unpack_from(f">{3 * count}I", table, at + 16)
            return groups[0::3], groups[1::3]
    except (OSError, struct.error, StopIteration):
        pass
    return (), ()


def _cmap(file: Path) -> bytes:
    """Of a collection's first font, which is the one that SDL opens."""
    with file.open("rb") as stream:
        head = stream.read(16)
        stream.seek(int.from_bytes(head[12:], "big") if head.startswith(b"ttcf") else 0)
        (count,) = struct.unpack(">4xH6x", stream.read(12))
        for name, offset, length in struct.iter_unpack(">4s4xII", stream.read(16 * count)):
            if name == b"cmap":
                stream.seek(offset)
                return stream.read(min(length, _LARGEST_TABLE))
    return b""
