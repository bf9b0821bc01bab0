"""Which pack each screen shows."""

import json

import pygame
import pytest

from presi_desktop.career.exercises import OwnMistake
from presi_desktop.coach.contrast import contrast
from presi_desktop.rules import Move, Rules
from presi_desktop.scenes.home import wiring
from presi_desktop.scenes.house_rules.how_to_play import HowToPlay
from presi_desktop.scenes.stage import sprites
from presi_desktop.scenes.table.spanish_note import SpanishNote
from presi_desktop.text.packs import Pack
from tests.scenes.listening import Listener
from tests.scenes.player import Player, match_of
from tests.tour.steps import play_round

HANDS = "4C JD QH QS KC | 5D 6D | 5H 6H"


def sit_at_forty(player):
    player.sit(match_of(hands=HANDS, deck="forty"))
    player.click("seen")


def test_the_courts_are_explained_once_to_each_person(player, monkeypatch):
    def told(seats):
        player.stack.go_home()
        player.sit(match_of(seats, HANDS, deck="forty"))
        return isinstance(player.scene, SpanishNote)

    player.services.prefer(spanish_suits=False)
    assert not told("human normal normal")
    player.stack.go_home()
    player.services.prefer(spanish_suits=True)
    ear = Listener(player, monkeypatch)
    ear.press("f2")
    assert told("human normal normal") and "the caballo (11) a knight" in ear.wait()
    assert not told("human normal normal")
    assert told("human human normal") and not told("human human normal")


def packs_drawn(player, monkeypatch):
    """The packs of the faces in the next frame."""
    images, of = [], sprites._CardImage.of
    with monkeypatch.context() as patch:
        patch.setattr(sprites._CardImage, "of", lambda *a: images.append(of(*a)) or images[-1])
        player.texts()
    return {image.pack for image in images if image.card}


def test_the_pack_lasts_as_long_as_its_match(player, monkeypatch):
    sit_at_forty(player)
    assert packs_drawn(player, monkeypatch) == {Pack.SPANISH}
    player.stack.go_home()
    assert packs_drawn(player, monkeypatch) == {Pack.USUAL}
    player.sit(match_of(hands=HANDS))
    assert packs_drawn(player, monkeypatch) == {Pack.USUAL}


def test_the_setting_changes_pictures_and_log_in_mid_match(player):
    def hand():
        player.texts()
        return pygame.image.tobytes(player.stack.surface.subsurface(380, 480, 200, 40), "RGB")

    player.resize((1280, 800))
    sit_at_forty(player)
    player.make(Move.parse("play QH QS"))
    player.press("l")
    player.wait(3)
    assert player.reads("played two caballos")
    player.services.prefer(spanish_suits=False)
    assert player.reads("played two queens")
    assert not player.reads("caballos")
    player.resize((960, 600))
    usual = hand()
    player.services.prefer(spanish_suits=True)
    assert hand() != usual


def test_a_table_keeps_its_pack_under_a_screen_about_other_rules(player):
    sit_at_forty(player)
    player.stack.push(HowToPlay(player.stack, Rules()))
    assert player.scene.terms.pack is Pack.USUAL
    assert player.table.terms.pack is player.table.stage.pack is Pack.SPANISH


def test_an_own_mistake_names_the_cards_of_its_match(player):
    match, history = match_of(hands=HANDS, deck="forty"), player.services.history
    match.apply(0, Move.parse("play QH QS"))
    play_round(match)
    history.begin(match, "spanish").save(match)
    better = contrast(match.until(1, 0).view(0), Move.parse("play QH"), Move.parse("play QH QS"))
    wiring.mistakes(player.services, [OwnMistake("key", 1, 1, 0, 0, better)])
    player.click("answer")
    player.wait(1)
    assert player.reads("two caballos")


def test_the_tracker_has_the_signs_of_the_cards(player):
    player.services.prefer(tracker=True)
    sit_at_forty(player)
    player.wait(1)
    signs = set(player.texts())
    assert signs >= {"7", "10", "11", "12", "A"}
    assert not signs & {"J", "Q", "K"}


@pytest.mark.parametrize(
    "scene",
    [
        lambda services: services.stack.push(HowToPlay(services.stack, Rules.preset("spanish"))),
        lambda services: services.settings.choose_rules("spanish") or wiring.settings(services),
        lambda services: wiring.watch(services, match_of(hands=HANDS, deck="forty")),
    ],
)
def test_a_screen_about_such_rules_shows_the_pack_until_it_closes(player, scene):
    scene(player.services)
    player.wait()
    assert player.stack.terms.pack is Pack.SPANISH
    player.stack.pop()
    assert player.stack.terms.pack is Pack.USUAL


def test_house_rules_follows_the_rules_that_are_open(player):
    player.services.settings.choose_rules("spanish")
    player.click("settings")
    player.click("more")
    player.scene.choose("classic")
    player.stack.draw()
    assert player.stack.terms.pack is Pack.USUAL


def test_a_settings_file_without_the_setting_opens_with_it_on(home):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"format": 1, "felt": "blue"}))
    player = Player()
    preferences, notices = player.services.preferences, player.stack.notices.waiting
    player.app.close()
    assert (preferences.felt, preferences.spanish_suits, bool(notices)) == ("blue", True, False)
