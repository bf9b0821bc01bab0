"""The moves of the round so far, each with its outcome, worked out again from a view's log."""

from collections.abc import Iterator
from dataclasses import replace

from .events import Dealt, Decreed, Discarded, Gave, Passed, Payment, Played
from .moves import PASS, Kind, Move
from .outcomes import Outcome
from .public import PublicState
from .view import Phase, View


def past_outcomes(view: View) -> Iterator[tuple[int, Outcome]]:
    """For each move since the exchange, its place in the log and its outcome, with no hands.

    There are none after a decree, which may have changed the rules that they were made under.
    """
    if isinstance(view.log[-1], Decreed):
        return
    dealt = view.log[0]
    assert isinstance(dealt, Dealt)
    standing = view.standing
    if len(standing.results) == dealt.round:  # The round has been scored.
        *earlier, scored = standing.results
        standing = replace(standing, results=tuple(earlier), order=scored.order)
    state = PublicState.as_dealt(view.rules, standing, dealt.counts, view.absent)
    state.phase, state.order = Phase.PLAY, dealt.order
    for index, event in enumerate(view.log):
        match event:
            case Gave(giver, receiver, count, cause) if cause is not Payment.EFFECT:
                state.add_cards(giver, -count)
                state.add_cards(receiver, count)
                continue
            case Gave(seat):
                move = Move(Kind.GIVE)
            case Played(seat, play):
                move = Move(Kind.PLAY, play.cards, declared=play.declared)
            case Discarded(seat, cards):
                move = Move(Kind.DISCARD, cards)
            case Passed(seat):
                move = PASS
            case _:
                continue
        if state.top is None:  # The log doesn't say who had the first lead.
            state.turn = seat
        state = result = Outcome(state.view(seat), move)
        yield index, result
