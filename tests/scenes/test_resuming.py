"""Closing the window costs nothing, and a fault of our own costs nothing either."""

import multiprocessing
import time

import pytest

from presi_desktop import app
from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.rules import Move
from presi_desktop.scenes.home.main_menu import Menu
from presi_desktop.scenes.table import TableScene
from presi_desktop.scenes.table.between_rounds.decree import DecreeScene
from presi_desktop.storage.history import History
from presi_desktop.table import Table
from tests.scenes.player import Player, match_of
from tests.scenes.table.test_house_effects import three_wins
from tests.storage.history.playing import resume


def reopen(player):
    player.app.close()
    player.__init__()
    assert player.controls and player.scene.form.default.startswith("continue")
    player.press("return")


@pytest.mark.parametrize(
    "moment",
    [
        lambda match: len(match.pile) and match.turn == 0 and len(match.hand(0)) in range(5, 14),
        lambda match: match.phase == "exchange" and match.turn == 0,
        lambda match: match.phase == "deal" and match.standing.results,
    ],
    ids=["in a trick", "with a gift owed", "at a summary"],
)
def test_continue_returns_to_the_exact_position(player, moment):
    match = player.sit(match_of(hands="3C | 5C 6C | 8C 9C", returns="choice"))
    player.play_until(lambda: moment(match))
    before = match.view(0)
    reopen(player)
    assert player.state.view == before
    if before.phase == "deal":
        player.wait_for(lambda: "next" in player.controls)


def test_a_decree_is_still_owed(player):
    player.sit(three_wins())
    reopen(player)
    player.play_until(lambda: isinstance(player.scene, DecreeScene))
    assert player.reads("Make your decree")


def test_a_shared_screen_resumes_behind_the_curtain_with_its_tally(player):
    player.services.prefer(party="sips")
    player.sit(match_of("human human normal"))
    player.play_until(lambda: player.state.view.hand and any(player.session.tally))
    tally = player.session.tally
    reopen(player)
    assert player.state.view.hand == ()
    assert player.session.tally == tally
    player.wait_for(lambda: "lift" in player.controls)


def test_a_new_match_leaves_an_unfinished_one_in_the_history(player):
    first = player.sit(match_of(seed=41), "slow")
    player.press("escape")
    player.click("leave")
    player.click("play")
    player.press("escape")
    player.click("leave")
    player.open("history")
    player.click([key for key in player.controls if key.startswith("match")][1])
    player.click("continue")
    assert player.state.view == first.view(0)


def test_a_match_continued_in_another_window_stops_in_this_one(player):
    match = player.sit(match_of(hands="3C 4C | 5C 6C | 7C 8C"))
    other = History()
    resume(other, other.to_continue()[0].id)
    player.press("3", "return")
    player.wait()
    assert player.reads("This match has moved")
    assert match.record().move_count == 0
    other.close()


def test_a_crash_is_logged_told_and_resumable(home, monkeypatch, capsys):
    def fail(_table, _seconds):
        raise RuntimeError("a fault of ours")

    with monkeypatch.context() as patch:
        patch.setattr(Table, "update", fail)
        assert app.play(match_of().rules, ["human", "easy", "easy"], 5, None) == 1
    assert "a fault of ours" in (home / "crash.log").read_text()
    assert str(home / "crash.log") in capsys.readouterr().err
    player = Player()
    player.click("continue")
    assert isinstance(player.scene, TableScene)
    player.app.recover(RuntimeError("another"))
    assert player.reads("Something went wrong")
    player.press("return")
    assert isinstance(player.scene, Menu)
    player.app.close()


def test_a_match_taken_over_at_a_decree_stops_too(player):
    player.sit(three_wins("normal human normal"))
    player.wait_for(lambda: "next" in player.controls)
    other = History()
    resume(other, other.to_continue()[0].id)
    player.click("next")
    player.wait_for(lambda: player.reads("This match has moved"), 5)
    other.close()


def test_a_president_who_fell_without_a_move_is_not_waited_for(player):
    match = match_of(hands="4C | 5C | 6C | 7C", roles="human easy easy easy", president_falls=True)
    for seat in range(3):
        match.apply(seat, Move.parse(f"play {seat + 4}C"))
    match.deal(["3C 4C 5C", "5D 6D 7D", "6H 7H 8H", "AS 2S"])
    match.apply(3, Move.parse("play 3C"))
    for line in ("0 pass", "1 pass", "2 pass", "3 play 4C"):
        match.apply(int(line[0]), Move.parse(line[2:]))
    assert not match.hand(0)
    player.sit(match)
    player.wait_for(lambda: match.phase == "deal", 20)


def test_leaving_the_table_ends_the_bots_process(player):
    player.services.scheduler = Scheduler()
    match = player.sit(match_of(hands="4C 5C | 3C 6C | 7C 8C"))
    player.wait_for(lambda: time.sleep(0.02) or match.pile)
    assert multiprocessing.active_children()
    player.press("escape")
    player.click("leave")
    assert not multiprocessing.active_children()


def test_continue_names_the_people_and_counts_the_bots(player):
    player.sit(match_of("human human easy hard"))
    player.stack.go_home()
    assert player.reads("Friend 0, Friend 1 and 2 bots")
