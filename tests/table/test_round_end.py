"""What the summary is told about the last round, and about the next exchange."""

import pytest

from presi_desktop.rules import Move, Title
from presi_desktop.rules.events import Gave, Payment
from presi_desktop.storage.portraits import Mood
from presi_desktop.table.round_end import Due, dues, mood_of, placings
from tests.rules.test_table_changes import win_in_order
from tests.table.guests import match_of
from tests.tour.steps import play_round


def moods(match):
    return [mood_of(each, place) for place, each in enumerate(placings(match))]


def test_each_player_comes_from_their_place_in_the_round_before():
    match = match_of("human normal normal normal")
    win_in_order(match, 0, 1, 2, 3)
    assert {(each.place_before, each.title_before) for each in placings(match)} == {(None, None)}
    assert moods(match) == [Mood.GLAD, Mood.CALM, Mood.CALM, Mood.SAD]
    win_in_order(match, 0, 3, 1, 2)
    found = [(each.seat, each.place_before, each.points, each.score) for each in placings(match)]
    assert found == [(0, 0, 2, 4), (3, 3, 1, 1), (1, 1, 0, 1), (2, 2, 0, 0)]
    assert placings(match)[1].title_before is Title.SCUMBAG
    assert moods(match) == [Mood.SMUG, Mood.GLAD, Mood.WORRIED, Mood.SAD]


def test_people_keep_their_past_when_the_seats_change():
    match = match_of("human normal normal normal")
    win_in_order(match, 0, 1, 2, 3)
    match.rearrange([1, 2, 3])
    win_in_order(match, 2, 0, 1)
    before = placings(match)
    assert [(each.person, each.place_before) for each in before] == [(3, 3), (1, 1), (2, 2)]
    match.rearrange([2, 0, 1])
    assert placings(match) == before


def test_a_foul_makes_a_cross_face():
    match = match_of(hands="3C 2C | 4C 6D | 5C 7D", preset="classic", min_players=3)
    for move in ("play 3C", "play 4C", "play 5C", "play 2C"):
        match.apply(match.turn, Move.parse(move))
    play_round(match)
    assert (placings(match)[-1].seat, moods(match)[-1]) == (0, Mood.CROSS)


@pytest.mark.parametrize("players", [3, 4, 7])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"tribute": 0, "vice_tribute": 0},
        {"vice_pays": "president"},
        {"tribute_by_seats": True, "cabinet": "trade"},
    ],
    ids=str,
)
def test_what_is_said_to_be_due_is_what_is_then_paid(players, options):
    match = match_of("normal " * players, **options)
    match.deal()
    play_round(match)
    owed = dues(match.rules, match.standing)
    match.deal()
    play_round(match)
    gifts = [each for each in match.view(None).log if isinstance(each, Gave)]
    tributes = [Due(e.giver, e.receiver, e.count) for e in gifts if e.cause is Payment.TRIBUTE]
    trades = [Due(e.giver, e.receiver, e.count, True) for e in gifts if e.cause is Payment.TRADE]
    assert owed == tributes + trades[:1]


def test_nothing_is_due_once_the_match_is_over():
    match = match_of(max_rounds=1)
    match.deal()
    play_round(match)
    assert dues(match.rules, match.standing) == []
