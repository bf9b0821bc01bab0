"""What follows a play: small effects, each reading its own option.

A play is judged, and its clearing decided, in the order that held before it, so the effects ask
the view from before the play. Runs trigger no clear, skip or reversal of their own.
"""

from .cards import JACK, JOKER, TWO
from .combos import Combo
from .events import ClearCause, Reversed, SuitsLocked
from .legal import FOUR, completes_four, trumps_joker, twos_clear
from .state import Round, clockwise
from .view import View

EIGHT = 8


def streak_after(before: View, play: Combo) -> int:
    """How many cards of one rank lie in a row once `play` is down."""
    if play.is_run:
        return 0
    top = before.top
    return play.size + (before.streak if top is not None and top.rank == play.rank else 0)


def clear_cause(before: View, play: Combo) -> ClearCause | None:
    """Why `play` clears the table at once, if it does."""
    rules = before.rules
    if not play.is_run:
        if play.rank == TWO and twos_clear(before):
            return ClearCause.TWOS
        if rules.eight_clears and play.rank == EIGHT:
            return ClearCause.EIGHTS
        if rules.four_clears and streak_after(before, play) >= FOUR:
            return ClearCause.FOUR_IN_A_ROW
        if rules.complete_four and completes_four(before, play.cards):
            return ClearCause.FOUR_IN_A_ROW
        if rules.spade_three and trumps_joker(before, play.cards):
            return ClearCause.SPADE_THREE
    if rules.going_out_clears and play.size == len(before.hand):
        return ClearCause.GOING_OUT
    return None


def skips(before: View, play: Combo) -> bool:
    """Whether `play` costs the next player their turn, provided that it doesn't clear."""
    top = before.top
    return (
        top is not None
        and play.ranks == top.ranks
        and not play.is_run
        and before.rules.equal_rank == "skips"
    )


def answerers(before: View) -> list[int]:
    """Who is due a turn to answer a play by this view's seat, in order, before any skip."""
    assert before.seat is not None
    counts, passing = before.counts, before.rules.passing
    seats = [seat for seat in clockwise(before.seat, len(counts)) if counts[seat]]
    if passing == "free" or before.top is None:
        return seats
    if passing == "one_lap":
        return [seat for seat in seats if seat in before.waiting]
    return [seat for seat in seats if seat not in before.passed]


def starts_revolution(before: View, play: Combo) -> bool:
    return before.rules.revolution and not play.is_run and play.size >= FOUR


def turns_jacks(before: View, play: Combo) -> bool:
    return before.rules.jack_reverses and not play.is_run and play.rank == JACK


def locked_suits(before: View, play: Combo) -> str:
    """The suits that `play` newly locks, or the empty string."""
    top = before.top
    if not before.rules.suit_lock or before.lock or top is None:
        return ""
    if any(card.rank == JOKER for card in top.cards + play.cards):
        return ""
    suits = sorted(card.suit for card in play.cards)
    return "".join(suits) if suits == sorted(card.suit for card in top.cards) else ""


def apply_twists(state: Round, before: View, play: Combo, clears: bool) -> None:
    """Reverse the order and lock suits as `play` demands. Only a revolution outlasts a clear."""
    if starts_revolution(before, play):
        state.revolution = not state.revolution
        state.emit(Reversed(True, state.revolution != (state.jacks and not clears)))
    if clears:
        return
    if turns_jacks(before, play):
        state.jacks = not state.jacks
        state.emit(Reversed(False, state.revolution != state.jacks))
    if suits := locked_suits(before, play):
        state.lock = suits
        state.emit(SuitsLocked(suits))
