import pygame
import pytest

from presi_desktop.bots.roster import seating
from presi_desktop.rules import OPTIONS, PRESETS, Rules
from presi_desktop.rules.options import Group
from presi_desktop.rules.powers import NAMED_SENTENCES
from presi_desktop.scenes.toolkit.dialogs.messages import Dialog
from presi_desktop.storage.settings.rule_sets import RuleSet, RuleSets
from presi_desktop.text.options import group_label
from presi_desktop.text.rule_cards import rule_card
from presi_desktop.text.terms import USUAL_TERMS
from tests.scenes.player import match_of

OURS = RuleSet("Ours", "el_presi", Rules(jokers=1))


@pytest.fixture
def editor(player):
    player.services.settings.rule_sets.keep(OURS)
    player.services.settings.choose_rules("Ours")
    player.click("settings")
    player.click("more")
    return player.scene


def own_names():
    return RuleSets().names[: -len(PRESETS)]


def answer(player, text):
    player.wait(0)
    player.type(text)
    player.press("return")


def drop(player, path, text):
    path.write_text(text)
    player.send(pygame.DROPFILE, file=str(path))
    player.wait(0)


@pytest.mark.long
def test_every_option_is_reached_explained_and_changed_by_keyboard(player, editor):
    with_a_row = [name for name in OPTIONS if name not in ("powers", *NAMED_SENTENCES)]
    for group in Group:
        player.choose("tab", "Deck (1)" if group is Group.DECK else group_label(group))
        for name in (name for name in with_a_row if OPTIONS[name].group is group):
            for _ in range(40):
                if editor.form.focus not in (name, f"{name}:more"):
                    player.press("tab")
            assert player.reads(rule_card(OURS.rules, name, USUAL_TERMS).text)
            if name == "points":
                player.type("5 3 1")
            player.press(*(["tab"] if f"{name}:more" in player.controls else []), "return")
            if editor.form.open_list:
                player.press("up" if editor.form.open_list.highlighted else "down", "return")
            elif name == "ranks":
                player.press("tab", "return", "right", "escape")
            assert getattr(editor.current.rule_set.rules, name) != getattr(OURS.rules, name), name
            editor.current.undo()


def test_changes_are_marked_and_reset(player, editor):
    player.click("jokers_wild")
    assert player.reads("Deck (2)")
    player.click("jokers:reset")
    assert player.reads("No effect. There are no jokers")
    assert editor.current.rule_set.changes == ["jokers_wild"]
    player.click("undo")
    assert RuleSets().get("Ours") == OURS


def test_the_seat_limits_never_cross(player, editor):
    player.choose("max_players", "10")
    player.choose("min_players", "10")
    player.click("max_players")
    assert editor.current.rule_set.rules.max_players == 10
    player.click("max_players:reset")
    assert (
        editor.current.rule_set.rules.min_players,
        editor.current.rule_set.rules.max_players,
    ) == (8, 8)


def test_a_number_can_be_typed(player, editor):
    player.choose("tab", "Match")
    player.click("target_points")
    for key in "x²42":
        player.type(key)
    assert editor.current.rule_set.rules.target_points == 42


def test_rename_copy_and_delete(player, editor):
    player.click("edit")
    answer(player, "classic")
    assert player.reads("A preset has that name")
    player.press("a", mod=pygame.KMOD_CTRL)
    answer(player, "Friday")
    assert player.services.settings.rule_set == RuleSet("Friday", "el_presi", OURS.rules)
    player.click("copy")
    player.press("return")
    player.click("trash")
    assert own_names() == ["Friday", "Friday 2"]
    player.click("confirm")
    assert (own_names(), player.services.settings.rule_set.name) == (["Friday"], "el_presi")


def test_an_exported_set_imports_the_same(player, editor, tmp_path):
    player.click("export")
    answer(player, str(tmp_path / "sent"))
    assert player.reads("Saved sent.json")
    player.wait_for(lambda: not player.stack.notices.waiting)
    player.click("trash")
    player.click("confirm")
    player.click("import")
    answer(player, str(tmp_path / "sent.json"))
    assert editor.current.rule_set == OURS == RuleSets().get("Ours")


def test_a_bad_file_is_explained_and_not_applied(player, editor, tmp_path):
    drop(player, tmp_path / "bad.json", '{"runs": true, "jokerz": 2}')
    assert isinstance(player.scene, Dialog)
    assert player.reads("Did you mean jokers?")
    assert (editor.current.rule_set, own_names()) == (OURS, ["Ours"])


@pytest.mark.parametrize("text", ['{"jokers": 2}', "{"])
def test_a_drop_leaves_a_match_alone(player, tmp_path, text):
    match = player.sit(match_of(hands="3C 4C|5C|6C"))
    drop(player, tmp_path / "wild.json", text)
    assert player.scene is player.table
    assert match.rules == Rules()
    assert player.reads("wild")


def test_play_now_keeps_its_seats_when_its_rules_are_gone(player):
    seats = seating(["easy"] * 9 + ["human"])
    player.services.settings.remember_seats(seats)
    player.services.settings.choose_rules("Gone")
    player.click("play")
    session = player.session
    assert (session.agreed_rules, session.seats) == (Rules(max_players=10), seats)
