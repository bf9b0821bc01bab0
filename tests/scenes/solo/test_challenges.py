import time
from contextlib import closing
from datetime import date
from types import SimpleNamespace

import pygame
import pytest

from presi_desktop.bots import make_bot
from presi_desktop.career.achievements import ACHIEVEMENTS
from presi_desktop.career.exercises import WAIT_SECONDS
from presi_desktop.career.rewards import STAR
from presi_desktop.coach.puzzles.collection import packs
from presi_desktop.coach.puzzles.ideas import Idea
from presi_desktop.rules import HUMAN, Seat
from presi_desktop.scenes.home import main_menu
from presi_desktop.scenes.looking_back.replay import ReplayScene
from presi_desktop.scenes.solo import daily, puzzles
from presi_desktop.scenes.stage.medals import MEDALS
from presi_desktop.scenes.table.between_rounds import day_result
from presi_desktop.scenes.table.between_rounds.round_summary import RoundSummary
from presi_desktop.storage.history import History, origins
from presi_desktop.storage.history.marks import Mark
from presi_desktop.table import new_matches
from presi_desktop.table.reviews import Reviews
from tests.bots.positions import shorten_searches
from tests.career.made_mistakes import store_reviewed
from tests.career.playing import break_bots, kitchen_match, ordinary, store

DAY = date(2026, 12, 25)


@pytest.fixture(autouse=True)
def repeatable(monkeypatch, player):
    class Christmas(date):
        @classmethod
        def today(cls):
            return DAY

    shorten_searches(monkeypatch, 8)
    for module in (daily, day_result, main_menu):
        monkeypatch.setattr(module, "date", Christmas)
    monkeypatch.setattr(new_matches, "fresh_seed", lambda shared: 1)
    player.services.prefer(speed="instant")


def play_quickly(player, until):
    """Hard makes the player's moves, with no clicking of cards."""
    bot = make_bot("hard")
    while not until():
        table = player.scene
        if table is player.table and player.state.picking.on_turn:
            player.move(bot.choose(player.state.view))
        elif table is player.table:
            player.stack.update(0.1)
        else:
            player.click("next")


def finish(player):
    play_quickly(player, lambda: hasattr(player.scene, "celebrating"))


def test_a_match_of_the_old_career_is_continued_and_rewarded(player):
    player.sit(kitchen_match(Seat("", HUMAN)), origin="career/kitchen")
    play_quickly(player, lambda: isinstance(player.scene, RoundSummary))
    assert "manage" not in player.controls and player.reads("1 new star")
    player.open("continue")
    assert player.table.stage.preferences.felt == "kitchen" != player.services.preferences.felt
    finish(player)
    assert player.reads("2 new stars") and player.reads("Win with no hint and no undo.")
    assert player.reads("Now yours: a chef's hat") and not player.stack.notices.waiting
    player.click("onward")
    assert player.reads("3 of 36 stars")


def test_rewards_are_locked_until_their_stars_are_earned(player):
    def on_offer():
        player.click("settings")
        player.choose("tab", "Look")
        felts = player.controls["felt"].options.count
        player.press("escape")
        player.click("profile")
        player.click("part:hat")
        can_wear = player.controls["choice10"].press is not None
        player.press("escape")
        return felts, can_wear

    assert on_offer() == (4, False)
    history = player.services.history
    own = history.create_profile("Player 1").id
    for number in range(4):
        history.progress.set_mark(own, Mark(STAR, str(number), 0))
    player.services.people.refresh()
    assert on_offer() == (5, True)


