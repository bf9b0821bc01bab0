"""The manual's example of a mode, in the window."""

import pytest

from presi_desktop.scenes.home import wiring
from presi_desktop.scenes.home.main_menu import Menu
from presi_desktop.scenes.table.between_rounds.round_result import RoundResult
from presi_desktop.table import Act, modes
from tests.table.manual import mode_examples


@pytest.fixture
def unaided(player, monkeypatch):
    """A player at the example's table, with each block where the manual says to put it."""
    headless, window = mode_examples()
    exec(headless, made := {})
    monkeypatch.setattr(modes, "UnaidedMode", made["UnaidedMode"], raising=False)
    exec(window, wired := dict(vars(wiring)))
    player.services.prefer(speed="instant")
    wired["unaided"](player.services)
    return player


def test_it_is_played_with_no_help_to_a_result_that_leads_to_the_menu(unaided):
    unaided.play_until(lambda: unaided.state.allows(Act.PLAY))
    assert not {"hint", "undo"} & unaided.controls.keys()
    unaided.play_until(lambda: isinstance(unaided.scene, RoundResult))
    assert unaided.reads("You finished") or unaided.reads("You are President!")
    assert unaided.reads("Scumbag") and unaided.reads("Main menu")
    unaided.click("leave")
    assert isinstance(unaided.scene, Menu) and not unaided.services.history.entries(1)


def test_escape_pauses_it_and_the_pause_leads_to_the_menu(unaided):
    unaided.press("escape")
    assert unaided.reads("Paused") and not unaided.reads("Save and leave")
    unaided.click("leave")
    assert isinstance(unaided.scene, Menu)
