"""What the table decides, with no window."""

import pytest

from presi_desktop.rules import HUMAN, PASS, Match, Move, Rules, Seat
from presi_desktop.table.hot_seat import HotSeat
from presi_desktop.table.recent import recent_moves, recent_skip
from presi_desktop.table.reseating import Place, reseating
from presi_desktop.table.second_press import needs_second_press
from presi_desktop.table.staying_out import StayingOut, may_stay_out


def played(hands, moves="", **options):
    hands = hands.split("|")
    match = Match(Rules.preset("el_presi", **options), len(hands), 1)
    match.deal(hands)
    return play(match, moves)


def play(match, moves):
    for text in filter(None, moves.split(", ")):
        match.apply(match.turn, PASS if text == "pass" else Move.parse(f"play {text}"))
    return match


def recent(match, seat):
    """Each move's kind, in brackets if the table has cleared since."""
    return {
        mover: " ".join(("({})" if swept else "{}").format(type(e).__name__) for e, swept in moves)
        for mover, moves in recent_moves(match.view(None).log, seat).items()
    }


def test_recent_moves_outlast_a_skip_and_a_cleared_table():
    match = played("3C 9C 9D | 4D 5C 6C | 5D 7C 8C", "3C, 5C, 5D, pass, 7C")
    assert recent(match, 0) == {0: "(Skipped)", 1: "(Played) (Passed)", 2: "(Played) Played"}
    assert recent(match, 1) == recent(match, None) == {2: "Played"}
    assert recent(play(match, "9C"), 0) == {}


def test_somebody_who_is_out_sees_only_this_trick():
    match = played("3C | 4D 5C 6C | 5D 7C 8C", "3C, 5C, pass, 4D")
    assert recent(match, 0) == {1: "Played"}


def test_the_skip_that_is_explained_is_ones_own_before_a_later_one():
    hands = "3C 9C 9D | 4C 6C KC | 5C 6D KD | 5D 8C KH"
    match = played(hands, "3C, 4C, 5C, 5D, 6C, 6D")
    log = match.view(None).log
    assert recent_skip(log, 0, match.rules)[:2] == (0, 3)
    assert recent_skip(log, 1, match.rules)[:2] == (3, 2)
    assert recent_skip(play(match, "9C").view(None).log, 0, match.rules) is None


@pytest.mark.parametrize(
    ("moves", "equal_rank", "matched"),
    [("3C, 3D", "skips", True), ("3C, 8D", "skips", False), ("8C, 8H", "allowed", False)],
)
def test_a_skip_is_for_matching_or_for_the_rank(moves, equal_rank, matched):
    hands = "3C 8C 9C | 3D 8D 9D | 8H 9H | 5C | 6C"
    match = played(hands, moves, skip_rank="8", equal_rank=equal_rank)
    assert recent_skip(match.view(None).log, None, match.rules).matched is matched


@pytest.mark.parametrize(
    ("rank", "kept", "rules", "asks"),
    [
        ("2", "3C", {}, True),
        ("A", "3C 2C", {}, True),
        ("9", "3C 8C", {}, True),
        ("K", "3C AC", {}, False),
        ("2", "", {}, False),  # That is going out.
        ("2", "3C", {"twos": "low", "twos_wild": False}, False),
    ],
)
def test_discarding_the_best_cards_takes_a_second_press(rank, kept, rules, asks):
    four = " ".join(rank + suit for suit in "CDHS")
    view = played(f"{four} {kept} | 4C | 5C", **rules).view(0)
    assert needs_second_press(view, Move.parse(f"discard {four}"), ()) is asks


def test_a_revolution_makes_the_low_cards_the_best():
    view = played("3C 3D 3H 3S 9C KC KD KH KS | 4C | 5C").view(0)._replace(revolution=True)
    assert needs_second_press(view, Move.parse("discard 3C 3D 3H 3S"), ())
    assert not needs_second_press(view, Move.parse("discard KC KD KH KS"), ())


@pytest.mark.parametrize(("hand", "asks"), [("KC", True), ("4C", False)])
def test_a_hasty_pass_takes_a_second_press_if_there_was_a_play(hand, asks):
    view = played(f"3C 9C | {hand} | 5C", "9C").view(1)
    assert needs_second_press(view, PASS, (), hasty=True) is asks
    assert not needs_second_press(view, PASS, ())


def test_staying_out_ends_with_the_trick():
    match, staying = played("3C 7C 4D | 5C 9D | 6C 8C 4H", "3C"), StayingOut()
    assert may_stay_out(match.view(None))
    staying.add(1, match.view(None))
    assert staying.passes_now(play(match, "pass, 6C, 7C").view(None))
    assert not staying.passes_now(play(match, "pass, pass, 4D").view(None))


def test_staying_out_does_not_carry_into_the_next_round():
    match, staying = played("3C | 5C 9D | 6C", "3C", tribute=0), StayingOut()
    staying.add(1, match.view(None))
    play(match, "pass, 6C").deal()
    assert not staying.has(1, match.view(None))


def test_a_renamed_seat_is_the_same_person_and_a_seat_handed_on_is_not():
    match = Match(Rules(), 3, 1, [Seat(name, HUMAN) for name in ("Ana", "Ben", "Cy")])
    match.deal(["3C", "4C", "5C"])
    play(match, "3C, 4C")
    wanted = [
        Place(Seat("Anna", HUMAN), 0, 0),
        Place(Seat("Eve", HUMAN), 1),
        Place(match.seats[2], 2),
    ]
    for change in reseating(match.seats, wanted):
        match.change(change)
    assert match.leaderboard == [("Anna", 2), ("Ben & Eve", 1), ("Cy", 0)]


def test_an_open_hand_stays_while_bots_play_and_moves_on_when_its_owner_is_out():
    match, seat = played("3C 9C | 4C 6C | 5C | 7C 8C"), HotSeat((0, 2), open_hands=True)
    viewers = []
    for move in ("3C", "4C", "5C"):
        seat.follow(table := play(match, move).view(None))
        seat.hand_over(table)
        seat.cover()
        viewers.append(seat.viewer)
    assert viewers == [0, 2, 0]
