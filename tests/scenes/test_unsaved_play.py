"""What the player sees and can do while the disk refuses."""

import pygame
import pytest

from presi_desktop.scenes.home.main_menu import Menu
from presi_desktop.scenes.toolkit.dialogs.files import FileDialog
from presi_desktop.storage.history import store
from tests.scenes.player import Player, match_of
from tests.storage.history.disks import locked_database


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch, tmp_path):
    monkeypatch.setattr(store, "_RETRY_SECONDS", 0)
    monkeypatch.setattr(FileDialog, "last_folder", tmp_path)


def play_moves(player, match, count):
    wanted = match.record().move_count + count
    player.play_until(lambda: match.record().move_count >= wanted and match.turn == 0)


def test_each_outage_is_told_and_continue_loses_nothing(player):
    player.sit(match_of())
    for _ in range(2):
        match = player.session._match
        with locked_database():
            play_moves(player, match, 4)
            assert player.reads("can't save matches (In use by another program)")
            player.stack.notices.waiting.clear()
            player.stack.go_home()
            player.click("continue")
            assert player.state.view == match.view(0)
        player.wait()
        assert player.reads("can save again")
        player.stack.notices.waiting.clear()
    assert [entry.moves for entry in player.services.history.entries(9)] == [
        match.record().move_count
    ]


def test_quitting_warns_and_its_export_brings_the_match_back(player, tmp_path):
    match = player.sit(match_of())
    saved = match.record().move_count
    with locked_database():
        play_moves(player, match, 4)
        for event in (pygame.WINDOWCLOSE, pygame.QUIT):
            player.send(event)
        player.press("escape")
        assert player.services.running and player.scene is player.table
        player.stack.go_home()
        player.open("quit")
        assert player.services.running and player.reads("Some play is not saved")
        player.press("return", "return")
        assert not player.services.running
        player.app.close()
    Player.__init__(player)
    assert player.services.history.to_continue()[0].moves == saved
    player.send(pygame.DROPFILE, file=str(*tmp_path.glob("presi-unsaved-*.json")))
    player.click("restore")
    assert isinstance(player.scene, Menu)
    player.click("continue")
    assert (player.state.view, player.services.history.count()) == (match.view(0), 1)


def test_with_everything_saved_quitting_asks_nothing(player):
    play_moves(player, player.sit(match_of()), 4)
    player.send(pygame.QUIT)
    assert not player.services.running


def test_a_refused_change_is_told_each_time(player):
    player.services.history.create_profile("Ana")
    player.open("statistics")
    player.click("profiles")
    with locked_database():
        for _ in range(2):
            player.click("delete1")
            player.click("confirm")
            assert player.reads("That change could not be saved") and "choose1" in player.controls
            player.stack.notices.waiting.clear()
