"""What the engine remembers for speed never changes a verdict or a view."""

import pytest

from presi_desktop.rules import IllegalMove, Move, View
from presi_desktop.rules.public import PublicState
from presi_desktop.rules.view import PUBLIC_FIELDS, position_key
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


def test_every_public_field_goes_from_a_view_to_the_state_and_back():
    marked = View(**{name: object() for name in View._fields})
    state = PublicState(marked)
    assert all(getattr(state, name) is getattr(marked, name) for name in PUBLIC_FIELDS)
    assert state.view(marked.seat, marked.hand, marked.dealt, marked.transfers) == marked


def test_a_key_changes_with_every_field_that_a_move_can_change():
    view = table(HANDS).view(0)
    ignored = {
        name
        for name in View._fields
        if position_key(view._replace(**{name: object()})) == position_key(view)
    }
    assert ignored == {"rules", "standing", "deck", "absent", "log", "dealt", "transfers"}
