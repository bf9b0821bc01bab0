"""The window while the history is repaired, and files that it once refused."""

import threading

import pygame

from presi_desktop.scenes.home.repairing import Repairing
from presi_desktop.scenes.looking_back.replay import ReplayScene
from presi_desktop.storage.history import files, recovery
from presi_desktop.table.match_files import export_text
from tests.scenes.player import match_of
from tests.storage.history.disks import renames_open_files
from tests.storage.history.playing import started
from tests.tour.steps import play_round


@renames_open_files
def test_a_long_repair_covers_the_menu_which_then_offers_what_was_recovered(player, monkeypatch):
    may_end, add_missing = threading.Event(), recovery.add_missing
    monkeypatch.setattr(recovery, "add_missing", lambda *a: may_end.wait(30) and add_missing(*a))
    menu = player.scene
    started(player.services.history)
    files.database_path().unlink()
    menu.uncovered()
    player.wait()
    player.press("escape")
    assert isinstance(player.scene, Repairing)
    may_end.set()
    player.wait_for(lambda: player.scene is menu, seconds=6000)
    assert player.reads("Continue")


def test_an_export_opens_when_a_seat_moved_after_its_last_round(player, tmp_path):
    match = match_of(target_points=0)
    match.deal()
    play_round(match)
    match.rearrange([1, 0, *range(2, match.players)])
    match.deal()
    (file := tmp_path / "match.json").write_text(export_text(match))
    player.send(pygame.DROPFILE, file=str(file))
    player.wait_for(lambda: isinstance(player.scene, ReplayScene))
