"""How a round begins, and how each move changes it. Moves here are trusted to be legal.

After a play that does not clear, every other player with cards gets a turn to answer it,
clockwise. When nobody is left to answer, the table clears and whoever played last leads.
"""

from functools import cache

from .cards import THREE_OF_CLUBS, TWO, Cards, without
from .combos import read
from .effects import apply_twists, clear_cause, skips, streak_after
from .events import Dealt, Discarded, OutCause, Passed, Played, Skipped
from .exchange import begin_exchange, give
from .moves import PASSING, PLAYING, Kind, Move
from .state import NOBODY, Round
from .view import Phase, View

# Events can't change and are slow to make, so the commonest are made once.
_passed = cache(Passed)
_skipped = cache(Skipped)


def begin(state: Round) -> None:
    played = len(state.standing.results)
    state.emit(Dealt(played + 1, played % len(state.hands), state.counts))
    if played:
        begin_exchange(state)
        return
    holders = [seat for seat, hand in enumerate(state.hands) if THREE_OF_CLUBS in hand]
    state.phase = Phase.PLAY
    state.opening = bool(holders) and state.rules.opening != "leads"
    state.lead(holders[0] if holders else 0)


def advance(state: Round, before: View, move: Move) -> None:
    """Make `move` for the seat whose view is `before`."""
    seat = before.seat
    assert seat is not None
    if move.kind is PASSING:
        state.emit(_passed(seat))
        state.passed |= {seat}
        state.await_answers(state.waiting[1:])
    elif move.kind is PLAYING:
        _play(state, before, seat, move.cards)
    elif move.kind is Kind.DISCARD:
        _discard(state, seat, move.cards)
    else:
        give(state, move.cards)


def _play(state: Round, before: View, seat: int, cards: Cards) -> None:
    rules = state.rules
    play = read(cards, rules)
    assert play is not None
    state.set_hand(seat, without(before.hand, cards))
    state.emit(Played(seat, play, seat != before.turn))
    state.top, state.owner, state.opening = play, seat, False
    state.streak = streak_after(before, play)
    clears = clear_cause(before, play)
    if rules.revolution or rules.jack_reverses or rules.suit_lock:
        apply_twists(state, before, play, clears is not None)
    if not state.hands[seat]:
        _go_out(state, seat, cards)
        if state.phase is not Phase.PLAY:
            return
    if clears:
        state.clear(clears)
        return
    answerers = state.holders_after(seat)
    if rules.passing == "free":
        state.passed = NOBODY
    else:
        answerers = _still_in(before, answerers)
    if answerers and skips(before, play):
        state.emit(_skipped(answerers[0], seat))
        answerers = answerers[1:]
    state.await_answers(answerers)


def _still_in(before: View, others: tuple[int, ...]) -> tuple[int, ...]:
    """Those of `others` who may answer, where passing isn't free."""
    if before.rules.passing == "one_lap" and before.top is not None:
        return tuple(other for other in others if other in before.waiting)
    return tuple(other for other in others if other not in before.passed)


def _discard(state: Round, seat: int, cards: Cards) -> None:
    state.set_hand(seat, without(state.hands[seat], cards))
    state.emit(Discarded(seat, cards))
    if state.hands[seat]:
        return
    _go_out(state, seat, cards)
    if state.turn is None:
        return
    if state.top is None:
        state.lead(state.turn)
    else:
        state.await_answers(tuple(other for other in state.waiting if state.hands[other]))


def _go_out(state: Round, seat: int, last_cards: Cards) -> None:
    rules, results = state.rules, state.standing.results
    foul = rules.last_two_loses and any(card.rank == TWO for card in last_cards)
    state.take_place(seat, OutCause.LAST_TWO if foul else OutCause.EMPTIED)
    if rules.president_falls and results and state.places[0] == seat:
        president = results[-1].places[0]
        if state.hands[president] and state.places.count(None) > 1:
            state.set_hand(president, ())
            state.take_place(president, OutCause.FELL)
    state.end_if_decided()
