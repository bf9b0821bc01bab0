"""Idle moments at the menu leave Play now nothing slow to do."""

from presi_desktop import i18n
from presi_desktop.scenes.art import felt


def idle(player):
    player.wait(2)
    while player.app.prewarm():
        pass


def test_the_felt_is_ready_again_after_previews_have_replaced_it(player, monkeypatch):
    idle(player)
    for screen in ("new", "settings"):
        player.click(screen)
        player.press("escape")
    idle(player)
    drawn, draw = [], felt._draw_table
    monkeypatch.setattr(felt, "_draw_table", lambda *key: drawn.append(key) or draw(*key))
    player.click("play")
    assert player.table and not drawn


def test_every_catalogue_is_read(player, monkeypatch):
    monkeypatch.setattr(i18n, "_CATALOGUES", {"en": i18n._CATALOGUES["en"]})
    idle(player)
    assert set(i18n._CATALOGUES) == set(i18n.LANGUAGES)
