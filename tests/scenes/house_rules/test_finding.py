"""The gallery, the questions and the search."""

import json

import pygame
import pytest

from presi_desktop.rules import PRESETS, Rules
from presi_desktop.scenes.home import wiring
from presi_desktop.scenes.toolkit.ui.form import Role
from presi_desktop.storage import files
from presi_desktop.storage.settings.rule_sets import RuleSet, RuleSets
from presi_desktop.text.option_search import find_options
from presi_desktop.text.questions import QUESTIONS
from presi_desktop.text.rule_sets import summaries, telling_options
from presi_desktop.text.terms import USUAL_TERMS


@pytest.fixture
def new_game(player):
    wiring.new_game(player.services)
    return player.scene


@pytest.fixture
def editor(player):
    player.click("settings")
    player.click("more")
    return player.scene


def tab_to(player, key):
    for _ in range(40):
        if player.scene.form.focus == key:
            return
        player.press("tab")
    raise AssertionError(f"Tab never reaches {key}")


def test_the_gallery_is_worked_by_keyboard(player, new_game):
    player.wait(0)
    tab_to(player, "gallery")
    player.press("return")
    assert player.reads("not official rules")
    tab_to(player, "set:tycoon")
    player.press("return")
    assert player.scene is new_game
    assert new_game.rules == Rules.preset("tycoon")


def test_choosing_another_game_keeps_the_changed_one(player, editor):
    player.click("jokers")
    player.click("gallery")
    player.click("set:french")
    assert editor.current.rule_set == RuleSet.of_preset("french")
    assert RuleSets().get("El Presi, our way").rules == Rules(jokers=1)


def test_the_box_that_is_pointed_at_names_the_cards_of_its_own_pack(player, new_game):
    player.choose("set", "Spanish")
    player.click("gallery")
    assert player.reads("The 3 of coins starts")
    player.mouse(pygame.MOUSEMOTION, player.controls["set:french"].rect.center)
    assert player.reads("The queen of hearts starts")
    assert not player.reads("The 3 of coins starts")


def test_an_own_set_with_a_presets_name_stays_apart(player):
    folder = files.config_folder() / "rule-sets"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "old.json").write_text(json.dumps({"version": 1, "name": "french", "runs": True}))
    wiring.new_game(player.services)
    new_game = player.scene
    for key, label, rules in (
        ("set:french", "french (yours)", Rules(runs=True)),
        ("set:french (preset)", "French", Rules.preset("french")),
    ):
        player.click("gallery")
        player.click(key)
        assert (player.controls["set"].value, new_game.rules) == (label, rules)


def test_answers_become_a_named_set(player, new_game):
    player.click("gallery")
    player.click("questions")
    player.click("answer0")
    player.press("escape")
    player.click("answer2")
    for _ in QUESTIONS[2:]:
        player.click("unsure")
    player.press("return")
    assert player.reads("The nearest game is")
    player.press("return")
    player.type("<b>{Madrid}")
    player.press("return")
    assert player.scene is new_game
    saved = RuleSets().get("<b>{Madrid}")
    assert saved == player.services.settings.rule_set
    assert (saved.rules.deck, saved.rules.runs) == ("forty", True)


def test_answers_that_fit_a_preset_need_no_name(player, new_game):
    player.click("gallery")
    player.click("questions")
    player.click("answer2")
    for _ in QUESTIONS[1:]:
        player.click("unsure")
    player.click("use")
    assert player.services.settings.rule_set == RuleSet.of_preset("spanish")
    assert len(RuleSets().names) == len(PRESETS)


@pytest.mark.parametrize(
    ("language", "typed", "option"),
    [
        ("en", "BURN", "clear_rank"),
        ("en", "bomb", "four_clears"),
        ("en", "kill", "twos"),
        ("en", "shibari", "suit_lock"),
        ("en", "縛り", "suit_lock"),
        ("en", "ou rien", "equal_rank"),
        ("en", "8-cut", "eight_clears"),
        ("en", "carre", "complete_four"),
        ("es", "POQUER", "four_clears"),
        ("es", "burn", "eight_clears"),
    ],
)
def test_search_knows_players_words(player, language, typed, option):
    player.services.prefer(language=language)
    player.wait(0)
    found = find_options(typed, USUAL_TERMS)
    assert option in found
    assert len(found) < 8


def test_a_found_option_is_changed_by_keyboard(player, editor):
    player.press("f", mod=pygame.KMOD_LCTRL)
    player.type("shibari")
    player.press("return", "return")
    assert editor.current.rule_set.changes == ["suit_lock"]
    player.click("search")
    player.type("(*[")
    player.type("zz")
    assert player.reads("No option matches")


def test_changed_only_gathers_every_tab_and_holds_still(player, editor):
    editor.current.change({"jokers": 1, "reseat": True})
    player.click("changed")
    assert {"jokers", "reseat"} == player.controls.keys() & Rules().as_dict().keys()
    player.click("reseat")
    assert "reseat" in player.controls
    player.click("all")
    assert "deck" in player.controls


def test_a_saved_set_is_told_by_changes_that_matter():
    ours = RuleSet("Ours", "el_presi", Rules(jokers_wild=True, max_rounds=9, skip_rank="5"))
    assert telling_options(ours) == ["skip_rank", "max_rounds", "twos_wild"]
    assert summaries(ours, USUAL_TERMS)[-1] == "El Presi, but: 5s skip players. And 2 more changes."


def test_options_that_come_to_one_rule_take_one_card():
    ours = RuleSet("Ours", "basic", Rules.preset("basic", twos="clear", twos_needed="one"))
    assert telling_options(ours) == ["twos", "equal_rank", "passing"]


def test_controls_have_labels(player, new_game):
    for key in ("set", "edit"):
        player.click(key)
        assert all(c.label for c in player.controls.values() if c.role is not Role.BUTTON)
        player.press("escape")
