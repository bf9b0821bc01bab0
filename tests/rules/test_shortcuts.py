"""What the engine remembers for speed never changes a verdict or a view."""

import pytest

from presi_desktop.rules import IllegalMove, Move, View
from presi_desktop.rules.state import Round
from tests.rules.tables import after, table

HANDS = "3C 9C | 4C 9D | 5C 9H"


def test_a_listed_move_is_refused_once_the_position_has_changed():
    match = table(HANDS)
    three, nine = match.legal_moves(0)
    match.apply(0, three)
    with pytest.raises(IllegalMove):
        match.apply(0, nine)


@pytest.mark.parametrize("seat", [1, False, 0.0, None])
def test_a_listed_move_is_refused_to_any_other_seat(seat):
    match = table(HANDS)
    three, _ = match.legal_moves(0)
    with pytest.raises(IllegalMove):
        match.apply(seat, three)


def test_a_move_added_to_the_list_is_still_checked():
    match = table(HANDS)
    moves = match.legal_moves(0)
    moves.append(Move.parse("play 3C 9C"))
    with pytest.raises(IllegalMove):
        match.apply(0, moves[-1])
    assert len(match.legal_moves(0)) == 2


def test_a_record_taken_in_mid_round_does_not_hold_back_later_ones():
    match = table("3C | 4C | 5C", "play 3C")
    early = match.record()
    after(match, "play 4C").deal()
    assert early.rounds[0].moves == ("0 play 3C",)
    assert [played.moves for played in match.record().rounds] == [("0 play 3C", "1 play 4C"), ()]


def test_a_view_has_each_field_of_the_round_in_its_place():
    view = table(HANDS).view(0)
    state = Round.from_view(view, [view.hand] * 3)
    shared = [name for name in View._fields if name not in ("dealt", "transfers")]
    marks = {name: object() for name in shared if hasattr(state, name)}
    vars(state).update(marks)
    marked = state.view(0)
    assert len(marked) == len(View._fields)
    assert {name: getattr(marked, name) for name in marks} == marks
