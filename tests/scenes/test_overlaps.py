"""What lies on top leaves in sight what matters."""

import pygame

from presi_desktop.scenes.toolkit.ui.widgets import Ui
from tests.scenes.player import match_of


def test_a_buttons_name_goes_once_it_is_clicked(player, monkeypatch):
    player.sit(match_of())
    tips = []
    monkeypatch.setattr(Ui, "tip", lambda _ui, text, _of: tips.append(text))
    player.mouse(pygame.MOUSEMOTION, player.controls["log"].rect.center)
    player.wait(0)
    assert tips[-1] == "Log (L)"
    player.click("log")
    tips.clear()
    player.texts()
    assert not tips
