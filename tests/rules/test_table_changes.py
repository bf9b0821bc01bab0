"""Seats, rules and endings that change once a match has begun."""

import json
from pathlib import Path
from random import Random

import pytest

from presi_desktop.rules import Match, Move, Phase, RecordError, Rules, Seat, Title
from presi_desktop.rules.attendance import Attendance
from tests.random_play import changing_steps, random_match

ANA, OTTO, EVE = Seat("Ana", "human"), Seat("Otto", "normal"), Seat("Eve", "human")


def after_a_round(**options):
    """Seats 0 to 3 have finished in that order."""
    match = Match(Rules(**options), 4, 1, [ANA, Seat("B"), Seat("C"), Seat("D")])
    match.deal(["4C", "5C", "6C", "7C"])
    for seat in range(3):
        match.apply(seat, Move.parse(f"play {seat + 4}C"))
    return match


def play(match, moves=9999):
    for _ in range(moves):
        if match.turn is not None:
            match.apply(match.turn, match.legal_moves(match.turn)[0])


def state(match):
    return match.seats, match.record(), [match.view(seat) for seat in range(match.players)]


def test_a_replaced_seat_keeps_its_hand_and_points():
    match = after_a_round()
    match.deal()
    before = match.view(0)
    match.replace_seat(0, OTTO)
    assert (match.seats[0], match.view(0), match.record().seats[0]) == (OTTO, before, ANA)


def test_a_reordered_table_keeps_its_titles_and_its_exchange():
    match = after_a_round()
    match.rearrange([3, 1, 0, 2])
    events = match.deal()
    assert (match.scores, match.view(None).title(2)) == ([0, 1, 2, 0], Title.PRESIDENT)
    assert (events[1].giver, events[1].receiver, match.turn) == (0, 2, 0)
    assert match.standing.wins(2) == 1


@pytest.mark.parametrize("seats", [[0, 1, 2, 3, EVE], [0, 1, 3], [EVE, 0, 1, 2]])
def test_when_anybody_comes_or_goes_the_next_round_is_as_a_first(seats):
    match = after_a_round(president_falls=True, reseat=True)
    match.rearrange(seats)
    assert len(match.deal()) == 1  # no exchange
    assert "3C" in map(str, match.hand(match.turn))
    assert match.scores == [{0: 2, 1: 1}.get(each, 0) for each in seats]
    assert not any(map(match.view(None).title, range(len(seats))))


def test_changed_rules_hold_from_the_next_round():
    match = after_a_round()
    match.change_rules(passing="locks", target_points=1)
    assert (match.rules.passing, match.winner, match.places) == ("locks", None, [0, 1, 2, 3])
    match.deal()
    play(match)
    assert match.winner is not None and match.until(1, 0).rules.passing == "free"


def test_the_last_round_can_be_called_and_called_off():
    match = after_a_round(target_points=0)
    for on, phase in ((False, Phase.DEAL), (True, Phase.OVER)):
        match.deal()
        match.set_last_round()
        match.set_last_round(on)
        play(match)
        assert match.phase is phase


def test_finishing_drops_the_round_in_play_but_not_who_sits_where():
    match = after_a_round(target_points=0)
    match.deal()
    play(match, 5)
    match.replace_seat(1, OTTO)
    match.finish()
    assert (match.winner, match.turn, len(match.record().rounds)) == (0, None, 1)
    assert (match.scores, match.seats[1]) == ([2, 1, 0, 0], OTTO)
    assert state(Match.from_json(match.to_json())) == state(match)


@pytest.mark.parametrize(
    ("dealt", "change", "cause"),
    [
        (True, lambda match: match.change_rules(passing="locks"), "still being played"),
        (True, lambda match: match.rearrange([1, 0, 2, 3]), "still being played"),
        (True, lambda match: match.replace_seat(4, OTTO), "no such seat"),
        (True, lambda match: match.replace_seat(0, "Otto"), "Seat"),
        (False, lambda match: match.rearrange([0, 1]), "3 to 8 players, not 2"),
        (False, lambda match: match.rearrange([0, 1, 7]), "no such seat"),
        (False, lambda match: match.change_rules(min_players=5), "5 to 8 players, not 4"),
        (False, lambda match: match.change_rules(passing="never"), "free, locks"),
    ],
)
def test_a_refused_change_names_its_cause_and_changes_nothing(dealt, change, cause):
    match = after_a_round()
    if dealt:
        match.deal()
    before = state(match)
    with pytest.raises(ValueError, match=cause):
        change(match)
    assert state(match) == before


def test_changes_before_the_first_deal_are_how_the_match_began():
    match = Match(Rules(), 3, 1)
    match.replace_seat(0, ANA)
    match.rearrange([1, 0, 2, EVE])
    match.change_rules(runs=True)
    match.deal()
    assert state(match) == state(Match.from_json(match.to_json()))
    assert json.loads(match.to_json())["format"] == 1


def test_a_round_goes_to_whoever_made_most_of_its_moves():
    match = after_a_round(target_points=0)
    for moves, who in ((60, OTTO), (4, EVE)):
        match.deal()
        play(match, moves)
        match.replace_seat(0, who)
        play(match)
    attendance = Attendance.of(match.record())
    assert [attendance.seats_in(number)[0] for number in (1, 2, 3)] == [ANA, ANA, EVE]


@pytest.mark.parametrize("seed", range(40))
def test_any_changes_survive_in_the_record(seed):
    rng = Random(seed)
    match, earlier = random_match(rng), []
    for _ in changing_steps(rng, match):
        if rng.random() < 0.1:
            earlier.append(match.copy())
    for each in [*earlier, match]:
        assert state(Match.from_json(each.to_json())) == state(each)
        assert Attendance.of(each.record()).seats == each.seats
    record = match.record()
    assert all(
        record.begins_with(each.record())
        for each in earlier
        if len(each.record().rounds) < len(record.rounds) - 1
    )
    for number, played in enumerate(record.rounds, 1):
        moves = rng.randint(0, len(played.moves))
        assert state(match.until(number, moves)) == state(
            Match.from_record(record.until(number, moves))
        )
        assert len(list(match.positions(number))) == len(played.moves) + 1


@pytest.mark.parametrize(
    "change",
    [
        {},
        {"after": 99, "finish": True},
        {"after": 0, "replace_seat": "x"},
        {"after": 0, "rearrange": 3},
        {"after": 3, "rearrange": [0, 0, 1]},
        {"after": 3, "change_rules": {"runs": []}},
        {"after": 0, "finish": True},
    ],
)
def test_a_bad_change_in_a_file_is_named(change):
    document = json.loads(after_a_round().to_json())
    document["rounds"][0]["changes"] = [change]
    with pytest.raises(RecordError, match=r"ound 1.* change"):
        Match.from_json(json.dumps(document))


def test_the_sample_of_format_2_replays():
    text = (Path(__file__).parent / "samples" / "format-2.json").read_text(encoding="utf-8")
    match = Match.from_json(text)
    assert [who.name for who in match.seats] == ["Otto", "Eve", "Ana", "C"]
    assert (match.rules.passing, len(match.standing.results), match.phase) == ("locks", 2, "over")
    assert json.loads(match.to_json())["rounds"] == json.loads(text)["rounds"]
