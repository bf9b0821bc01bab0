import multiprocessing

import pytest

from presi_desktop.bots.arena import Contest, mean_and_margin, simulate
from presi_desktop.rules import Rules, Title

MIXED = ("normal", "easy", "greedy", "random")


def test_every_bot_gets_every_hand():
    report = simulate(Contest(Rules(), ("greedy",) * 4), 9)
    assert report.rounds == 12
    for score in report.bots:
        assert (score.mean_place, score.interval) == (2.5, (2.5, 2.5))
        assert score.titles[Title.PRESIDENT] == 0.25


def test_workers_change_no_figure():
    contest, shares = Contest(Rules(), MIXED, seed=3), []
    report = simulate(contest, 100, shares.append, workers=2)
    assert report == simulate(contest, 100, workers=1)
    assert shares == sorted(shares)
    assert shares[-1] == 1
    assert not multiprocessing.active_children()
    assert min(report.bots, key=lambda score: score.mean_place).level == "normal"
    assert max(report.bots, key=lambda score: score.mean_place).level == "random"


def test_adding_up_on_the_way_changes_no_figure(monkeypatch):
    contest, shares = Contest(Rules(), ("random", "greedy", "greedy")), []
    whole = simulate(contest, 200, workers=1)
    monkeypatch.setattr("presi_desktop.bots.arena._BATCHES_AT_ONCE", 2)
    assert simulate(contest, 200, shares.append, workers=1) == whole
    assert shares == sorted(set(shares)) and shares[-1] == 1


def test_whole_matches_count_every_round_and_each_winner():
    report = simulate(Contest(Rules.preset("daifugo"), MIXED, whole_matches=True), 3)
    assert (report.matches, report.rounds) == (4, 20)
    assert sum(score.matches_won for score in report.bots) == 1
    assert sum(score.mean_place for score in report.bots) == pytest.approx(10)


def test_the_interval_is_taken_over_deals():
    # Ten deals with means of 1 and 3: the standard error is 1/3, and t(9) is 2.262.
    assert mean_and_margin([[1] * 4, [3] * 4] * 5) == pytest.approx((2, 2.262 / 3), abs=0.002)


def test_one_deal_tells_nothing():
    assert simulate(Contest(Rules(), MIXED), 1).bots[0].interval == (1, 4)


def test_killed_workers_change_no_figure():
    def kill_workers(share):
        for worker in multiprocessing.active_children():
            worker.kill()

    contest = Contest(Rules(), ("random", "greedy", "easy"))
    assert simulate(contest, 160, kill_workers, workers=2) == simulate(contest, 160, workers=1)
