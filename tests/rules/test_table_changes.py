"""Seats, rules and endings that change once a match has begun."""

import json
from pathlib import Path
from random import Random

import pytest

from presi_desktop.rules import Match, Move, Phase, RecordError, Rules, Seat, Title
from presi_desktop.rules.attendance import Attendance
from presi_desktop.rules.decrees import Change, Saying
from tests.random_play import changing_steps, random_match
from tests.rules.tables import after, wins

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
    now = match.view(0)
    assert (match.seats[0], match.record().seats[0], match.scores[0]) == (OTTO, ANA, 2)
    assert (now._replace(standing=before.standing), now.title(0)) == (before, Title.PRESIDENT)


def test_a_reordered_table_keeps_its_titles_and_its_exchange():
    match = after_a_round()
    match.rearrange([3, 1, 0, 2])
    events = match.deal()
    assert (match.scores, match.view(None).title(2)) == ([0, 1, 2, 0], Title.PRESIDENT)
    assert (events[1].giver, events[1].receiver, match.turn) == (0, 2, 0)
    assert match.standing.wins(2) == 1


def win_in_order(match, *seats):
    """Play a round that these seats finish in this order."""
    match.change_rules(tribute=0, vice_tribute=0, later_lead="opener", opener="lowest")
    match.deal([f"{4 + seats.index(seat)}C" for seat in range(match.players)])
    for seat in seats[:-1]:
        while match.turn != seat:
            match.apply(match.turn, Move.parse("pass"))
        match.apply(seat, Move.parse(f"play {4 + seats.index(seat)}C"))


def as_format_2(match):
    document = json.loads(match.to_json())
    for change in (each for played in document["rounds"] for each in played.get("changes", [])):
        change.pop("person", None)
        change.pop("people", None)
    return Match.from_json(json.dumps(document | {"format": 2}))


@pytest.mark.parametrize(
    ("seats", "order"),
    [
        ([EVE, 0, 1, 2, 3], (1, 2, 0, 3, 4)),
        ([3, 1, 2], (1, 2, 0)),
        ([EVE, 0, 1, 3], (1, 2, 0, 3)),
        ([EVE, OTTO, 3], (2, 0, 1)),
    ],
)
def test_those_who_stay_keep_their_order_and_newcomers_are_in_the_middle(seats, order):
    match = after_a_round(president_falls=True, reseat=True)
    match.rearrange(seats)
    assert match.standing.last_places == order
    assert match.scores == [{0: 2, 1: 1}.get(each, 0) for each in seats]
    assert not as_format_2(match).standing.last_places
    tribute = match.deal()[1]
    assert (tribute.giver, tribute.receiver) == (order[-1], order[0])


def test_getting_up_and_sitting_down_again_sheds_no_title():
    match = after_a_round()
    match.rearrange([0, 1, 2])
    match.rearrange([Seat("d "), 0, 1, 2])
    assert match.view(None).title(0) is Title.SCUMBAG


def test_in_format_2_a_guest_who_never_played_leaves_the_titles_as_they_were():
    match = after_a_round()
    match.rearrange([0, 1, 2, 3, EVE])
    match.rearrange([1, 0, 2, 3])
    assert as_format_2(match).standing.last_places == (1, 0, 2, 3)


LEAVING = {
    "gets up": lambda match: match.rearrange([OTTO, 1, 2, 3]),
    "hands over": lambda match: match.replace_seat(0, OTTO),
}
COMING_BACK = {
    "new seat": lambda match: match.rearrange([0, 1, 2, 3, Seat("ANA", "human")]),
    "same seat": lambda match: match.replace_seat(0, Seat("ANA", "human")),
    "another's seat": lambda match: match.replace_seat(3, Seat("ANA", "human")),
}


@pytest.mark.parametrize("leave", LEAVING.values(), ids=LEAVING)
@pytest.mark.parametrize("way", COMING_BACK)
def test_whoever_comes_back_has_their_points_however_they_left(leave, way):
    match = after_a_round()
    leave(match)
    win_in_order(match, 1, 0, 2, 3)
    COMING_BACK[way](match)
    expected = {
        "new seat": [("B", 3), ("ANA", 2), ("Otto", 1), ("C", 0), ("D", 0)],
        "same seat": [("B", 3), ("Otto & ANA", 3), ("C", 0), ("D", 0)],
        "another's seat": [("B", 3), ("D & ANA", 2), ("Otto", 1), ("C", 0)],
    }
    assert match.leaderboard == expected[way] == Match.from_json(match.to_json()).leaderboard
    assert match.standing.wins(match.seats.index(Seat("ANA", "human"))) == 1


