"""A run for President."""

from dataclasses import replace

from presi_desktop.career.campaign import Campaign
from presi_desktop.career.promises import PROMISES
from presi_desktop.career.run import MOST_PROMISES, STOPS
from presi_desktop.scenes.campaign.run_page import HeldPromises
from presi_desktop.scenes.table.between_rounds.match_result import MatchResult
from tests.career.playing import run_after
from tests.tour.steps import play_until

WORDY = ("gift_baskets", "two_for_one", "fast_track", "insider", "think_tank")


def show(player, run):
    """Open the career on `run`, as the only one in progress."""
    people = player.services.people
    campaign = Campaign(people.history, people.profile_id)
    if campaign.current:
        campaign.keep(campaign.current.resign())
    campaign.keep(run)
    player.open("career")


def first_run(player):
    player.services.prefer(speed="instant")
    player.open("career")
    yield "career"
    player.click("table:train")
    yield "career_venue"
    player.click("number")
    player.type("012345")
    player.press("return")
    yield "run_first"
    player.click("table0")
    yield "run_first_briefing"
    player.click("deal")
    player.wait(1)
    yield "run_table"
    player.click("goal")
    yield "run_goal"
    player.press("escape")
    yield from play_until(player, MatchResult, "run_playing")
    yield "run_result"
    player.click("onward")
    yield "run_promise"


def late_run(player):
    late = replace(run_after(312345, [0, 1, 0, 0, 2, 0]), promises=WORDY, picks=1)
    show(player, late)
    yield "run_four_promises"
    player.click(next(key for key in player.controls if key.startswith("promise:")))
    yield "run_drop"
    keys = list(PROMISES)
    for first in range(0, len(keys), MOST_PROMISES):
        player.stack.pop()
        player.stack.push(HeldPromises(player.stack, "", tuple(keys[first:][:MOST_PROMISES])))
        yield f"run_held{first}"
    show(player, late.decline())
    yield "run_three_tables"
    player.click("table1")
    yield "run_briefing"
    player.click("deal")
    player.wait(1)
    yield "run_late_table"
    for number in 100001, 100002, 100005:
        show(player, replace(run_after(number, [0] * (STOPS - 1)), promises=WORDY))
        yield f"run_palace{number}"
        player.click("table0")
        yield f"run_incumbent{number}"
    show(player, run_after(100001, [0, 3, 0, 1, 0, 0, 2, 0, 0]))
    yield "career_later"
    player.click("paper")
    yield "run_won"
    show(player, replace(run_after(100002, [0, 3, 3, 3, 3]), promises=WORDY))
    player.click("paper")
    yield "run_lost"
