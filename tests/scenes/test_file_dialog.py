import ctypes
import errno
import os

import pytest

from presi_desktop.scenes.toolkit.dialogs import files as file_dialog
from presi_desktop.scenes.toolkit.dialogs.files import FileDialog, choose_file, save_file


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "files"
    (folder / "sub").mkdir(parents=True)
    for name in ("b.JSON", "a.txt", ".hidden.json", "sub/c.json"):
        (folder / name).write_text("old")
    monkeypatch.setattr(FileDialog, "last_folder", folder)
    return folder


def test_browsing_by_keyboard(player, folder):
    opened = []
    choose_file(player.stack, "Open", opened.append)
    assert [entry.name for entry in player.scene.entries] == ["sub", "b.JSON"]
    player.press("up", "up", "return", "return")
    assert opened == [folder / "sub" / "c.json"]


def test_saving_asks_before_it_overwrites(player, folder):
    save_file(player.stack, "Save", "sub/c", lambda: "new")
    player.press("return", "return")
    assert (folder / "sub/c.json").read_text() == "old"
    player.press("return")
    player.click("confirm")
    assert (folder / "sub/c.json").read_text() == "new"


@pytest.mark.parametrize("typed", ["nowhere/x", "~nobody-at-all/x", "x" * 400])
def test_an_impossible_path_keeps_the_dialog_open(player, folder, typed):
    save_file(player.stack, "Save", typed, lambda: "new")
    player.press("return")
    assert player.reads("no such folder") or player.reads("can't be saved there")


def test_an_unreadable_folder_is_explained(player, folder, monkeypatch):
    def forbidden(path):
        raise OSError(errno.EACCES, "Permission denied")

    choose_file(player.stack, "Open", print)
    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", forbidden)
        player.click("entry:sub")
    assert player.reads("Permission denied")
    assert player.scene.folder == folder


def test_a_huge_folder_is_listed_in_part_and_scrolls_by_keyboard(player, folder, monkeypatch):
    monkeypatch.setattr(file_dialog, "MOST_ENTRIES", 40)
    for number in range(100):
        (folder / f"{number:03}.json").touch()
    choose_file(player.stack, "Open", print)
    assert player.reads("too large")
    player.scene.form.focus = f"entry:{player.scene.entries[0].name}"
    player.press(*["down"] * 30)
    assert player.scene.form.focus == f"entry:{player.scene.entries[30].name}"


@pytest.mark.skipif(os.name != "nt", reason="only Windows has drives and this attribute")
def test_on_windows_hidden_folders_are_left_out_and_drives_are_listed(player, folder):
    (folder / "AppData").mkdir()
    assert ctypes.windll.kernel32.SetFileAttributesW(str(folder / "AppData"), 2)
    choose_file(player.stack, "Open", print)
    assert [entry.name for entry in player.scene.entries] == ["sub", "b.JSON"]
    for _ in folder.parts:
        player.click("up")
    assert player.reads("Drives")
    player.click("entry:C:\\")
    assert "entry:windows" in map(str.lower, player.controls)
