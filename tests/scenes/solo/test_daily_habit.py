"""The daily deal on the menu, the result and the calendar, and the milestones of regular play."""

from datetime import timedelta

import pygame
import pytest

from presi_desktop.career import daily, expert_games
from presi_desktop.career.daily import DayResult
from presi_desktop.career.exercises import PUZZLE
from presi_desktop.career.expert_games import play_day
from presi_desktop.coach.puzzles.solver import Ending, Solver
from presi_desktop.scenes.home import main_menu
from presi_desktop.scenes.looking_back.replay import ReplayScene
from presi_desktop.scenes.table.between_rounds.round_summary import RoundSummary
from presi_desktop.storage.history.marks import Mark
from tests.scenes.solo.test_challenges import DAY, finish, play_quickly, repeatable  # noqa: F401

WON_ALL, LOST_ALL = DayResult((0, 0, 0)), DayResult((3, 3, 3))


@pytest.fixture(autouse=True)
def weak_expert(monkeypatch):
    """Hard, who plays for the player here, beats it on that day."""
    monkeypatch.setattr(expert_games, "play_day", lambda day: play_day(day, "random"))


@pytest.fixture
def keep(player):
    """Gives the player a mark."""
    own = player.services.history.create_profile("Player 1").id
    player.services.people.refresh()
    return lambda mark: player.services.history.progress.set_mark(own, mark)


def card(player):
    player.wait()
    return player.controls["daily"].value


def work_in_the_background(player):
    scheduler = player.services.scheduler
    for task in list(scheduler._background):
        if task.job.func is expert_games.expert_record:
            scheduler.hurry(task.ticket)
    player.wait(0.1)


def test_a_first_day_ends_with_its_medal_which_the_menu_then_shows(player, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    assert card(player) == "The same cards for everybody"
    player.open("daily")
    player.click("play")
    work_in_the_background(player)
    play_quickly(player, lambda: isinstance(player.scene, RoundSummary))
    assert not player.reads("Expert")
    player.stack.go_home()
    assert card(player) == "Unfinished"
    player.click("daily")
    assert "watch" not in player.controls and not player.reads("of Expert")
    monkeypatch.delattr(expert_games, "play_day")  # It has been played already.
    player.click("continue")
    finish(player)
    assert player.reads("Gold medal") and player.reads("ahead of Expert")
    assert player.reads("Streak: 1 day") and player.scene.celebrating
    player.click("watch")
    assert isinstance(player.scene, ReplayScene)
    player.press("escape")
    player.click("copy")
    assert copied[0].endswith("Gold medal!")
    player.stack.go_home()
    assert card(player) == "Gold medal, Streak: 1 day"


def test_a_late_expert_fills_in_the_result(player, monkeypatch):
    player.open("daily")
    player.click("play")
    with monkeypatch.context() as slow:
        slow.setattr(player.services.scheduler, "hurry", lambda ticket: None)
        finish(player)
        assert player.reads("Expert is playing your cards") and "copy" not in player.controls
    work_in_the_background(player)
    assert player.reads("Gold medal") and "copy" in player.controls


def test_the_calendar_tries_again_where_expert_failed(player, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(expert_games, "play_day", None)
        player.open("daily")
        player.click("play")
        finish(player)
        assert player.reads("Expert could not play")
    player.click("onward")
    player.wait_for(lambda: player.controls["day25"].value == "Gold medal", 1)


def test_a_second_try_is_compared_and_earns_no_medal(player, keep):
    keep(LOST_ALL.as_mark(DAY, 0))
    player.open("daily")
    player.click("play")
    finish(player)
    assert player.reads("ahead of Expert") and player.reads("Only your first try")
    assert not player.reads("Gold medal") and "copy" not in player.controls


def test_the_menu_follows_the_date_past_midnight(player, keep, monkeypatch):
    keep(LOST_ALL.as_mark(DAY - timedelta(1), 0))
    keep(LOST_ALL.as_mark(DAY, 0))
    player.scene.uncovered()
    assert card(player) == "Played: 0 points, Streak: 2 days"
    for later, says in ((1, "Not played yet, Streak: 2 days"), (2, "The same cards for everybody")):
        monkeypatch.setattr(main_menu.date, "today", lambda n=later: DAY + timedelta(n))
        assert card(player) == says


def test_the_calendar_works_out_the_medals_of_earlier_days(player, keep):
    for back in range(1, 6):
        keep(WON_ALL.as_mark(DAY - timedelta(back), 0))
    keep(Mark(daily.EXPERT, "2026-12-24", 0, play_day(DAY, "easy").to_json()))
    player.open("daily")
    assert [player.controls[f"day{n}"].value for n in (23, 24)] == [
        "Played: 9 points",
        "Gold medal",
    ]
    for _day in range(4):
        work_in_the_background(player)
    assert {player.controls[f"day{n}"].value for n in range(20, 25)} == {"Gold medal"}
    assert [text for text, _ in player.stack.notices.waiting] == ["New achievement: Gold reserve"]


@pytest.mark.parametrize(("before", "says"), [(2, "3 of 7"), (6, "New achievement")])
def test_the_result_shows_a_streaks_progress_and_then_its_achievement(player, keep, before, says):
    for back in range(1, before + 1):
        keep(LOST_ALL.as_mark(DAY - timedelta(back), 0))
    keep(Mark("achievement", "winner", 0))
    player.open("daily")
    player.click("play")
    finish(player)
    assert (says, "A week in politics") in [each[1:3] for each in player.scene._shelf.prizes]


def test_the_hundredth_puzzle_is_announced(player, keep):
    for number in range(99):
        keep(Mark(PUZZLE, str(number), 0))
    player.open("achievements")
    assert player.reads("99 of 100")
    player.open("puzzles")
    player.click("play")
    table = player.scene
    solver = Solver(table.surround.puzzle.place - 1)
    while not table.state.status.is_over:
        if table.state.picking.on_turn and "play" in {b.key for b in table.bar_buttons()}:
            player.make(solver.sure_moves(Ending.of(table.state.view))[0])
        player.wait()
    player.wait()
    assert player.reads("New achievement: Think tank")
