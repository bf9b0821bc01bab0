"""Reviews are worked out once, and stored with their match."""

import sqlite3
from contextlib import closing

import pytest

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.rules import HUMAN, Match, Move, Rules, Seat
from presi_desktop.storage import stats
from presi_desktop.storage.history import files, recovery
from presi_desktop.table.reviews import Reviews
from tests.bots.positions import review_round
from tests.storage.history.playing import resume


def spoiled_round(first="play 3C"):
    """Ana throws a sure win away, unless she starts with her aces."""
    seats = [Seat("Ana", HUMAN), Seat("Otto", "easy"), Seat("Iris", "easy")]
    match = Match(Rules(), 3, 1, seats)
    match.deal(["3C AC AD", "KC", "QC 4D"])
    match.apply(0, Move.parse(first))
    play_round(match, [make_bot("greedy")] * 3)
    return match


def report_of(history, uid, match, urgent=False):
    """Unless it is urgent, nothing is worked out, so a report can only be a stored one."""
    reviews = Reviews(Scheduler(inline=True), history, uid)
    reviews.request(match, 1, 0, urgent)
    return reviews.report(1, 0)


@pytest.fixture
def reviewed(window):
    history, match = window(), spoiled_round()
    uid = history.begin(match, "El Presi").heading.uid
    assert report_of(history, uid, match) is None
    report_of(history, uid, match, urgent=True)
    return history, uid, match


def test_a_stored_review_is_the_one_that_was_worked_out(reviewed, window):
    _history, uid, match = reviewed
    stored = report_of(window(), uid, match)
    assert stored.mistakes and stored == review_round(match, 1, 0)


def test_a_review_is_not_taken_for_that_of_a_round_that_went_another_way(reviewed):
    history, uid, _match = reviewed
    assert report_of(history, uid, spoiled_round("play AC AD")) is None


@pytest.mark.parametrize("text", ["", "[]", '{"choices": [[1]]}', '{"choices": [], "dealt": 1}'])
def test_a_damaged_review_is_worked_out_again(reviewed, text):
    history, uid, match = reviewed
    with closing(sqlite3.connect(files.database_path())) as db, db:
        db.execute("UPDATE reviews SET report = ?", (text,))
    assert report_of(history, uid, match, urgent=True) == review_round(match, 1, 0)


def test_a_review_goes_with_its_match(reviewed):
    history, _uid, _match = reviewed
    history.delete(history.entries(1)[0].id)
    assert history.query("SELECT count(*) FROM reviews") == [(0,)]


def test_a_review_goes_when_its_round_is_taken_back(reviewed):
    history, _uid, match = reviewed
    resume(history, history.entries(1)[0].id).saver.save(match.until(1, 0))
    assert history.query("SELECT count(*) FROM reviews") == [(0,)]


@pytest.mark.usefixtures("reviewed")
def test_recovery_keeps_the_reviews():
    with closing(sqlite3.connect(files.database_path())) as old:
        tables = recovery.read_tables(old)
    with closing(files.migrated(files.connect(None))) as new:
        recovery.add_missing(new, tables)
        assert recovery.read_tables(new)["reviews"] == tables["reviews"] != []


def test_the_statistics_count_accuracy_and_kinds_of_mistake(reviewed):
    history, uid, match = reviewed
    past = stats.past_matches(history, history.profiles()[0].id)
    skill, report = stats.skill(past, stats.Filter()), report_of(history, uid, match)
    assert (skill.rounds, skill.accuracy) == (1, pytest.approx(report.accuracy))
    assert skill.habits == [(report.mistakes[0].habit, 1)]
    assert stats.skill(past, stats.Filter(players=5)) is None


def test_the_kinds_of_mistake_are_those_of_the_latest_matches(reviewed):
    history, _uid, _match = reviewed
    sound = spoiled_round("play AC AD")
    past = stats.past_matches(history, history.profiles()[0].id)
    for _ in range(20):
        assert stats.skill(past, stats.Filter()).habits
        report_of(history, history.begin(sound, "El Presi").heading.uid, sound, urgent=True)
    assert not stats.skill(past, stats.Filter()).habits
