import json

import pytest

from presi_desktop.rules import Match, Move
from presi_desktop.storage.history import unsaved
from presi_desktop.storage.history.notes import Notes, Occasion, PartyCall
from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.table import Act, Obstacle, Reply
from presi_desktop.table.party import calls_for, may_call
from presi_desktop.text.forfeits import forfeit
from presi_desktop.text.packs import Pack
from presi_desktop.text.party import call_text
from presi_desktop.text.players import first_form, seat_names
from tests.storage.history.disks import locked_database
from tests.table.guests import come_back, match_of, sit

HANDS = "3C 2D 2H 4C | 5C 6C | 7C 8C"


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
def test_a_round_calls_on_people_only_and_within_its_strength(history, preset, strength, most):
    """However often it is closed and continued."""
    match = match_of("normal human human " * 2, preset=preset, decrees=False)
    style = {"party": "sips", "party_strength": strength}
    guests = sit(match, history, **style)
    while guests.state.in_round:
        until = len(guests.moves) + 15
        guests.play_until(lambda s, g=guests, n=until: not s.in_round or len(g.moves) >= n)
        guests = come_back(history, **style)
    counts = guests.state.party.counts
    assert not {call.seat for call in guests.state.party.calls} & {0, 3}
    assert counts[0] == counts[3] == 0 and most // 2 <= max(counts) <= most


def texts(guests):
    names = seat_names(guests.state.seats, first_form)
    return [call_text(call, names, (), Pack.USUAL) for call in guests.state.party.calls]


def test_calls_keep_their_kind_through_a_switch_and_continue(history):
    guests = sit(match_of("human human human", HANDS), history, party="sips")
    guests.move("play 2D")
    guests.prefer(party="forfeits")
    assert guests.state.party.counts == (0, 0, 0)
    guests.move("play 2H")  # It is closed before that is shown.
    guests = come_back(history, party="sips")
    assert texts(guests) == ["A 2! Everyone sips.", "A 2! Everyone: take a bow!"]
    notes = guests.session.notes
    assert notes.sips == notes.forfeits == (1, 1, 1)
    assert history.load(history.entries(1)[0].id).tally == (2, 2, 2)


@pytest.mark.parametrize("kind", ["sips", "forfeits"])
def test_an_older_matchs_tally_goes_on_as_it_was_shown(history, kind):
    history.begin(match := match_of("human human human", HANDS), "el_presi").save(match, (4, 0, 2))
    come_back(history, party=kind).move("play 2D")
    assert come_back(history, party=kind).state.party.counts == (5, 1, 3)


def test_calls_help_and_looks_come_back_from_a_rescue_file(history):
    with locked_database():
        guests = sit(match_of("human human human", HANDS), history, party="forfeits")
        guests.lift()
        guests.do(Act.HINT)
        guests.move("play 2D")
        guests.table.lend_screen(2)
        guests.lift()
        text = unsaved.file_text(*history.unsaved_matches())
        guests.session._saver.abandon()
    history.restore(unsaved.found_in(json.loads(text), Match.from_json(text)))
    notes = come_back(history).session.notes
    assert notes == guests.session.notes and notes.calls and notes.helped and notes.looks


def test_noted_calls_that_cannot_have_been_made_are_dropped(history):
    no_seat, no_event = (
        PartyCall(Occasion.ORDER, 7),
        PartyCall(Occasion.RANK, after=99, people=(10**12,)),
    )
    match = match_of("human human human", HANDS)
    history.begin(match, "el_presi").save(
        match, notes=Notes(calls=(no_seat, no_event), looks=((1, 7),))
    )
    assert come_back(history, party="sips").session.notes == Notes()


def test_a_call_shows_only_once_its_card_has_and_is_taken_back_with_it():
    guests = sit(match_of("human human human", HANDS), party="sips")
    guests.move("play 2D")
    guests.table.update(1)
    assert guests.table.state.party[1:5] == (None, None, (), (0, 0, 0))
    guests.wait()
    assert guests.state.party.showing and guests.state.party.counts == (1, 1, 1)
    guests.do(Act.TAKE_BACK)
    assert guests.state.party[1:5] == (None, None, (), (0, 0, 0))


def test_play_waits_for_a_board_meeting_and_a_second_needs_a_move_between():
    guests = sit(with_decree("none"), party="sips")
    guests.table.call_on(0, caller=3)  # whose title doesn't allow it
    guests.do(Act.BOARD_MEETING)
    for occasion in (Occasion.MEETING, Occasion.REFILL):
        guests.wait(30)
        assert guests.state.party.awaited.occasion is occasion
        guests.do(Act.ACKNOWLEDGE)
    assert guests.state.offers[Act.BOARD_MEETING] is Obstacle.JUST_MET
    assert guests.table.do(Act.BOARD_MEETING) is Reply.REFUSED
    assert guests.session.tally == (1, 1, 1, 1)
    guests.move("play 4C")
    assert guests.state.allows(Act.BOARD_MEETING)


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
