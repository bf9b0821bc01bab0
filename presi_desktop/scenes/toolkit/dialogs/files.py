"""Choosing a JSON file to open or to save, by mouse or by keyboard."""

# pathlib raises on a forbidden folder, an overlong name or an unknown ~user. os.path doesn't.
# ruff: noqa: PTH110, PTH111, PTH112, PTH113

import ctypes
import os
import stat
import sys
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from itertools import islice
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

import platformdirs
from pygame import FRect

from presi_desktop.storage.files import write_atomically
from presi_desktop.storage.system_errors import cause_of
from presi_desktop.text import _, explain

from ..core.scene import Scene
from ..core.stack import Stack
from ..ui import theme
from ..ui.form import Callback, Control, Dimmed
from ..ui.labels import draw_label
from ..ui.layout import (
    FILL,
    Font,
    Height,
    Icon,
    Radius,
    Space,
    columns,
    cut_left,
    cut_right,
    grid,
    line_height,
    pad,
    rows,
)
from ..ui.page import Choice, footer, sheet
from ..ui.widgets import Look, Ui
from .messages import confirm
from .waiting import Progress, run_in_background

_SUFFIX = ".json"
_SIZE = (720, 430)
_ROW = Height.SMALL
_LONGEST_PATH = 4096
_SHORTEST_SHOWN_PATH = 8
# Beyond this many entries a folder is listed in part, so that it still opens at once.
MOST_ENTRIES = 5000


class Entry(NamedTuple):
    name: str
    is_folder: bool


