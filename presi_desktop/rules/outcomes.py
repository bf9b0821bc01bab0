"""All that follows a move in public. The referee applies it, and everybody else asks it.

After a play that does not clear, every other player with cards gets a turn to answer it, in turn
order. When nobody is left to answer, the table clears and whoever played last leads.
"""

from dataclasses import replace
from functools import cache, lru_cache

from .cards import RANK_NAMED, Cards, without
from .combos import Combo, read
from .decrees import read_decree
from .effects import (
    NO_EFFECTS,
    Effects,
    effects_of,
    locks_suits,
    president_at_risk,
    streak_after,
    suits_of,
    way_out,
)
from .events import (
    Asked,
    Bound,
    ClearCause,
    Decreed,
    Discarded,
    Event,
    LockBroken,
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
from .plays import follows_suits
from .public import NOBODY, PublicState
from .sentences import Effect
from .view import Asking, Debt, Pending, Phase, Transfer, View

# Events can't change and are slow to make, so the commonest are made once.
_passed = cache(Passed)
_skipped = cache(Skipped)
# Plain names, for the same reason as `view.IN_PLAY`.
_UNANSWERED = ClearCause.UNANSWERED
_TRANSPARENT, _LOWER, _REVOLUTION, _REVERSE = map(
    Effect, ("transparent", "lower", "revolution", "reverse")
)
_TURN, _GIVE, _DROP = map(Effect, ("turn", "give", "drop"))
_BIND, _SKIP, _SKIP_EACH = map(Effect, ("bind", "skip", "skip_each"))


@cache
def _with_seat(seats: frozenset[int], seat: int) -> frozenset[int]:
    return seats | {seat}


@lru_cache(maxsize=8192)
def _played(
    seat: int,
    cards: Cards,
    ranks: tuple[int, ...],
    run: bool,
    jumped: bool,
    found: Effects,
    faces: Cards = (),
) -> Played:
    transparent, lower = (
        _TRANSPARENT in found.every,
        _LOWER in found.every and not found.clear_cause,
    )
    return Played(seat, Combo(cards, ranks, run, faces), jumped, transparent, lower, found.own)


def outcome(view: View, move: Move) -> "Outcome":
    """What would follow if the seat that has this view made `move`. Raises IllegalMove."""
    check(view, move)
    return Outcome(view, move)


class Outcome(PublicState):
    """The public state after a move, with a summary of what happened.

    The constructor trusts the move to be legal, and needs no hand in the view. `turn` is None once
    the round has ended. Scores and a decree's change to the rules are left to `Match`, and so is
    finding who holds the opening card once an exchange ends, which is not public.
    A question in the exchange gets its card, unless the referee says that it is `refused`.
    """

    __slots__ = (
        "answerers", "before", "binds", "clear_cause", "clears", "fallen", "forced",
        "foul", "move", "play", "skipped", "to_skip",
    )  # fmt: skip

    def __init__(self, before: View, move: Move, refused: bool = False) -> None:
        PublicState.__init__(self, before)
        self.forced: tuple[Debt, ...] = ()  # after a move of the exchange, payments that take none
        self.advance(before, move, refused)

    def advance(self, before: View, move: Move, refused: bool = False) -> None:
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
            self._play(seat, move)
        elif self.debt is not None:
            self._pay(self.debt, move.cards)
        elif self.asking is not None:
            self._ask(seat, self.asking, RANK_NAMED[move.text], not refused)
        elif move.kind is Kind.DISCARD:
            self._discard(seat, move.cards)
        else:
            self.phase, self.turn = Phase.DEAL, None
            self.emit(Decreed(seat, read_decree(move.text, self.rules)))

    @property
    def events(self) -> tuple[Event, ...]:
        return self.log[len(self.before.log) :]

    @property
    def effects(self) -> frozenset[Effect]:
        """What the rules make of the move, if it is a play."""
        return (effects_of(self.before, self.play) if self.play else NO_EFFECTS).every

    @property
    def to_beat(self) -> tuple[Combo, bool]:
        """After a play, and before any clear: the play to answer, and whether by a weaker rank."""
        before, played = self.before, self.log[len(self.before.log)]
        assert isinstance(played, Played)
        if played.transparent and before.top is not None:
            return before.top, before.lower
        return played.combo, played.lower

    @property
    def transfer(self) -> Transfer | None:
        """The gift, if the move is one."""
        debt = self.before.debt
        if debt is None or debt.receiver is None:
            return None
        return Transfer(debt.giver, debt.receiver, self.move.cards, debt.cause)

    @property
    def after(self) -> View:
        """The mover's view once the move is made, without any cards that it then receives."""
        before, transfer = self.before, self.transfer
        transfers = before.transfers if transfer is None else (*before.transfers, transfer)
        return self.view(
            before.seat, without(before.hand, self.move.cards), before.dealt, transfers
        )

    def _play(self, seat: int, move: Move) -> None:
        before, cards = self.before, move.cards
        self.play = play = read(cards, self.rules, move.declared)
        assert play is not None
        counts = list(self.counts)
        counts[seat] -= play.size
        self.counts = tuple(counts)
        self.owner, self.opening, self.bound = seat, False, None
        found = effects_of(before, play)
        jumped, faces = seat != self.turn, move.declared and play.faces
        played = _played(seat, play.cards, play.ranks, play.is_run, jumped, found, faces)
        self.log += (played,)
        if not played.transparent:
            self.top, self.streak, self.lower = (
                play,
                streak_after(before, play),
                played.lower,
            )
        if found is NO_EFFECTS:  # the usual case, for speed
            self.spent, skips = (), 0
            if self.rules.suit_lock:
                self._lock_suits(play)
        else:
            skips = self._take_effect(found, seat, play)
        due = self._due_to_answer(seat)
        if self.clear_cause is None:
            self.to_skip, self.answerers = (due[:skips], due[skips:]) if skips else ((), due)
        if not counts[seat]:
            self.later_debts = ()
            if self._go_out(seat, way_out(before, cards, play)):
                return
            due = self._with_cards(due)
        if self.later_debts:
            self.waiting, self.pending = due, Pending(self.clear_cause, skips, self.binds)
            self._ask_for_debt(seat)
        elif due and not (skips or self.binds or self.clear_cause):  # the usual case, for speed
            self.waiting, self.turn = due, due[0]
        else:
            self._finish_play(seat, self.clear_cause, skips, self.binds, due)

    def _take_effect(self, found: Effects, seat: int, play: Combo) -> int:
        """Returns how many players are to be skipped."""
        every = found.every
        self.clear_cause, allowing = found.clear_cause, found.allowing
        self.spent = tuple([(each, play.size) for each in allowing]) if allowing else ()
        if _REVOLUTION in every or _REVERSE in every:
            self._reverse(every)
        if self.rules.suit_lock and _TRANSPARENT not in every and self.clear_cause is None:
            self._lock_suits(play)
        return self._hinder(every, seat, play.size)

    def _reverse(self, every: frozenset[Effect]) -> None:
        """A reversal that would last only until the table clears is left out if the play clears."""
        clearing = self.clear_cause is not None
        if _REVOLUTION in every:
            self.revolution = not self.revolution
            self.emit(Reversed(True, self.revolution != (self.jacks and not clearing)))
        if _REVERSE in every and not clearing:
            self.jacks = not self.jacks
            self.emit(Reversed(False, self.reversed))

    def _lock_suits(self, play: Combo) -> None:
        if not self.lock:
            if locks_suits(self.before, play):
                self.lock = suits_of(play)
                self.emit(SuitsLocked(self.lock))
        elif not follows_suits(self.lock, play.faces):
            self.lock = ""
            self.emit(LockBroken())

    def _hinder(self, every: frozenset[Effect], seat: int, size: int) -> int:
        """Carry out the effects on turns and hands. Returns how many players are to be skipped."""
        if _TURN in every:
            clockwise = tuple(range(len(self.counts)))
            order = (self.order or clockwise)[::-1]
            self.order = () if order == clockwise else order
            self.emit(TurnOrderReversed(self.order))
        if _GIVE in every:
            # The receiver is named when the debt is due, after any change of the turn order.
            self.later_debts += (Debt(seat, seat, size, Payment.EFFECT),)
        if _DROP in every:
            self.later_debts += (Debt(seat, None, size, Payment.EFFECT),)
        self.binds = _BIND in every
        return size if _SKIP_EACH in every else int(_SKIP in every)

    def _ask(self, seat: int, asking: Asking, rank: int, had: bool) -> None:
        payer, count, missed = asking
        self.emit(Asked(seat, payer, rank, had))
        if not had:
            self.asking = Asking(payer, count, (*missed, rank))
            return
        self.hand_over(Debt(payer, seat, 1, Payment.TRIBUTE))
        self.asking = Asking(payer, count - 1, missed)
        if count == 1:
            self.forced = self.continue_exchange(self.later_debts)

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
            self.forced = self.continue_exchange(self.later_debts)
        elif self.later_debts and self.counts[seat]:
            self._ask_for_debt(seat)
        else:
            self.debt, self.later_debts, self.pending = None, (), None
            if self.counts[seat] or not self._go_out(seat, OutCause.EMPTIED):
                self._finish_play(seat, *pending, self._with_cards(self.waiting))

    def _discard(self, seat: int, cards: Cards) -> None:
        self.add_cards(seat, -len(cards))
        self.emit(Discarded(seat, cards))
        if self.counts[seat] or self._go_out(seat, way_out(self.before, cards, None)):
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
        self.foul, president = cause is not OutCause.EMPTIED, president_at_risk(self.before)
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
        waiting=(), passed=NOBODY, opening=False, debt=None, bound=None, lower=False, spent=(),
        asking=None,
    )  # fmt: skip


def can_finish_fairly(view: View) -> bool:
    """Whether any of the hand's plays could be its last without a foul, in the round's order."""
    lead = as_leader(view)
    for move in legal_moves(lead):
        play = read(move.cards, view.rules, move.declared) if move.kind is PLAYING else None
        last = lead._replace(counts=(len(move.cards),) * view.players)
        if way_out(last, move.cards, play) is OutCause.EMPTIED:
            return True
    return False
