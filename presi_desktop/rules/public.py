"""The public fields of a view, in a form that can be changed, with the steps that change them."""

from collections.abc import Sequence
from functools import cache
from itertools import takewhile

from .cards import Cards
from .combos import Combo
from .events import ClearCause, Cleared, Event, Gave, OutCause, Payment, RoundEnded, WentOut
from .options import Rules
from .scoring import Standing
from .sentences import Sentence
from .view import PUBLIC_FIELDS, Asking, Debt, Pending, Phase, Transfer, View, seats_after

NOBODY: frozenset[int] = frozenset()

# Events can't change and are slow to make, so the commonest are made once.
_cleared = cache(Cleared)
_new = tuple.__new__


def is_forced(rules: Rules, cause: Payment) -> bool:
    """Whether the rules choose the cards of such a payment, so that it takes no move."""
    if cause is Payment.TRIBUTE:
        return rules.exchange != "asks"
    return cause is Payment.RETURN and rules.returns == "worst"


class PublicState:
    """`View` explains the fields. One that is added there and not here fails on first use."""

    __slots__ = PUBLIC_FIELDS

    rules: Rules
    standing: Standing
    phase: Phase
    turn: int | None
    counts: tuple[int, ...]
    places: tuple[int | None, ...]
    top: Combo | None
    owner: int | None
    streak: int
    lock: str
    revolution: bool
    jacks: bool
    waiting: tuple[int, ...]
    passed: frozenset[int]
    opening: bool
    debt: Debt | None
    log: tuple[Event, ...]
    deck: tuple[int, int]
    absent: Cards
    order: tuple[int, ...]
    later_debts: tuple[Debt, ...]
    pending: Pending | None
    bound: int | None
    lower: bool
    spent: tuple[tuple[Sentence, int], ...]
    asking: Asking | None

    def __init__(self, view: View) -> None:
        # Unpacked, since a loop over the names would take a quarter of a move's time.
        (
            self.rules, self.standing, self.phase, self.turn, self.counts, self.places,
            self.top, self.owner, self.streak, self.lock, self.revolution, self.jacks,
            self.waiting, self.passed, self.opening, self.debt, self.log, self.deck, self.absent,
            _, _, _, _,
            self.order, self.later_debts, self.pending, self.bound, self.lower, self.spent,
            self.asking,
        ) = view  # fmt: skip

    @classmethod
    def as_dealt(
        cls, rules: Rules, standing: Standing, counts: Sequence[int], absent: Cards = ()
    ) -> "PublicState":
        """A round in which nothing has happened yet."""
        view = View(
            rules=rules,
            standing=standing,
            phase=Phase.DEAL,
            turn=None,
            counts=tuple(counts),
            places=(None,) * len(counts),
            top=None,
            owner=None,
            streak=0,
            lock="",
            revolution=False,
            jacks=False,
            waiting=(),
            passed=NOBODY,
            opening=False,
            debt=None,
            log=(),
            deck=(rules.packs(len(counts)), rules.jokers),  # A decree may change the rules later.
            absent=absent,
            seat=None,
            hand=(),
            dealt=(),
            transfers=(),
        )
        return cls(view)

    @property
    def reversed(self) -> bool:
        return self.revolution != self.jacks

    @property
    def first_dealt(self) -> int:
        """The seat that got the first card."""
        return len(self.standing.results) % len(self.counts)

    def view(
        self,
        seat: int | None,
        hand: Cards = (),
        dealt: Cards = (),
        transfers: tuple[Transfer, ...] = (),
    ) -> View:
        # Spelled out for the same reason. Calling View itself would take twice as long.
        fields = (
            self.rules, self.standing, self.phase, self.turn, self.counts, self.places,
            self.top, self.owner, self.streak, self.lock, self.revolution, self.jacks,
            self.waiting, self.passed, self.opening, self.debt, self.log, self.deck, self.absent,
            seat, hand, dealt, transfers,
            self.order, self.later_debts, self.pending, self.bound, self.lower, self.spent,
            self.asking,
        )  # fmt: skip
        return _new(View, fields)

    def emit(self, event: Event) -> None:
        self.log += (event,)

    def add_cards(self, seat: int, count: int) -> None:
        counts = list(self.counts)
        counts[seat] += count
        self.counts = tuple(counts)

    def hand_over(self, debt: Debt) -> None:
        """Count the cards of a gift as moved."""
        giver, receiver = debt.giver, debt.receiver
        assert receiver is not None
        gifts = [(gift.giver, gift.receiver) for gift in self.log if isinstance(gift, Gave)]
        self.add_cards(giver, -debt.count)
        self.add_cards(receiver, debt.count)
        self.emit(Gave(giver, receiver, debt.count, debt.cause, gifts.count((giver, receiver))))

    def holders_after(self, seat: int) -> tuple[int, ...]:
        """The other seats that have cards, in turn order."""
        counts = self.counts
        others = seats_after(seat, self.order, len(counts))
        return tuple(filter(counts.__getitem__, others)) if 0 in counts else others

    def lead(self, seat: int) -> int:
        """Give the lead to `seat` or, if it is out, to the next seat with cards."""
        self.turn = seat if self.counts[seat] else self.holders_after(seat)[0]
        self.waiting = ()
        return self.turn

    def clear(self, cause: ClearCause) -> None:
        assert self.owner is not None
        self.log += (_cleared(cause, self.lead(self.owner)),)
        self.top = self.owner = self.bound = None
        self.streak = 0
        self.lock = ""
        self.jacks = self.lower = False
        self.spent = ()
        self.passed = NOBODY

    def continue_exchange(self, debts: Sequence[Debt]) -> tuple[Debt, ...]:
        """Go on to the first of `debts` that takes a move. With none, the first trick begins.

        Returns those before it, which leave no choice. They are counted as paid, and it is for the
        referee to move their cards.
        """
        forced = tuple(takewhile(lambda debt: is_forced(self.rules, debt.cause), debts))
        for debt in forced:
            self.hand_over(debt)
        due, *later = debts[len(forced) :] or (None,)
        self.debt, self.asking, self.later_debts = None, None, tuple(filter(None, later))
        self.phase = Phase.PLAY if due is None else Phase.EXCHANGE
        if due is None:
            self.lead(self._first_leader())
        elif due.cause is Payment.TRIBUTE:
            self.asking, self.turn = Asking(due.giver, due.count), due.receiver
        else:
            self.debt, self.turn = due, due.giver
        return forced

    def _first_leader(self) -> int:
        """Who holds an opening card is not public, so the referee looks for that afterwards."""
        places = self.standing.last_places
        match self.rules.later_lead:
            case "president":
                return places[0]
            case "scumbag":
                return places[-1]
            case "after_scumbag":
                return self.holders_after(places[-1])[0]
        return self.first_dealt

    def take_place(self, seat: int, cause: OutCause) -> None:
        """Whoever empties their hand fairly takes the best free place; anyone else, the worst."""
        free = [place for place, holder in enumerate(self.places) if holder is None]
        place = free[0] if cause is OutCause.EMPTIED else free[-1]
        self.places = (*self.places[:place], seat, *self.places[place + 1 :])
        self.emit(WentOut(seat, place, cause))

    def end_early(self, loser: int) -> None:
        """`loser` takes the worst free place, and the others follow by how few cards they hold."""
        left = [seat for seat in range(len(self.counts)) if seat not in self.places]
        for seat in sorted(left, key=lambda seat: (seat != loser, -self.counts[seat]))[:-1]:
            self.take_place(seat, OutCause.LEFT_OVER)
        self.debt, self.later_debts, self.pending, self.bound = None, (), None, None
        self.asking = None
        self.end_if_decided()

    def end_if_decided(self) -> None:
        """The round ends when one player has cards. That player takes the one place left."""
        if self.places.count(None) > 1:
            return
        last = next(seat for seat in range(len(self.counts)) if seat not in self.places)
        self.take_place(last, OutCause.LEFT_OVER)
        self.phase = Phase.DEAL
        self.turn = None
        self.waiting = ()
        self.emit(RoundEnded(tuple(seat for seat in self.places if seat is not None)))