class FileDialog(Scene):
    """A dialog that opens a file or, given a `text` function for the contents, saves one."""

    opaque = False
    # The next dialog begins where the last one was left.
    last_folder: Path | None = None

    def __init__(
        self,
        stack: Stack,
        title: str,
        done: Callable[[Path], None],
        typed: str = "",
        text: Callable[[], str] | None = None,
    ) -> None:
        super().__init__(stack)
        self.title = title
        self.typed = self._suggested = typed
        self._done = done
        self._text = text
        self.folder = Path()
        self.entries: list[Entry] = []
        self._complete = True
        self._listing_drives = False
        self._error = ""
        starts = (FileDialog.last_folder, platformdirs.user_documents_path(), _home())
        any(self.enter(folder) for folder in starts if folder)
        self.form.focus = "name"

    def enter(self, folder: Path) -> bool:
        """List `folder`, or show why it can't be read. Returns whether it could."""
        try:
            with os.scandir(folder) as listing:
                found = list(islice(listing, MOST_ENTRIES + 1))
        except OSError as error:
            self._error = _("That folder can't be opened: {cause}.").format(
                cause=explain(cause_of(error), self.terms.pack)
            )
            return False
        entries = [Entry(each.name, _is_folder(each)) for each in found if not _is_hidden(each)]
        self.entries = sorted(
            (each for each in entries if each.is_folder or each.name.lower().endswith(_SUFFIX)),
            key=lambda each: (not each.is_folder, each.name.casefold()),
        )
        self.folder = FileDialog.last_folder = Path(os.path.realpath(folder))
        self._complete, self._error = len(found) <= MOST_ENTRIES, ""
        self._listing_drives = False
        self.form.scrollers.clear()
        return True

    def go_up(self) -> None:
        """Go to the parent folder or, from a drive's root on Windows, to the list of drives."""
        if self.folder.parent != self.folder:
            self.enter(self.folder.parent)
        elif drives := _drives():
            self.entries = [Entry(drive, True) for drive in drives]
            self._listing_drives, self._complete, self._error = True, True, ""
            self.form.scrollers.clear()

    def draw(self, ui: Ui) -> None:
        body = sheet(ui, self.title, *_SIZE)
        path, entries, field, status = rows(
            body, Height.SMALL, FILL, Height.MEDIUM, line_height(Font.LABEL), gap=Space.S
        )
        self._draw_path(ui, path)
        self._draw_entries(ui, entries)
        hint, limit = _("A file's name, or a path"), _LONGEST_PATH
        ui.field(
            "name",
            field,
            self.typed,
            self._type,
            hint=hint,
            limit=limit,
            submit=self._submit,
            label=_("File name"),
        )
        if self._error:
            draw_label(ui, status, self._error, Font.LABEL, theme.RED)
        elif not self._complete:
            note = _("This folder is too large to list whole. Type the name that you want.")
            draw_label(ui, status, note, Font.LABEL, theme.MUTED)
        verb = _("Open") if self._text is None else _("Save")
        submit = Choice(
            "ok",
            verb,
            self._submit if self.typed.strip() else Dimmed(_("Type something first.")),
            Look.PRIMARY,
        )
        footer(ui, body, [Choice("cancel", _("Cancel"), self.back)], [submit])

    def _draw_path(self, ui: Ui, row: FRect) -> None:
        up, home, label = columns(row, row.h, row.h, FILL, gap=Space.S)
        ui.button("up", up, _("Up a folder"), self.go_up, icon="up", repeats=True)
        ui.button("home", home, _("Home folder"), partial(self.enter, _home()), icon="person")
        # A long path loses its start, which says less than its end.
        path = _("Drives") if self._listing_drives else str(self.folder)
        while len(path) > _SHORTEST_SHOWN_PATH and ui.text_width(path, Font.BODY) > label.w:
            path = "…" + path[max(2, len(path) // 10) :]
        draw_label(ui, label, path, Font.BODY, theme.MUTED)

    def _draw_entries(self, ui: Ui, well: FRect) -> None:
        ui.box(well, theme.WELL, Radius.CONTROL, theme.LINE)
        _scroll_bar, room = cut_right(pad(well, Space.S), Space.S)
        if not self.entries:
            empty = _("No folders or .json files here.")
            draw_label(ui, room, empty, Font.BODY, theme.FAINT, anchor="center")
        with ui.scrolling("entries", room, len(self.entries) * _ROW) as top:
            # Only the visible rows are drawn, and one more at each end for the arrow keys to reach.
            first = max(0, int((room.y - top) / _ROW) - 1)
            shown = self.entries[first : int((room.bottom - top) / _ROW) + 2]
            cells = grid(room.move_to(y=top + first * _ROW), len(shown), _ROW)
            for entry, row in zip(shown, cells, strict=True):
                self._draw_entry(ui, row, entry)

    def _draw_entry(self, ui: Ui, row: FRect, entry: Entry) -> None:
        control = Control(f"entry:{entry.name}", row, entry.name, partial(self._press, entry))
        if ui.declare(control, Radius.SMALL):
            ui.box(row, theme.RAISED, Radius.SMALL)
        icon, label = cut_left(pad(row, Space.S, 0), Icon.MEDIUM, Space.S)
        name, colour = ("folder", theme.GOLD) if entry.is_folder else ("file", theme.BLUE)
        ui.icon(name, icon.center, Icon.MEDIUM, colour)
        draw_label(ui, label, entry.name)

    def _type(self, text: str) -> None:
        self.typed, self._error = text, ""

    def _press(self, entry: Entry) -> None:
        path = self.folder / entry.name
        if not entry.is_folder:
            self._choose(path)
        elif self.enter(path):
            self.form.focus = f"entry:{self.entries[0].name}" if self.entries else "name"

    def _submit(self) -> None:
        # File managers put quotes round a path that they copy.
        typed = self.typed.strip().strip('"')
        path = self.folder / os.path.expanduser(typed)
        if os.path.isdir(path):
            if self.enter(path):
                self.typed = self._suggested
            return
        as_typed = self._text is None and os.path.exists(path)
        self._choose(
            path if as_typed or typed.lower().endswith(_SUFFIX) else Path(f"{path}{_SUFFIX}")
        )

    def _choose(self, path: Path) -> None:
        exists = os.path.exists(path)
        if not os.path.isdir(path.parent):
            self._error = _("There is no such folder.")
        elif self._text is None and not exists:
            self._error = _("There is no such file.")
        elif exists and not os.path.isfile(path):
            self._error = _("That is not an ordinary file.")
        elif self._text is not None and exists:
            text = _("“{name}” is there already.").format(name=path.name)
            replace = partial(self._finish, path)
            confirm(self.stack, _("Replace the file?"), text, _("Replace"), replace)
        else:
            self._finish(path)

    def _finish(self, path: Path) -> None:
        def written(outcome: Future[None]) -> None:
            try:
                outcome.result()
            except OSError as error:
                refusal = _("It can't be saved there: {cause}.")
                self._error = refusal.format(cause=explain(cause_of(error), self.terms.pack))
            else:
                self._close_with(path)

        if (text := self._text) is None:
            self._close_with(path)
        else:
            run_in_background(self.stack, _("Saving…"), partial(_write, path, text), written)

    def _close_with(self, path: Path) -> None:
        FileDialog.last_folder = path.parent
        self.back()
        self._done(path)


def _write(path: Path, make_text: Callable[[], str], progress: Progress) -> None:
    text = make_text()
    progress(1)  # It raises if the player has cancelled.
    write_atomically(path, text)


def choose_file(stack: Stack, title: str, opened: Callable[[Path], None]) -> None:
    stack.push(FileDialog(stack, title, opened))


def save_file(
    stack: Stack,
    title: str,
    suggested_name: str,
    text: Callable[[], str],
    then: Callback = lambda: None,
) -> None:
    def saved(path: Path) -> None:
        folder = path.parent.name or path.parent
        stack.notify(_("Saved {file} in {folder}.").format(file=path.name, folder=folder))
        then()

    stack.push(FileDialog(stack, title, saved, suggested_name, text))


def _home() -> Path:
    return Path(os.path.expanduser("~"))


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()  # The listing already knows, so a network drive is not asked again.
    except OSError:
        return False


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    """Whether its name starts with a dot, or Windows or macOS has flagged it as hidden."""
    if entry.name.startswith("."):
        return True
    try:
        status = entry.stat(follow_symlinks=False)
    except OSError:
        return False
    on_windows = getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
    return bool(on_windows or getattr(status, "st_flags", 0) & stat.UF_HIDDEN)


def _drives() -> list[str]:
    """The drives on Windows. None is accessed, since a sleeping or disconnected one is slow."""
    if sys.platform != "win32":
        return []
    present = ctypes.windll.kernel32.GetLogicalDrives()
    return [f"{letter}:\\" for bit, letter in enumerate(ascii_uppercase) if present >> bit & 1]
