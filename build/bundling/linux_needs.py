"""Which Linux a bundle needs, as its own programs and libraries state it."""

import re
import subprocess
from pathlib import Path

# The prefix of each library's symbol versions. The bundle leaves both to the system.
_LIBRARIES = {"GLIBC": "glibc", "GLIBCXX": "libstdc++ with GLIBCXX"}


def needs(app: Path) -> list[str]:
    """Such as "glibc 2.35": the newest version of each that any file asks for."""
    files = [path for path in app.rglob("*") if _is_elf(path)]
    headers = subprocess.check_output(["objdump", "--private-headers", *files], text=True)
    found = []
    for prefix, library in _LIBRARIES.items():
        if versions := re.findall(rf" {prefix}_(\d[\d.]*)$", headers, re.MULTILINE):
            newest = max(versions, key=lambda text: list(map(int, text.split("."))))
            found.append(f"{library} {newest}")
    return found


def write_needs(app: Path) -> None:
    text = f"This build of Presi needs {' and '.join(needs(app))}, or later."
    (app / "system-needs.txt").write_text(text + "\n", encoding="utf-8")
    print(text)


def _is_elf(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"
