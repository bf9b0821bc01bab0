"""One set of rules, changed in Settings and used by every ordinary match."""

import pygame
import pytest

from presi_desktop import app
from presi_desktop.rules import PRESETS, Move, Rules
from presi_desktop.scenes.home.wiring import start_match
from presi_desktop.scenes.table.between_rounds.round_summary import RoundSummary
from presi_desktop.storage.settings.rule_sets import RuleSet, RuleSets
from presi_desktop.storage.settings.settings_file import SettingsFile
from presi_desktop.text.common_rules import COMMON_RULES
from tests.scenes.player import Player, match_of
from tests.scenes.test_resuming import reopen

OURS = Rules(target_points=7, bigger_sets=True)
TO_SEVEN_WITH_BIGGER_SETS = ("settings", *["target_points:fewer"] * 4, "bigger_sets", "done")
SHORT_DEAL = "4C | 5C | 6C | 7C"


def click(player, *keys):
    for key in keys:
        player.click(key)


def rules_at_the_table(player):
    return player.state.public.rules


def next_round(player):
    player.play_until(lambda: isinstance(player.scene, RoundSummary))
    player.click("next")


def test_eight_clicks_change_the_rules_of_play_now_of_friends_and_of_the_next_run(player):
    click(player, *TO_SEVEN_WITH_BIGGER_SETS)
    assert player.reads("You and 3 bots · El Presi, our way")
    player.click("play")
    assert rules_at_the_table(player) == OURS
    player.stack.go_home()
    click(player, "friends", "start", "deal")
    assert rules_at_the_table(player) == OURS
    later = Player()
    later.click("play")
    assert rules_at_the_table(later) == OURS
    later.app.close()


def test_a_change_is_on_the_disk_as_soon_as_it_is_made(player):
    click(player, "settings", "bigger_sets")
    name = SettingsFile().loaded.last_table.rules_name
    assert RuleSets().get(name).rules == Rules(bigger_sets=True)
    assert RuleSets().names[0] == name


def test_changing_back_leaves_no_set_behind(player):
    click(player, "settings", "bigger_sets", "decrees", "undo")
    assert (RuleSets().names, player.services.settings.rule_set.name) == (list(PRESETS), "el_presi")


def test_a_named_set_stays_when_it_comes_to_equal_its_preset(player):
    player.services.settings.rule_sets.keep(RuleSet("Friday", "el_presi", Rules(bigger_sets=True)))
    player.services.settings.choose_rules("Friday")
    click(player, "settings", "bigger_sets")
    assert RuleSets().get("Friday").rules == Rules()


def test_changing_a_preset_again_does_not_replace_the_first_change(player):
    click(player, "settings", "bigger_sets")
    player.choose("set", "El Presi")
    player.click("decrees")
    kept = [RuleSets().get(name).changes for name in RuleSets().names[:2]]
    assert kept == [["bigger_sets"], ["decrees"]]


def test_every_way_on_the_first_page_can_be_chosen_and_is_then_shown(player):
    player.click("settings")
    for rule in COMMON_RULES:
        for way in rule.ways:
            player.choose(rule.option, way.label(player.stack.terms))
            assert rule.way_in(player.services.settings.rule_set.rules) == way


@pytest.mark.parametrize("preset", PRESETS)
def test_the_first_page_names_what_each_preset_does(preset):
    assert all(rule.way_in(Rules.preset(preset)) in rule.ways for rule in COMMON_RULES)


def test_the_cabinet_says_that_it_does_nothing_at_four_seats_but_not_at_six(player):
    click(player, "settings", "cabinet")
    assert player.reads("It takes five")
    click(player, "done", "new", "add_bot", "add_bot", "edit")
    assert player.reads("Third place is Treasurer")


def test_the_length_leads_to_the_points_and_no_exchange_is_one_change(player):
    click(player, "new", "length")
    player.press("end", "return")
    player.type("3")
    player.choose("tribute", "No exchange")
    assert player.reads("El Presi, with 2 changes.")
    player.click("done")
    assert player.controls["length"].value == "First to 3 points"


def test_the_search_opens_from_the_first_page(player):
    player.click("settings")
    player.press("f", mod=pygame.KMOD_LCTRL)
    player.type("shibari")
    assert "suit_lock" in player.controls


def test_a_change_in_pause_waits_for_the_next_round_and_survives_closing(player):
    player.sit(match_of("human normal normal normal", SHORT_DEAL))
    player.press("escape")
    click(player, *TO_SEVEN_WITH_BIGGER_SETS)
    reopen(player)
    assert rules_at_the_table(player) == Rules()
    assert player.reads("From the next round: Bigger sets win · First to 7 points")
    next_round(player)
    assert rules_at_the_table(player) == OURS
    assert "New rules: Bigger sets win · First to 7 points" in str(player.stack.notices.waiting)
    reopen(player)
    assert rules_at_the_table(player) == OURS
    assert not player.session.notes.next_rules


def test_a_change_can_be_kept_from_this_match_and_then_reaches_the_rematch(player):
    player.sit(match_of("human normal normal normal", SHORT_DEAL, max_rounds=2))
    player.press("escape")
    click(player, "settings", "bigger_sets", "this_match", "done", "resume")
    next_round(player)
    assert rules_at_the_table(player) == Rules(max_rounds=2)
    player.finish_match()
    player.click("rematch")
    assert rules_at_the_table(player) == Rules(bigger_sets=True)


def test_a_match_with_other_rules_takes_the_current_ones_only_when_asked(player):
    player.sit(match_of("human normal normal normal", SHORT_DEAL, preset="daifugo"))
    session = player.session
    player.press("escape")
    click(player, "settings", "bigger_sets")
    assert session.next_rules == Rules.preset("daifugo")
    player.click("this_match")
    goal = {"scoring": "every_place", "target_points": 0, "max_rounds": 5}
    assert session.next_rules == Rules(bigger_sets=True, **goal)


def test_a_decree_stays_when_another_rule_changes(player):
    options = {"decrees": True, "tribute": 0, "vice_tribute": 0, "later_lead": "president"}
    match = match_of("human normal normal normal", **options)
    for _ in range(3):
        match.deal(SHORT_DEAL.split("|"))
        for seat in range(3):
            match.apply(seat, Move.parse(f"play {seat + 4}C"))
    match.apply(0, Move.parse("decree runs=true"))
    match.deal(SHORT_DEAL.split("|"))
    player.sit(match)
    player.session.plan_rules(Rules(jokers=1, **options))
    next_round(player)
    assert rules_at_the_table(player) == Rules(jokers=1, runs=True, **options)


def test_a_challenge_keeps_its_rules(player):
    start_match(player.services, match_of(), origin="career/kitchen")
    player.wait(0)
    player.press("escape")
    click(player, "settings", "bigger_sets")
    assert "this_match" not in player.controls
    assert player.session.next_rules == Rules()


def test_the_command_line_keeps_its_own_rules_for_a_rematch(monkeypatch):
    rules, played = Rules.preset("basic", max_rounds=1), []

    def loop(running):
        player = Player(app=running)
        player.finish_match()
        player.click("rematch")
        played.append(rules_at_the_table(player))

    monkeypatch.setattr(app.App, "loop", loop)
    monkeypatch.setattr(app, "Scheduler", lambda real=app.Scheduler: real(inline=True))
    app.play(rules, ["human", "easy", "easy", "easy"], 1, "instant")
    assert played == [rules]
