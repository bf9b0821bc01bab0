"""A run for President, in the window."""

from dataclasses import replace

import pygame
import pytest

from presi_desktop.bots import make_bot
from presi_desktop.career.campaign import Campaign
from presi_desktop.career.incumbents import INCUMBENTS
from presi_desktop.career.offers import tables_on_offer
from presi_desktop.career.promises import PROMISES
from presi_desktop.career.run import STOPS
from presi_desktop.scenes.art.promises import promise_picture
from presi_desktop.scenes.campaign.newspaper import Newspaper
from presi_desktop.scenes.campaign.run_page import RunPage
from presi_desktop.scenes.table.between_rounds.match_result import MatchResult
from presi_desktop.table import MatchMode
from presi_desktop.table.prompts import Task
from tests.career.playing import run_after
from tests.table.guests import Guests, match_of
from tests.tour.campaign import WORDY, show


@pytest.fixture(autouse=True)
def begun(player):
    player.services.prefer(speed="instant")
    player.open("career")
    player.click("play")


def stored(player):
    return Campaign(player.services.history, player.services.people.profile_id)


def offered(player):
    return [key for key in player.controls if key.startswith("promise:")]


def play_table(player):
    player.click("table0")
    player.click("deal")
    while not isinstance(player.scene, MatchResult):
        if player.scene is not player.table:
            player.click("next")
        elif player.state.picking.on_turn:
            player.move(make_bot("hard").choose(player.state.view))
        else:
            player.stack.update(0.1)


def test_every_promise_and_law_has_a_picture_of_its_own():
    keys = [*PROMISES, *INCUMBENTS]
    pictures = {pygame.image.tobytes(promise_picture(key, 32), "RGBA") for key in keys}
    assert len(pictures) == len(keys)


def test_a_table_leads_to_a_promise_and_leaving_changes_no_offer(player):
    play_table(player)
    run = stored(player).current
    assert player.reads(f"{run.support}%") and player.reads("8 tables to go.")
    player.click("onward")
    before = offered(player)
    player.open("career")
    assert offered(player) == before and len(before) == 3
    player.click(before[0])
    assert stored(player).current.promises == (before[0].removeprefix("promise:"),)


def test_a_table_that_was_left_is_continued_and_shows_its_goal(player):
    player.click("table0")
    player.click("deal")
    player.wait(1)
    hand = player.state.view.dealt
    assert player.reads("Finish a round as President.") and player.reads("Support: 30%")
    player.open("career")
    player.click("continue")
    player.wait(1)
    assert player.state.view.dealt == hand


def test_a_promise_is_named_at_the_table_and_in_its_rules(player):
    show(player, replace(run_after(100001, [0]), promises=("sevens",)))
    player.click("table0")
    player.click("deal")
    player.wait(1)
    player.click("held:sevens")
    assert player.reads("Lucky sevens") and player.reads("Only for you: If you play 7s")


def test_a_sixth_promise_takes_the_place_of_one(player):
    show(player, replace(run_after(100001, [0]), promises=WORDY, picks=1))
    new = offered(player)[0]
    player.click(new)
    player.click(f"promise:{WORDY[0]}")
    assert stored(player).current.promises == (*WORDY[1:], new.removeprefix("promise:"))


def test_a_choice_made_in_another_window_stands(player):
    show(player, run := replace(run_after(100001, [0]), picks=1))
    stored(player).keep(run.decline())
    player.click(offered(player)[0])
    assert stored(player).current == run.decline() and not offered(player)


def test_the_palace_ends_in_the_newspaper_and_another_run(player):
    show(player, replace(run_after(100001, [0] * (STOPS - 1)), promises=WORDY))
    play_table(player)
    won = stored(player).runs[-1].is_won
    assert player.reads("You are elected!" if won else "The run is over.")
    player.click("onward")
    assert isinstance(player.scene, Newspaper) and player.reads("Run 100001")
    player.click("again")
    assert isinstance(player.scene, RunPage) and player.scene.run.stakes == 1 + won


def test_a_friends_number_is_checked(player):
    player.click("resign")
    player.click("confirm")
    player.click("back")
    player.click("number")
    player.type("9234")
    player.press("return")
    assert player.reads("six digits")
    player.press("home", "delete")
    player.type("2 00")
    player.press("return")
    assert player.scene.run.number == 200234 and player.scene.run.stakes == 2


def test_a_law_against_matching_changes_the_prompt():
    guests = Guests(
        MatchMode(
            match_of(
                "normal human normal", "3C 4C | 5C 6C | 7C 8C", powers="any matching seat1: never"
            )
        )
    )
    guests.play_until(lambda state: state.picking.on_turn)
    assert guests.state.prompt.task is Task.BEAT


def test_the_rivals_promises_are_in_sight_and_explained_once(player):
    show(player, run := run_after(100001, [0, 0, 0]))
    player.click("table0")
    player.click("deal")
    player.wait(1)
    key = tables_on_offer(run)[0].rival_promises[0]
    player.click(f"theirs:{key}")
    assert player.texts().count(PROMISES[key].name) == 1


def test_the_menu_says_how_the_career_stands(player):
    player.stack.go_home()
    assert player.reads("Table 1 of 9") and player.reads("30%")
    campaign = stored(player)
    campaign.keep(campaign.current.resign())
    campaign.keep(run_after(7, [0] * STOPS))
    player.open("settings")
    player.stack.go_home()
    assert player.reads("Elected once")
