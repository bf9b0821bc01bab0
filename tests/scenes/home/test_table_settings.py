import errno
import os

import pygame
import pytest

from presi_desktop import app
from presi_desktop.bots.roster import seating
from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.rules import Rules
from presi_desktop.storage.settings import settings_file
from presi_desktop.storage.settings.preferences import PREFERENCES, Preferences
from presi_desktop.storage.settings.settings_file import SettingsFile
from presi_desktop.table.pacing import SPEEDS
from presi_desktop.text.players import LOSER_TITLES
from presi_desktop.text.preferences import preference_help, tab_label
from tests.scenes.player import Player, match_of
from tests.storage.settings.test_settings_file import MEANT, SAMPLE, put
from tests.tour.steps import play_round


def test_the_declared_values_are_those_that_the_game_has():
    has = {"speed": SPEEDS, "loser_title": LOSER_TITLES}
    for name, values in has.items():
        assert PREFERENCES[name].values == tuple(values)


def test_every_preference_is_explained_changed_kept_and_reset(player):
    player.click("settings")
    for name, preference in PREFERENCES.items():
        player.choose("tab", tab_label(preference.tab))
        assert player.reads(preference_help(name))
        for _ in preference.values[:4]:  # draws every choice
            player.change(name)
            if getattr(player.services.preferences, name) != getattr(Preferences(), name):
                player.wait(1)
                assert SettingsFile().loaded.preferences == player.services.preferences
        usual = getattr(Preferences(), name)
        player.services.prefer(
            **{name: next(value for value in preference.values if value != usual)}
        )
        player.click("reset")
        assert player.services.preferences == Preferences()
        player.change(name)
        assert player.services.preferences != Preferences()
        player.click("reset")


def test_the_table_behind_changes_at_once(player):
    player.sit(match_of())
    player.press("escape")
    player.click("settings")
    player.choose("tab", "Look")
    player.resize((1280, 800))
    beside_the_sheet = (80, 520)
    before = player.stack.surface.get_at(beside_the_sheet)
    player.choose("felt", "Red")
    assert player.stack.surface.get_at(beside_the_sheet) != before


def test_a_drag_is_heard_and_written_once(player, monkeypatch):
    written, heard = [], []
    monkeypatch.setattr(settings_file, "write_atomically", lambda *call: written.append(call))
    monkeypatch.setattr(player.services.sounds, "play", heard.append)
    player.click("settings")
    player.choose("tab", "Play")
    track = player.controls["volume"].rect
    player.mouse(pygame.MOUSEBUTTONDOWN, track.center, button=1)
    for x in range(0, int(track.w), 8):
        player.mouse(pygame.MOUSEMOTION, (track.x + x, track.centery))
        player.wait()
    player.wait(2)
    assert len(written) == 1 and '"volume": 100' in written[0][1] and "turn" in heard


@pytest.mark.parametrize("fault", ["full", "no folder"])
def test_a_disk_that_refuses_gets_one_notice(player, home, monkeypatch, fault):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    if fault == "full":
        monkeypatch.setattr(os, "fsync", full)
    else:
        (home / "a file").write_text("")
        player.services.settings._file.path = home / "a file" / "settings.json"
    for felt, notices in (("red", 1), ("blue", 0)):
        player.services.prefer(felt=felt)
        player.wait(1)
        assert len(player.stack.notices.waiting) == notices
        player.stack.notices.waiting.clear()
    assert player.services.preferences.felt == "blue"


def test_settings_are_saved_when_the_disk_returns_and_a_second_outage_is_told(player, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    for felt in ("red", "blue"):
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            player.services.prefer(felt=felt)
            player.wait(1)
            assert player.reads("No space left")
        player.stack.notices.waiting.clear()
        player.wait(4)
        assert SettingsFile().loaded.preferences.felt == felt


def test_resizing_one_window_keeps_what_another_has_saved(player):
    other = Player()
    other.services.prefer(felt="red")
    other.services.settings.remember_lesson("sets")
    other.services.settings.choose_rules("classic")
    other.app.close()
    player.resize((1000, 700))
    player.services.prefer(volume=5)
    player.services.settings.remember_lesson("wild")
    player.wait(1)
    kept = SettingsFile().loaded
    assert kept.preferences == Preferences(felt="red", volume=5)
    assert kept.tutorial.lessons_done == ("sets", "wild")
    assert (kept.last_table.rules_name, kept.window.width) == ("classic", 1000)


def test_the_next_run_starts_where_this_one_ended():
    first = Player((1000, 700))
    first.services.prefer(felt="red")
    first.services.settings.choose_rules("classic")
    first.services.settings.remember_seats(seating(["human", "human", "easy", "easy", "easy"]))
    first.app.close()
    second = app.App(Scheduler(inline=True))
    assert second.window.size == (1000, 700) and second.services.preferences.felt == "red"
    second.close()
    third = Player()
    assert third.reads("Player 1, Player 2 and 3 bots · Classic")
    third.app.close()


def test_a_damaged_file_is_announced_and_a_huge_window_is_made_to_fit(home):
    put(home, SAMPLE.replace("1000", "9000")[:-3])
    started = app.App(Scheduler(inline=True))
    assert started.window.size[0] <= pygame.display.get_desktop_sizes()[0][0]
    assert started.services.preferences == MEANT.preferences
    assert "set aside" in started.stack.notices.waiting[0][0]
    started.close()


def test_a_speed_from_the_command_line_is_not_kept(monkeypatch):
    def loop(running):
        running.services.prefer(felt="red")
        assert running.services.preferences.speed == "instant"

    monkeypatch.setattr(app.App, "loop", loop)
    app.play(Rules(), ["human"] * 3, 1, "instant")
    assert SettingsFile().loaded.preferences == Preferences(felt="red")


def test_the_losers_title_changes_at_an_open_table(player):
    match = match_of()
    match.deal()
    play_round(match)
    match.deal()
    player.sit(match)
    assert "Scumbag" in player.texts()
    player.services.prefer(loser_title="janitor")
    texts = player.texts()
    assert "Janitor" in texts
    assert not any("Scumbag" in text for text in texts)
