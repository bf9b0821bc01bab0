"""Making a rule, trying it, ordering the ranks and typing the points."""

import pygame
import pytest

from presi_desktop.rules import Move, Rules
from presi_desktop.scenes.table import TableScene
from presi_desktop.scenes.table.new_twists import NewTwists
from presi_desktop.scenes.toolkit.ui import theme
from presi_desktop.text.option_search import find_known
from presi_desktop.text.rule_sets import planned_text
from presi_desktop.text.shelf import SHELF
from presi_desktop.text.terms import USUAL_TERMS
from tests.scenes.player import match_of

INVISIBLE_FOUR = "4: on_anything, transparent, skip"


def saved(player):
    return player.services.settings.rule_set.rules


def click(player, *keys):
    for key in keys:
        player.click(key)


def find(player, words):
    click(player, "settings", "more", "search")
    player.type(words)


def test_the_invisible_four_takes_three_presses_from_the_shelf(player):
    click(player, "settings", "make", INVISIBLE_FOUR, "keep")
    assert saved(player).powers == INVISIBLE_FOUR


def test_the_invisible_four_takes_seven_presses_from_nothing(player):
    click(player, "settings", "make")
    tabs = player.controls["tab"].rect
    player.click_at((tabs.right - 30, tabs.centery))
    click(player, "rank:4", "effect:on_anything", "effect:transparent", "effect:skip", "keep")
    assert saved(player).powers == INVISIBLE_FOUR


@pytest.mark.parametrize(
    ("words", "sentence"),
    [
        ("transparent 8", "8: on_any_rank, transparent"),
        ("burn on 10", "10: clear"),
        ("no finishing on a joker", "with joker last: never"),
    ],
)
def test_the_shelf_is_searched_by_keyboard(player, words, sentence):
    click(player, "settings", "make")
    player.press("f", mod=pygame.KMOD_CTRL)
    player.type(words)
    player.press("return", "return")
    assert saved(player).powers == sentence


def test_a_rule_is_changed_and_removed_from_its_card(player):
    click(player, "settings", "make", INVISIBLE_FOUR, "keep", INVISIBLE_FOUR, "rank:5", "keep")
    assert saved(player).powers == "5: on_anything, transparent, skip"
    click(player, saved(player).powers, "remove")
    assert saved(player) == Rules()


def test_a_twenty_first_rule_is_refused_at_once(player):
    click(player, "settings")
    twenty = [f"{rank} x{size}: skip" for rank in range(3, 8) for size in range(1, 5)]
    player.scene.current.change({"powers": "; ".join(twenty)})
    click(player, "make", INVISIBLE_FOUR)
    assert "keep" not in player.controls and player.reads("20")


def test_every_rule_on_the_shelf_is_tried_and_nothing_is_kept(player):
    player.services.prefer(speed="instant")
    player.click("settings")
    player.scene.current.change({"jokers": 1, "runs": True})
    player.click("make")
    builder = player.scene
    for known in SHELF:
        builder.sentence = known.sentence
        player.click("try")
        assert isinstance(player.scene, TableScene) and player.state.picking.on_turn
        player.click("end")
        assert player.scene is builder
    assert len(SHELF) >= 25
    assert saved(player) == Rules(jokers=1, runs=True) and not player.services.history.to_continue()


def test_ranks_are_dragged_into_order_and_out(player):
    def drag(key, to):
        player.pause()
        player.mouse(pygame.MOUSEBUTTONDOWN, player.controls[key].rect.center, button=1)
        player.mouse(pygame.MOUSEMOTION, to)
        player.mouse(pygame.MOUSEBUTTONUP, to, button=1)

    find(player, "card order")
    player.click("ranks")
    drag("rank:2", player.controls["rank:3"].rect.center)
    drag("rank:8", player.controls["rank:8"].rect.move(0, 170).center)
    assert saved(player).ranks == "2 3 4 5 6 7 9 10 J Q K A"
    player.click("usual")
    assert saved(player) == Rules()


def test_ranks_are_moved_by_keyboard(player):
    find(player, "card order")
    player.click("ranks")
    player.scene.form.set_focus(player.controls["rank:3"])
    player.press("return", "right", "right")
    player.click("toggle")
    assert saved(player).ranks == "4 5 6 7 8 9 10 J Q K A 2"
    player.click("toggle")
    assert saved(player).ranks == "4 5 6 7 8 9 10 J Q K A 2 3"


def test_points_are_typed_and_a_slip_changes_nothing(player):
    find(player, "points for each place")
    player.click("points")
    player.type("5 3 1")
    assert saved(player).points == "5 3 1"
    player.type(" x")
    assert saved(player).points == "5 3 1" and player.reads("'x'")


def test_new_twists_are_shown_once_and_el_presi_has_none(player):
    player.reads_twists = True
    for powers, shown in (("none", False), (INVISIBLE_FOUR, True), (INVISIBLE_FOUR, False)):
        player.sit(match_of("human normal normal", powers=powers))
        player.wait(1)
        assert isinstance(player.scene, NewTwists) == shown
        player.stack.go_home()


def test_a_search_offers_a_known_rule_for_the_rank_that_is_typed(player):
    click(player, "settings", "make", "search")
    player.type("6s are see-through")
    player.press("return", "return")
    assert saved(player).powers == "6: on_any_rank, transparent"


def test_a_planned_change_names_the_rule_that_ends_and_no_other():
    rules = Rules(powers=f"{INVISIBLE_FOUR}; 9 x2: turn")
    text = planned_text(rules, [("powers", INVISIBLE_FOUR)], USUAL_TERMS)
    assert text == "From the next round: The rule “Two 9s: Changes direction” ends"


def test_the_first_page_shows_that_the_president_asks(player):
    player.click("settings")
    player.choose("tribute", "The President asks")
    assert saved(player) == Rules(exchange="asks") and player.reads("asks for a rank")


@pytest.mark.parametrize(
    ("powers", "hands", "reason"),
    [
        ("with A last: never", "3C KC | QH AH | AD", "You may not go out on aces."),
        ("6: on_anything, transparent", "3C KC | 6H 4D | 6C 5C", "now takes more cards"),
    ],
)
def test_the_table_says_which_rule_stops_a_card(player, powers, hands, reason):
    match = match_of("normal normal human", hands, powers=powers)
    match.apply(0, Move.parse("play KC"))
    match.apply(1, Move.parse("play 6H" if "6H" in hands else "pass"))
    player.sit(match)
    player.wait(1)
    assert player.reads(reason)


def test_an_undo_by_a_slip_is_redone(player):
    click(player, "settings", "make", INVISIBLE_FOUR, "keep", "undo")
    assert saved(player) == Rules()
    player.click("undo")
    assert saved(player).powers == INVISIBLE_FOUR


def test_a_card_beside_a_marked_one_is_still_paper(player):
    player.click("settings")
    player.choose("tribute", "The President asks")
    player.stack.draw()
    above_its_control = player.controls["cabinet"].rect.move(4, -10).topleft
    assert player.stack.surface.get_at(above_its_control) == pygame.Color(theme.PAPER)


def test_a_rank_is_found_by_its_name():
    assert "with A last: never" in map(str, find_known("can't go out on an ace", USUAL_TERMS))
