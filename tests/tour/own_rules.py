"""Making rules of a table's own, and playing with them."""

from presi_desktop.scenes.table.between_rounds.round_summary import RoundSummary
from tests.scenes.player import match_of
from tests.tour.steps import play_until


def builder(player):
    player.click("settings")
    player.click("make")
    player.click("4: on_anything, transparent, skip")
    yield "own_shelf"
    player.click("try")
    player.wait(2)
    yield "own_try"
    player.press("4", "return")
    player.wait(0.5)
    yield "own_tried"
    player.click("end")
    player.scene.form.set_focus(player.controls["tab"])
    player.press("right")
    yield "own_build"
    player.click("keep")
    player.click("make")
    player.click("with joker last: never")
    player.click("keep")
    yield "own_cards"
    player.scene.form.set_focus(player.controls["tab"])
    player.press("right", "right", "right")
    player.click("ranks")
    player.click("toggle")
    player.stack.repaint()  # The blurred page behind is not drawn again for each change.
    yield "own_ranks"
    player.click("done")
    player.click("search")
    player.type("8")
    yield "own_search"
    player.services.settings.choose_rules("el_presi")


def own_table(player):
    powers = "4: on_anything, transparent, skip; with A last: never; 7: lower"
    rules = {"jokers": 1, "jokers_wild": True, "declare_jokers": True, "exchange": "asks"}
    hands = "3C 4H 7D JK | 5C 9D KS | 6C 8D QS"
    player.reads_twists = True
    player.sit(match_of("human normal normal", hands, powers=powers, **rules))
    player.wait(1)
    yield "own_twists"
    player.click("seen")
    player.reads_twists = False
    player.press("3", "return")
    player.wait(2)
    player.press("x")
    yield "own_joker"
    player.stack.go_home()
    player.sit(match_of("human normal normal", "3C | 5C | 6C", powers=powers, **rules))
    yield from play_until(player, RoundSummary, "own_round")
    player.click("next")
    player.wait(4)
    yield "own_ask"