def test_the_leaderboard_has_those_who_left_and_no_name_twice():
    match = after_a_round()
    match.rearrange([1, 2, 3, Seat("B", "easy"), Seat()])
    names = ["Ana", "B", "C", "D", "B 2", "Player 6"]
    assert match.leaderboard == list(zip(names, (2, 1, 0, 0, 0, 0), strict=True))


def test_a_repeated_name_is_not_given_the_number_that_is_anothers_name():
    seats = [Seat("B", "easy"), Seat("B", "hard"), Seat("B 2", "human")]
    assert [name for name, _ in Match(Rules(), 3, 1, seats).leaderboard] == ["B", "B 3", "B 2"]


def test_somebody_who_handed_a_seat_on_without_playing_is_not_named_with_it():
    match = after_a_round()
    match.replace_seat(0, OTTO)
    match.replace_seat(0, EVE)
    assert match.leaderboard[0] == ("Ana & Eve", 2)


def test_whoever_comes_back_has_the_points_that_were_handed_on_to_them_too():
    match = after_a_round()
    match.replace_seat(0, EVE)
    win_in_order(match, 1, 0, 2, 3)
    match.rearrange([1, 2, 3])
    match.rearrange([0, 1, 2, EVE])
    assert match.scores == [3, 0, 0, 3]


def test_a_bot_with_a_persons_name_does_not_get_their_points():
    match = after_a_round()
    match.rearrange([Seat("Ana", "easy"), 1, 2, 3])
    assert match.scores[0] == 0


def test_a_decree_takes_three_wins_of_ones_own_except_in_format_2():
    match = after_a_round(decrees=True)
    win_in_order(match, 0, 1, 2, 3)
    match.replace_seat(0, EVE)
    win_in_order(match, 0, 1, 2, 3)
    assert (match.phase, as_format_2(match).phase) == (Phase.DEAL, Phase.DECREE)


@pytest.mark.parametrize(
    ("seats", "phase", "turn"), [([1, 2, 0], Phase.DECREE, 2), ([EVE, 1, 2], Phase.DEAL, None)]
)
def test_a_decree_that_is_owed_goes_with_its_president(seats, phase, turn):
    match = wins(3, decrees=True)
    match.rearrange(seats)
    assert (match.phase, match.turn) == (phase, turn)


def test_turning_decrees_off_drops_one_that_is_owed():
    match = wins(3, decrees=True)
    match.change_rules(runs=True)
    assert (match.phase, match.turn) == (Phase.DECREE, 0)
    match.change_rules(decrees=False)
    assert (match.phase, match.turn) == (Phase.DEAL, None)


def test_changed_rules_end_a_decree_on_the_same_option_and_no_other():
    match = wins(2, decrees=True, target_points=0)
    for decree in ("runs=true", "passing=locks", "say No names"):
        match.deal(["3C", "4C", "5C"])
        after(match, "play 3C", "play 4C", f"decree {decree}")
    match.change_rules(runs=False)
    assert (match.rules.runs, match.rules.passing) == (False, "locks")
    assert match.standing.decrees == (Change("passing", "locks"), Saying("No names"))


def test_a_record_says_who_came_back_so_that_names_can_change():
    match = after_a_round()
    match.rearrange([EVE, 1, 2, 3])
    assert Match.from_json(match.to_json().replace("Eve", "Ana")).scores == match.scores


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


def test_the_last_round_stays_called_when_moves_are_taken_back():
    match = after_a_round(target_points=0)
    match.deal()
    play(match, 5)
    match.set_last_round()
    play(match := match.rewound(2, 1))
    assert match.phase is Phase.OVER


def test_finishing_drops_the_round_in_play_but_not_who_sits_where():
    match = after_a_round(target_points=0)
    match.deal()
    play(match, 5)
    match.replace_seat(1, OTTO)
    match.finish()
    assert (match.winner, match.turn, len(match.record().rounds)) == (0, None, 1)
    assert (match.scores, match.seats[1]) == ([2, 1, 0, 0], OTTO)
    assert state(Match.from_json(match.to_json())) == state(match)


