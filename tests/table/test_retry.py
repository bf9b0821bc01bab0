"""A mistake, tried again."""

import pytest

from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.coach.contrast import contrast
from presi_desktop.coach.reasons import WAIT
from presi_desktop.coach.review import Grade
from presi_desktop.rules import Move
from presi_desktop.table import Act, Interlude, Status, retry
from presi_desktop.table.practice import Exercise
from presi_desktop.table.retry import Judgement, RetryMode
from tests.table.guests import Guests, match_of

# Nobody can beat an ace or a pair, and Carmen goes out on any other card.
HANDS = "3C 3D 5H AC AD | KC | QC 4D 6D"
HANDS_WITH_A_WIN = "3C AC AD | KC | QC 4D"


def sit(hands, best, mistake, moves=(), **preferences):
    played = match_of(hands=hands)
    for seat, move in moves:
        played.apply(seat, Move.parse(move))
    two = [WAIT if each == "wait" else Move.parse(each) for each in (best, mistake)]
    exercise = Exercise(played, 1, len(moves), 0, contrast(played.view(0), *two))
    mode = RetryMode(exercise, Scheduler(inline=True))
    return Guests(mode, **preferences), mode


@pytest.mark.parametrize(
    ("move", "judgement", "status"),
    [
        ("play AC AD", Judgement.BEST, Status.SOLVED),
        ("play AD", Judgement.AS_GOOD, Status.SOLVED),
        ("play 3C", Judgement.SAME_MISTAKE, Status.FAILED),
    ],
)
def test_a_try_is_judged_and_the_table_then_waits(move, judgement, status):
    guests, mode = sit(HANDS_WITH_A_WIN, "play AC AD", "play 3C", always_hint=True)
    guests.wait(5)
    assert not (mode.judgement or mode.answer_given or guests.state.hint)
    assert not {Act.HINT, Act.UNDO} & set(guests.state.offers)
    guests.move(move)
    guests.wait(10)
    assert (mode.judgement, guests.state.status, len(guests.moves)) == (judgement, status, 1)
    assert mode.answer_given.move == Move.parse("play AC AD")
    assert Act.PLAY not in guests.state.offers
    mode.play_on()
    guests.finish()
    assert guests.state.interlude is Interlude.RESULT


@pytest.mark.parametrize(
    ("clear", "judgement"), [(True, Judgement.ANOTHER_MISTAKE), (False, Judgement.CLOSE)]
)
def test_another_move_is_graded_once_as_it_is_picked_and_gets_its_own_reason(
    monkeypatch, clear, judgement
):
    guests, mode = sit(HANDS, "play 3C 3D", "play 5H")
    asked, advice = [], contrast(mode.position, Move.parse("play 3C 3D"), Move.parse("play 3C"))
    found = Grade(2, advice if clear else None, 0.1, advice)
    monkeypatch.setattr(retry, "grade", lambda _view, move: asked.append(move) or found)
    mode.foresee(Move.parse("play 3D"))
    assert mode.judgement is None and mode.answer_given is None
    guests.move("play 3C")
    assert (mode.judgement, mode.answer_given, len(asked)) == (judgement, advice, 1)


def test_giving_up_shows_the_answer_and_is_not_putting_it_right():
    guests, mode = sit(HANDS, "play 3C 3D", "play 5H")
    mode.give_up()
    guests.wait()
    assert guests.state.status is Status.FAILED and mode.answer_given.move.cards[0].rank == 3
    mode.play_on()
    assert guests.state.allows(Act.PLAY) and guests.state.allows(Act.HINT)


def test_out_of_turn_the_try_may_be_to_wait():
    hands, discard = "3C 9C 9D 9H 9S 5D | 4C KC | QC 4D", "discard 9C 9D 9H 9S"
    guests, mode = sit(hands, "wait", discard, [(0, "play 3C")])
    guests.wait(10)
    assert len(guests.moves) == 1
    mode.wait()
    assert mode.judgement is Judgement.BEST


def test_a_try_that_ends_the_round_is_judged_before_the_result():
    moves = [(0, "play 3C"), (1, "play KC"), (2, "pass"), (0, "pass"), (2, "play 4D")]
    guests, mode = sit("3C 5D | KC | QC 4D", "play 5D", "pass", moves)
    guests.move("play 5D")
    guests.wait(10)
    assert guests.state.status is Status.SOLVED and guests.state.interlude is None
    mode.play_on()
    guests.wait(10)
    assert guests.state.interlude is Interlude.RESULT
