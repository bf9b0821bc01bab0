from presi_desktop.rules import Move
from presi_desktop.session.party import Occasion, PartyCall, calls_for, may_call
from tests.scenes.player import match_of


def calls(match, seat, move):
    events = match.apply(seat, Move.parse(move))
    return [call for event in events for call in calls_for(event, match.view(None))]


def with_decree(decree):
    match = match_of("human " * 4, decrees=True, tribute=0, vice_tribute=0, later_lead="president")
    for _ in range(3):
        match.deal(["4C", "5C", "6C", "7C"])
        for seat in range(3):
            last = calls(match, seat, f"play {seat + 4}C")
        assert last == [PartyCall(Occasion.REFILL, 3)]
    match.apply(0, Move.parse(f"decree {decree}"))
    match.deal(["8C 8D 4C", "8H 2C 4D", "9C 9D 4H", "5C 6C"])
    return match


def test_a_wild_2_a_skip_and_a_pass_are_called():
    match = with_decree("none")
    assert calls(match, 0, "play 8C 8D") == []
    assert calls(match, 1, "play 8H 2C") == [
        PartyCall(Occasion.TWO, by=1),
        PartyCall(Occasion.SKIPPED, 2),
    ]
    assert calls(match, 3, "pass") == [PartyCall(Occasion.PASSED, 3)]


def test_decrees_add_calls():
    on_card = with_decree("call 8C")
    assert calls(on_card, 0, "play 8C") == [PartyCall(Occasion.DECREED_CARD, by=0)]
    assert calls(with_decree("call 8C"), 0, "play 8D") == []
    assert calls(with_decree("call set"), 0, "play 8C 8D") == [PartyCall(Occasion.DECREED_SET, 0)]


def test_who_may_call_on_whom():
    view = with_decree("none").view(None)
    allowed = [[seat for seat in range(4) if may_call(view, caller, seat)] for caller in range(4)]
    assert allowed == [[0, 1, 2, 3], [1, 2, 3], [], []]