def test_one_more_round_has_the_titles_and_the_points_and_decides_again():
    match = after_a_round(target_points=2)
    assert match.winner == 0
    match.extend()
    assert (match.winner, match.phase, match.scores) == (None, Phase.DEAL, [2, 1, 0, 0])
    match.deal(["3C 4C 5C 6C 7C 8C", "KD", "3D 4D 5D 6D 7D", "3H 4H 5H 9H"])
    assert match.view(0).title(0) is Title.PRESIDENT and "9H" in map(str, match.hand(0))
    play(match)
    assert match.phase is Phase.OVER and len(match.standing.results) == 2
    assert match.winner == match.standing.ranking()[0] and sum(match.scores) == 6
    assert json.loads(match.to_json())["format"] == 3


def test_one_more_round_brings_the_decree_that_the_end_had_cut_off_but_no_second():
    match = wins(3, decrees=True, max_rounds=3)
    match.extend()
    assert (match.phase, match.turn) == (Phase.DECREE, 0)
    after(match, "decree passing=locks").finish()
    match.extend()
    assert match.phase is Phase.DEAL


def test_whoever_concedes_is_last_in_the_round_and_the_match_whatever_their_points():
    match = after_a_round(scoring="every_place", tribute=0, vice_tribute=0)
    match.deal(["4C", "5C 6C 7C", "8C 9C", "3D 4D 5D 6D"])
    match.concede(0)
    assert (match.places, match.scores) == ([2, 1, 3, 0], [3, 4, 4, 1])
    assert (match.winner, match.standing.ranking()) == (2, [2, 1, 3, 0])
    assert match.leaderboard[-1] == ("Ana", 3) and match.end_of(2).places == match.places
    assert match.until(2, 0).phase is Phase.PLAY  # so that the round can be practised
    with pytest.raises(ValueError, match="over"):
        match.extend()


def test_a_leader_who_concedes_between_rounds_does_not_win():
    match = after_a_round()
    match.concede(0)
    assert (match.winner, len(match.standing.results), match.scores) == (1, 1, [2, 1, 0, 0])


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


def test_a_round_that_two_shared_evenly_goes_to_whoever_finished_it():
    match = Match(Rules(), 3, 1, [ANA, Seat("B"), Seat("C")])
    match.deal(["3C 9C", "4C", "5C 6C"])
    after(match, "play 3C").replace_seat(0, EVE)
    after(match, "play 4C", "play 5C", "play 9C")
    assert Attendance.of(match.record()).seats_in(1)[0] == EVE


@pytest.mark.parametrize("seed", range(40))
def test_any_changes_survive_in_the_record(seed):
    rng = Random(seed)
    match, earlier = random_match(rng), []
    for _ in changing_steps(rng, match):
        if rng.random() < 0.1:
            earlier.append(match.copy())
    for each in [*earlier, match]:
        assert state(Match.from_json(each.to_json())) == state(each)
        attendance = Attendance.of(each.record())
        assert (attendance.seats, attendance.seated) == (each.seats, each.standing.players)
        names, points = zip(*each.leaderboard, strict=True)
        assert sum(points) == sum(sum(result.points) for result in each.standing.results)
        by_points = points if each.standing.conceded is None else points[:-1]
        assert list(by_points) == sorted(by_points, reverse=True)
        everybody = " & ".join(names).split(" & ")
        assert len(set(everybody)) == len(everybody)
    record = match.record()
    extended = '"extend"' in match.to_json()  # perhaps after a round was dropped
    assert extended or all(
        record.begins_with(each.record())
        for each in earlier
        if len(each.record().rounds) < len(record.rounds) - 1
    )
    for number, played in enumerate(record.rounds, 1):
        moves = rng.randint(0, len(played.moves))
        assert state(match.until(number, moves)) == state(
            Match.from_record(record.until(number, moves))
        )
        cut_short = match.until(number, len(played.moves)).phase in (Phase.EXCHANGE, Phase.PLAY)
        assert len(list(match.positions(number))) == len(played.moves) + 1 + cut_short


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
        {"after": 0, "replace_seat": 0, "person": 1},
        {"after": 0, "replace_seat": 0, "person": 5},
        {"after": 0, "replace_seat": 0, "person": -1},
        {"after": 3, "rearrange": [0, 1, 2, {}], "people": []},
        {"after": 3, "rearrange": [0, 1, {}, {}], "people": [3, 3]},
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


def test_the_sample_of_format_3_replays():
    text = (Path(__file__).parent / "samples" / "format-3.json").read_text(encoding="utf-8")
    match = Match.from_json(text)
    assert match.leaderboard == [("Ana", 4), ("B", 3), ("Otto & Eve", 2), ("C", 0), ("D", 0)]
    assert json.loads(match.to_json())["rounds"] == json.loads(text)["rounds"]
