"""``presi shortcut``: the game's entry in a Linux desktop's applications menu."""

import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from ..rules import Problem
from ..storage.files import write_atomically
from .opening import DESKTOP_NAME, before_pygame

HELP = "add the game to the applications menu, or remove it (Linux)"
_ICON_SIZES = (32, 48, 64, 128, 256)
_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Presi
GenericName=Card game
GenericName[es]=Juego de cartas
Comment=Play President against bots or friends
Comment[es]=Juega al Presi contra bots o con amigos
Keywords=President;Scum;Daifugo;
Categories=Game;CardGame;
TryExec={program}
Exec={command}
Icon={name}
StartupWMClass={name}
Terminal=false
"""


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("action", type=str.lower, choices=("add", "remove"))


def run(arguments: Namespace) -> int:
    if sys.platform in ("win32", "darwin"):
        raise Problem("'shortcut' is for Linux. Here, pin the game to the task bar or the Dock.")
    data = platformdirs.user_data_path()
    entry = data / "applications" / f"{DESKTOP_NAME}.desktop"
    theme = data / "icons" / "hicolor"
    icons = {size: theme / f"{size}x{size}/apps/{DESKTOP_NAME}.png" for size in _ICON_SIZES}
    try:
        report = _add(entry, icons) if arguments.action == "add" else _remove(entry, icons)
        if theme.is_dir():
            os.utime(theme)  # Desktops trust their cache of icons until this folder changes.
    except OSError as error:
        raise Problem(
            "The applications menu could not be changed: {file}: {cause}",
            file=error.filename or entry,
            cause=error.strerror,
        ) from error
    print(report)
    return 0


def _add(entry: Path, icons: dict[int, Path]) -> str:
    text = desktop_entry(_own_command())
    before_pygame()
    from ..scenes.art.emblems import icon_png

    for size, path in icons.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(icon_png(size))
    write_atomically(entry, text)
    return f"Presi is in the applications menu: {entry}"


def _remove(entry: Path, icons: dict[int, Path]) -> str:
    listed = entry.exists()
    for path in (entry, *icons.values()):
        path.unlink(missing_ok=True)
    return f"Presi {'is no longer' if listed else 'was not'} in the applications menu."


def _own_command() -> list[str]:
    # Links are not resolved: a virtual environment's Python is a link to one without the game.
    if getattr(sys, "frozen", False):
        return [sys.executable]
    return [sys.executable, "-P", "-m", "presi_desktop"]


def desktop_entry(command: Sequence[str]) -> str:
    """The text of a menu entry that runs `command`."""
    program = command[0]
    if re.search(r"[\x00-\x1f\x7f\ud800-\udfff]", program):
        raise Problem(
            "A menu entry can't name {program}. Move the game to a folder with a plainer name.",
            program=program,
        )
    if "%" in program or "=" in program:
        # The format forbids "=" in a program's path, and GLib looks for the program before it
        # turns "%%" back into "%". Both are fine in an argument.
        command = ["/bin/sh", "-c", 'exec "$@"', "sh", *command]
    line = " ".join(map(_quoted, command))
    return _ENTRY.format(program=_escaped(program), command=_escaped(line), name=DESKTOP_NAME)


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w/.-]+", word, re.ASCII):
        return word
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%") + '"'


def _escaped(value: str) -> str:
    """Escape a value. A desktop file's values are unescaped before their quotes are read."""
    return value.replace("\\", "\\\\")
