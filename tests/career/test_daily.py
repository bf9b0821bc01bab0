import time
from contextlib import closing
from datetime import date, timedelta

import pytest

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.career import daily
from presi_desktop.career.daily import Day, DayResult, Medal
from presi_desktop.career.expert_games import ExpertGames, expert_record, play_day
from presi_desktop.rules import HUMAN, Match, Seat
from presi_desktop.storage.history import origins
from presi_desktop.storage.history.marks import Mark
from presi_desktop.text.daily import shared_line
from tests.bots.positions import shorten_searches
from tests.career.playing import catch_up, profile, store

ANA, DAY = Seat("Ana", HUMAN), date(2026, 12, 25)
FIRST_LEADERS_AND_HANDS = [
    (0, "3C 3D 3H 4H 6C 9S 10D 10H JC JD JH AD AH"),
    (3, "3D 3H 4C 6D 7C 7D 8C 8H 9C 10C JH QD KC"),
    (1, "6D 7C 7H 8D 8S 9H JD JH JS QC QD AC AD"),
]


def hands_played(level):
    match, hands = daily.daily_match(DAY, ANA), []
    while match.winner is None:
        match.deal()
        hands.append((match.turn, " ".join(map(str, match.hand(0)))))
        play_round(match, [make_bot(level)] * 4)
    return hands


def test_a_date_has_the_same_deals_for_ever_however_it_is_played():
    assert hands_played("easy") == hands_played("greedy") == FIRST_LEADERS_AND_HANDS


def test_expert_plays_the_same_deals(monkeypatch):
    shorten_searches(monkeypatch)
    played = Match.from_json(expert_record(DAY))
    assert [each.deal[0] for each in played.record().rounds] == [h for _, h in hands_played("easy")]
    assert (
        played.seats[1:] == daily.daily_match(DAY, ANA).seats[1:] and DayResult.of(played).complete
    )


def test_only_the_first_try_counts(history):
    first, second = (daily.daily_match(DAY, ANA) for _ in range(2))
    store(history, first, origins.of_daily(DAY), level="random")
    store(history, second, origins.of_daily(DAY, first_try=False))
    catch_up(history)
    assert DayResult.of(first) != DayResult.of(second)
    assert daily.results(history, profile(history)) == {DAY: DayResult.of(first)}


def test_a_damaged_result_is_left_out(history):
    ana = history.create_profile("Ana").id
    for key, value in (
        ("2026-01-01", "{"),
        ("soon", '{"places": []}'),
        ("2026-01-02", '{"places": [9]}'),
    ):
        history.progress.set_mark(ana, Mark(daily.DAILY, key, 0, value))
    assert daily.results(history, ana) == {}


@pytest.mark.parametrize(
    ("played", "now", "best"),
    [
        ([0, -1, -2], 3, 3),
        ([-1, -2], 2, 2),  # Today is still to be played.
        ([-2, -3, -4, 0], 1, 3),
        ([-2, -3], 0, 2),
        ([1, 0, -1], 3, 3),  # After a flight to the west.
        ([400, 401, 0], 1, 2),  # The clock was once a year fast.
    ],
)
def test_streaks_survive_clocks_and_time_zones(played, now, best):
    days = {DAY + timedelta(offset): DayResult((0, 1, 2)) for offset in played}
    assert daily.streaks(days | {DAY - timedelta(5): DayResult((0,))}, DAY) == (now, best)


def test_the_line_for_a_friend_has_places_and_points_only():
    line = shared_line(DAY, DayResult((0, 3, 1), assisted=True), DayResult((0, 0, 1)))
    assert line == (
        "Presi daily deal, 25 December 2026: 1st, 4th, 2nd. 5 points, and Expert had 8. I had help."
    )
    assert shared_line(DAY, DayResult((0, 0, 1)), DayResult((0, 0, 1))).endswith(" Silver medal!")


@pytest.mark.parametrize(
    ("own", "expert", "alone", "with_help"),
    [
        ((0, 1, 1), (1, 1, 1), Medal.GOLD, Medal.BRONZE),
        ((0, 0, 0), (0, 0, 0), Medal.GOLD, Medal.BRONZE),
        ((0, 1, 2), (1, 1, 1), Medal.SILVER, Medal.BRONZE),
        ((1, 1, 3), (1, 1, 1), Medal.BRONZE, Medal.BRONZE),
        ((1, 2, 3), (1, 1, 1), None, None),
    ],
)
def test_a_medal_goes_by_the_points_against_experts(own, expert, alone, with_help):
    assert Day(DayResult(own), DayResult(expert)).medal is alone
    helped = Day(DayResult(own, assisted=True), DayResult(expert))
    assert helped.medal is with_help and helped.is_held_back == (alone is not with_help)


def test_experts_result_is_kept_back_until_the_day_is_finished(history):
    ana, played = history.create_profile("Ana").id, play_day(DAY, "normal")
    history.progress.set_mark(ana, daily.expert_mark(DAY, played, 0))
    assert daily.day_and_streak(history, ana, DAY) == (None, 0)
    history.progress.set_mark(ana, (begun := DayResult((0, 0))).as_mark(DAY, 0))
    assert daily.days(history, ana) == {DAY: Day(begun, None)}
    history.progress.set_mark(ana, (done := DayResult((0, 0, 0))).as_mark(DAY, 0))
    assert daily.day_and_streak(history, ana, DAY) == (Day(done, DayResult.of(played)), 1)


def test_a_game_of_experts_that_was_stored_as_a_bare_record_is_replayed_once(history, monkeypatch):
    ana, played = history.create_profile("Ana").id, play_day(DAY, "normal")
    history.progress.set_mark(ana, Mark(daily.EXPERT, DAY.isoformat(), 5, played.to_json()))
    assert daily.expert_result(history, ana, DAY) == DayResult.of(played)
    assert daily.stored_expert(history, ana, DAY).record() == played.record()
    monkeypatch.delattr(Match, "from_json")
    assert daily.expert_result(history, ana, DAY) == DayResult.of(played)


@pytest.mark.parametrize("value", ["{", "7", "{}", '{"places": [0, 9, 0]}', '{"places": [0]}'])
def test_a_damaged_game_of_experts_is_played_again(history, monkeypatch, value):
    monkeypatch.setattr(
        "presi_desktop.career.expert_games.play_day", lambda day: play_day(day, "easy")
    )
    ana = history.create_profile("Ana").id
    history.progress.set_mark(ana, Mark(daily.EXPERT, DAY.isoformat(), 0, value))
    games = ExpertGames(history, Scheduler(inline=True), ana)
    games.request(DAY, urgent=True)
    assert games.update()
    assert daily.expert_result(history, ana, DAY) == DayResult.of(play_day(DAY, "easy"))


@pytest.mark.long
def test_rivals_move_while_expert_plays_and_change_nothing_in_its_game(history):
    match = daily.daily_match(DAY, ANA)
    match.deal()
    with closing(Scheduler()) as scheduler:
        games, answered = ExpertGames(history, scheduler, None), 0
        games.request(DAY)
        ticket = scheduler.ask("hard", 1, match.view(0))
        while not games.update():
            time.sleep(0.01)
            if ticket.done:
                answered, ticket = answered + 1, scheduler.ask("hard", 1, match.view(0))
    assert answered > 10 and games.match(DAY).record() == play_day(DAY).record()
