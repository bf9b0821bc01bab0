"""All that follows a move in public. The referee applies it, and everybody else asks it.

After a play that does not clear, every other player with cards gets a turn to answer it, in turn
order. When nobody is left to answer, the table clears and whoever played last leads.
"""

from dataclasses import replace
from functools import cache, lru_cache
from typing import assert_never

from . import effects
from .cards import Cards, without
from .combos import Combo, read
from .decrees import read_decree
from .events import (
    Bound,
    ClearCause,
    Decreed,
    Discarded,
    Event,
    OutCause,
    Passed,
    Payment,
    Played,
    Reversed,
    Skipped,
    SuitsLocked,
    TurnOrderReversed,
)
from .legal import check
from .listing import legal_moves
from .moves import PASSING, PLAYING, Kind, Move
from .public import NOBODY, PublicState
from .view import Debt, Pending, Phase, Transfer, View

# Events can't change and are slow to make, so the commonest are made once.
_passed = cache(Passed)
_skipped = cache(Skipped)
_UNANSWERED = ClearCause.UNANSWERED  # for the same reason as `view.IN_PLAY`


@cache
def _with_seat(seats: frozenset[int], seat: int) -> frozenset[int]:
    return seats | {seat}


@lru_cache(maxsize=4096)
def _played(seat: int, cards: Cards, ranks: tuple[int, ...], run: bool, jumped: bool) -> Played:
    return Played(seat, Combo(cards, ranks, run), jumped)


def outcome(view: View, move: Move) -> "Outcome":
    """What would follow if the seat that has this view made `move`. Raises IllegalMove."""
    check(view, move)
    return Outcome(view, move)