def test_the_daily_deal_is_compared_copied_and_watched(player, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    player.open("daily")
    assert not {"day26", "later", "watch"} & set(player.controls)
    player.click("day24")
    player.click("play")
    player.open("daily")
    player.click("day24")
    assert "watch" not in player.controls  # That would give the cards away.
    player.click("continue")
    finish(player)
    player.click("onward")
    player.wait_for(lambda: "copy" in player.controls)
    assert player.reads("Streak: 1 day")
    player.stack.notices.waiting.clear()
    player.click("copy")
    assert copied[0].startswith("Presi daily deal, 24 December 2026: ")
    player.stack.notices.waiting.clear()
    player.click("watch")
    assert isinstance(player.scene, ReplayScene)


def test_an_own_mistake_comes_back_and_is_put_right(player, monkeypatch):
    services, match = player.services, ordinary(2, "Player 1", rounds=1)
    reviews = Reviews(
        services.scheduler,
        services.history,
        store(services.history, match, level="random").heading.uid,
    )
    reviews.request(match, 1, 0, urgent=True)
    services.people.refresh()
    later = SimpleNamespace(time=lambda: time.time() + WAIT_SECONDS + 1)
    monkeypatch.setattr(puzzles, "time", later)
    player.open("puzzles")
    due = len(player.scene._mistakes)
    player.click("mistakes")
    player.make(reviews.report(1, 0).mistakes[0].grade.better.move)
    player.wait_for(lambda: player.reads("This one won't come back"))
    player.click("end")
    assert len(player.scene._mistakes) == due - 1


def test_earlier_matches_are_caught_up_at_the_menu_and_rivals_are_matched(player):
    for seed in range(12):
        store(player.services.history, ordinary(seed, "Player 1"))
    player.scene.uncovered()
    player.wait(0.5)
    assert player.services.history.progress.count_due() == 12  # The launch comes first.
    player.wait_for(lambda: player.stack.notices.waiting)
    assert "found in earlier matches" in player.stack.notices.waiting.pop()[0]
    player.open("rating")
    assert player.reads("from 36 rounds") and player.reads("next level: Normal bot")
    player.click("play")
    assert "easy" not in {who.role for who in player.session.seats}


def first_try(player):
    return daily.daily.daily_match(DAY, player.services.people.player)


def test_deal_keeps_a_result_from_another_window(player):
    player.open("daily")
    with closing(History()) as other:
        store(other, played := first_try(player), origins.of_daily(DAY))
    player.click("play")
    services = player.services
    assert daily.daily.results(services.history, services.people.profile_id) == {
        DAY: daily.DayResult.of(played)
    }
    assert services.history.count() == 1 and player.reads("Streak: 1 day")
    player.stack.notices.waiting.clear()
    player.click("play")
    finish(player)
    assert player.services.history.entries(1)[0].practice


def test_a_daily_deal_that_is_deleted_unfinished_is_continued_and_stays_secret(player):
    history, match = player.services.history, first_try(player)
    store(history, match, origins.of_daily(DAY), rounds=1)
    player.open("history")
    assert not player.reads(str(match.seed))
    player.click("delete")
    assert player.reads("You can still continue this day")
    player.click("confirm")
    player.wait_for(lambda: not history.count())
    player.services.people.refresh()
    assert len(history.progress.rated_rounds(player.services.people.profile_id, 9)) == 1
    player.open("daily")
    assert "watch" not in player.controls
    player.click("continue")
    assert player.session.record().rounds == match.record().rounds
    play_quickly(player, lambda: player.scene is player.table and player.state.in_round)
    player.press("escape")
    assert player.reads("Paused") and not player.reads(str(match.seed))


def test_the_player_is_told_of_a_stand_in(player, monkeypatch):
    break_bots(monkeypatch, "hard")
    player.open("daily")
    player.click("play")
    session = player.session
    player.play_until(lambda: session.notes.stand_in_rounds)
    player.wait()
    assert sum("Normal stands in" in text for text, _ in player.stack.notices.waiting) == 1


def test_the_export_of_a_finished_daily_deal_has_no_number(player, tmp_path):
    store(player.services.history, match := first_try(player), origins.of_daily(DAY))
    player.open("history")
    player.click("export")
    assert not player.reads(str(match.seed))
    player.press("a", mod=pygame.KMOD_CTRL)
    player.type(str(tmp_path / "day.json"))
    player.press("return")
    text = (tmp_path / "day.json").read_text()
    assert "rounds" in text and str(match.seed) not in text


def test_every_achievement_has_a_medal_of_its_own():
    assert set(MEDALS) == set(ACHIEVEMENTS) and len(set(MEDALS.values())) == len(ACHIEVEMENTS)


def test_the_result_names_a_habit_and_leads_to_its_pack(player):
    services = player.services
    for rounds in (1, 9):
        store_reviewed(services.history, rounds, rounds, "Player 1")
        player.sit(ordinary(5, "Player 1", rounds=1))
        finish(player)
        result = player.scene
        assert "habit" not in player.controls and "rematch" in player.controls
        result.session.reviews.cancel(1, 0)
        while not result.habit.search.done:
            player.wait()
            if ticket := result.habit.search.ticket:
                services.scheduler.hurry(ticket)
        player.wait(1)
        while "habit" not in player.controls and "prizes" in player.controls and rounds > 1:
            player.click("prizes")
        assert player.reads("Breaking up a set") == (rounds > 1)
    player.click("habit")
    assert player.scene.surround.puzzle == packs()[Idea.WHOLE].puzzles[0]
    player.click("back")
    assert player.scene is result
