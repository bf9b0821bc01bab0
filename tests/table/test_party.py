import pytest

from presi_desktop.rules import Move
from presi_desktop.settings.preferences import Preferences
from presi_desktop.table.party import Occasion, Party, PartyCall, calls_for, may_call
from presi_desktop.wording.forfeits import forfeit
from tests.scenes.player import match_of
from tests.wording.tour import play_round


def calls(match, seat, move, **style):
    count, view = len(match.apply(seat, Move.parse(move))), match.view(None)
    new = range(len(view.log) - count, len(view.log))
    return [call for index in new for call in calls_for(view, index, Preferences(**style))]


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


def test_a_wild_2_and_a_skip_are_called():
    match = with_decree("none")
    assert calls(match, 0, "play 8C 8D") == []
    assert calls(match, 1, "play 8H 2C") == [
        PartyCall(Occasion.RANK, by=1, rank=15),
        PartyCall(Occasion.SKIPPED, 2),
    ]
    assert calls(match, 3, "pass") == []


def test_the_table_chooses_the_rank():
    assert calls(with_decree("none"), 0, "play 8C", party_rank="8") == [
        PartyCall(Occasion.RANK, by=0, rank=8)
    ]


@pytest.mark.parametrize(("strength", "most"), [("gentle", 2), ("normal", 7)])
@pytest.mark.parametrize("preset", ["el_presi", "classic", "college"])
def test_a_round_calls_on_people_only_and_within_its_strength(preset, strength, most):
    match, heaviest = match_of("normal human human " * 2, preset=preset, decrees=False), 0
    party, style = Party((1, 2, 4, 5)), Preferences(party_strength=strength)
    for _ in range(4):
        match.deal()
        play_round(match)
        view, party.tally, party.made = match.view(None), [0] * 6, []
        made = [call for index in range(len(view.log)) for call in party.hear(view, index, style)]
        assert not {call.seat for call in made} & {0, 3}
        assert party.tally[0] == party.tally[3] == 0
        heaviest = max(heaviest, *party.tally)
    assert most // 2 <= heaviest <= most


def test_there_are_forfeits_for_a_normal_night_without_a_repeat():
    assert len({forfeit(number, ()) for number in range(100)}) == 100


def test_decrees_add_calls():
    on_card = with_decree("call 8C")
    assert calls(on_card, 0, "play 8C") == [PartyCall(Occasion.DECREED_CARD, by=0)]
    assert calls(with_decree("call 8C"), 0, "play 8D") == []
    assert calls(with_decree("call set"), 0, "play 8C 8D") == [PartyCall(Occasion.DECREED_SET, 0)]


@pytest.mark.parametrize(("callers", "third"), [("top_two", []), ("any_higher", [3])])
def test_who_may_call_on_whom(callers, third):
    view, style = with_decree("none").view(None), Preferences(party_callers=callers)
    allowed = [[seat for seat in range(4) if may_call(view, by, seat, style)] for by in range(4)]
    assert allowed == [[0, 1, 2, 3], [1, 2, 3], third, []]