class Outcome(PublicState):
    """The public state after a move, with a summary of what happened.

    The constructor trusts the move to be legal, and needs no hand in the view. `turn` is None once
    the round has ended. Scores and a decree's change to the rules are left to `Match`, and so is
    finding who holds the opening card once an exchange ends, which is not public.
    """

    __slots__ = (
        "answerers", "before", "binds", "clear_cause", "clears", "fallen", "foul", "move", "play",
        "skipped", "to_skip",
    )  # fmt: skip

    def __init__(self, before: View, move: Move) -> None:
        PublicState.__init__(self, before)
        self.advance(before, move)

    def advance(self, before: View, move: Move) -> None:
        """Become the outcome of the next move. `before` must be a view of this state."""
        self.before, self.move = before, move
        self.play: Combo | None = None  # what the cards amount to, if the move is a play
        self.clears = False
        self.skipped: tuple[int, ...] = ()
        self.foul = False
        self.fallen: int | None = None  # a President who falls, and loses their cards
        # What a play sets off. Unlike the fields above, these hold even if the round ends first,
        # or if they wait for cards that are owed.
        self.clear_cause: ClearCause | None = None  # None if only passes or skips would clear it
        self.to_skip: tuple[int, ...] = ()
        self.binds = False
        self.answerers: tuple[int, ...] = ()  # who then has a turn to answer it, in order
        seat = before.seat
        assert seat is not None
        if move.kind is PASSING:
            self.log += (_passed(seat),)
            if self.bound is None:
                self.passed = _with_seat(self.passed, seat)
            self.bound = None
            self._await_answers(self.waiting[1:], seat != self.owner)
        elif move.kind is PLAYING:
            self._play(seat, move.cards)
        elif self.debt is not None:
            self._pay(self.debt, move.cards)
        elif move.kind is Kind.DISCARD:
            self._discard(seat, move.cards)
        else:
            self.phase, self.turn = Phase.DEAL, None
            self.emit(Decreed(seat, read_decree(move.text, self.rules)))

    @property
    def events(self) -> tuple[Event, ...]:
        return self.log[len(self.before.log) :]

    @property
    def transfer(self) -> Transfer | None:
        """The gift, if the move is one."""
        debt = self.before.debt
        if debt is None or debt.receiver is None:
            return None
        return Transfer(debt.giver, debt.receiver, self.move.cards, debt.cause)

    @property
    def after(self) -> View:
        """The mover's view once the move is made."""
        before, transfer = self.before, self.transfer
        transfers = before.transfers if transfer is None else (*before.transfers, transfer)
        return self.view(
            before.seat, without(before.hand, self.move.cards), before.dealt, transfers
        )

    def _play(self, seat: int, cards: Cards) -> None:
        before = self.before
        self.play = play = read(cards, self.rules)
        assert play is not None
        counts = list(self.counts)
        counts[seat] -= play.size
        self.counts = tuple(counts)
        self.log += (_played(seat, play.cards, play.ranks, play.is_run, seat != self.turn),)
        self.top, self.owner, self.opening, self.bound = play, seat, False, None
        self.streak = effects.streak_after(before, play)
        skips = 0
        for result in effects.results_of(before, play):
            skips = max(skips, self._apply(result, seat, play))
        due = self._due_to_answer(seat)
        if self.clear_cause is None:
            self.to_skip, self.answerers = (due[:skips], due[skips:]) if skips else ((), due)
        if not counts[seat]:
            self.later_debts = ()
            if self._go_out(seat, effects.way_out(before, cards, play)):
                return
            due = self._with_cards(due)
        if self.later_debts:
            self.waiting, self.pending = due, Pending(self.clear_cause, skips, self.binds)
            self._ask_for_debt(seat)
        elif due and not (skips or self.binds or self.clear_cause):  # the usual case, for speed
            self.waiting, self.turn = due, due[0]
        else:
            self._finish_play(seat, self.clear_cause, skips, self.binds, due)

    def _apply(self, result: effects.Result, seat: int, play: Combo) -> int:
        """Returns how many players it skips. A clear comes first, and cuts some others short."""
        clearing = self.clear_cause is not None
        match result:
            case effects.Clear(cause):
                self.clear_cause = self.clear_cause or cause
            case effects.Skip(for_each_card):
                return play.size if for_each_card else 1
            case effects.Bind():
                self.binds = True
            case effects.Revolution():
                self.revolution = not self.revolution
                self.emit(Reversed(True, self.revolution != (self.jacks and not clearing)))
            case effects.ReverseForTrick():
                if not clearing:
                    self.jacks = not self.jacks
                    self.emit(Reversed(False, self.reversed))
            case effects.LockSuits():
                if not clearing:
                    self.lock = effects.suits_of(play)
                    self.emit(SuitsLocked(self.lock))
            case effects.ReverseTurns():
                clockwise = tuple(range(len(self.counts)))
                order = (self.order or clockwise)[::-1]
                self.order = () if order == clockwise else order
                self.emit(TurnOrderReversed(self.order))
            case effects.GiveCards():
                # The receiver is named when the debt is due, after any change of the turn order.
                self.later_debts += (Debt(seat, seat, play.size, Payment.EFFECT),)
            case effects.DiscardCards():
                self.later_debts += (Debt(seat, None, play.size, Payment.EFFECT),)
            case _:
                assert_never(result)
        return 0

    def _due_to_answer(self, seat: int) -> tuple[int, ...]:
        """Who may answer a play by `seat`, before any skip. Where passing is free, anybody."""
        others, passing = self.holders_after(seat), self.rules.passing
        if passing == "free":
            self.passed = NOBODY
            return others
        if passing == "one_lap" and self.before.top is not None:
            return tuple(other for other in others if other in self.before.waiting)
        return tuple(other for other in others if other not in self.passed)

    def _finish_play(
        self,
        seat: int,
        clear_cause: ClearCause | None,
        skips: int,
        binds: bool,
        due: tuple[int, ...],
    ) -> None:
        if clear_cause is not None:
            self.clear(clear_cause)
            self.clears = True
            return
        if skips:
            self.skipped, due = due[:skips], due[skips:]
            for other in self.skipped:
                self.emit(_skipped(other, seat))
        if binds and due:
            self.bound = due[0]
            self.emit(Bound(due[0]))
        self._await_answers(due)

    def _await_answers(self, seats: tuple[int, ...], may_play_on: bool = True) -> None:
        """Give the turn to the first of `seats`. With nobody left to answer, the table clears."""
        if seats:
            self.waiting, self.turn = seats, seats[0]
            return
        rules, owner = self.rules, self.owner
        assert owner is not None
        if rules.play_on and may_play_on and self.counts[owner] and rules.passing != "one_lap":
            self.waiting, self.turn = (owner,), owner
        else:
            self.clear(_UNANSWERED)
            self.clears = True

    def _ask_for_debt(self, seat: int) -> None:
        """A hand with too few cards pays what it has."""
        debt, self.later_debts = self.later_debts[0], self.later_debts[1:]
        receiver = None if debt.receiver is None else self.holders_after(seat)[0]
        self.debt = replace(debt, receiver=receiver, count=min(debt.count, self.counts[seat]))
        self.turn = seat

    def _pay(self, debt: Debt, cards: Cards) -> None:
        seat, pending = debt.giver, self.pending
        if debt.receiver is None:
            self.add_cards(seat, -debt.count)
            self.emit(Discarded(seat, cards))
        else:
            self.hand_over(debt)
        if pending is None:
            self.continue_exchange(self.later_debts)
        elif self.later_debts and self.counts[seat]:
            self._ask_for_debt(seat)
        else:
            self.debt, self.later_debts, self.pending = None, (), None
            if self.counts[seat] or not self._go_out(seat, OutCause.EMPTIED):
                self._finish_play(seat, *pending, self._with_cards(self.waiting))

    def _discard(self, seat: int, cards: Cards) -> None:
        self.add_cards(seat, -len(cards))
        self.emit(Discarded(seat, cards))
        if self.counts[seat] or self._go_out(seat, effects.way_out(self.before, cards, None)):
            return
        assert self.turn is not None
        if not self.counts[self.turn]:  # The next player owes no opening card, and is not bound.
            self.opening, self.bound = False, None
        if self.top is None:
            self.lead(self.turn)
        else:
            self._await_answers(self._with_cards(self.waiting))

    def _go_out(self, seat: int, cause: OutCause) -> bool:
        """Returns whether that ends the round."""
        self.foul, president = cause is not OutCause.EMPTIED, effects.president_at_risk(self.before)
        self.take_place(seat, cause)
        overtaken = president is not None and self.places[0] == seat and self.counts[president]
        if president is not None and overtaken and self.places.count(None) > 1:
            self.fallen = president
            self.add_cards(president, -self.counts[president])
            self.take_place(president, OutCause.FELL)
        self.end_if_decided()
        return self.turn is None

    def _with_cards(self, seats: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(seat for seat in seats if self.counts[seat])


def as_leader(view: View) -> View:
    """The view as it would be if its seat had the lead, on a clear table."""
    return view._replace(
        phase=Phase.PLAY, turn=view.seat, top=None, owner=None, streak=0, lock="", jacks=False,
        waiting=(), passed=NOBODY, opening=False, debt=None, bound=None,
    )  # fmt: skip


def can_finish_fairly(view: View) -> bool:
    """Whether any of the hand's plays could be its last without a foul, in the round's order."""
    lead = as_leader(view)
    for move in legal_moves(lead):
        play = read(move.cards, view.rules) if move.kind is PLAYING else None
        if effects.way_out(lead, move.cards, play) is OutCause.EMPTIED:
            return True
    return False
