"""One round as it truly is, every hand included. Nothing outside the rules sees it."""

from collections.abc import Sequence
from copy import copy
from functools import cache

from .cards import Cards
from .combos import Combo
from .events import ClearCause, Cleared, Event, OutCause, RoundEnded, WentOut
from .options import Rules
from .scoring import Standing
from .view import Debt, Phase, Transfer, View

NOBODY: frozenset[int] = frozenset()

# Events can't change and are slow to make, so the commonest are made once.
_cleared = cache(Cleared)
_UNANSWERED = ClearCause.UNANSWERED  # for the same reason as `view.IN_PLAY`


@cache
def clockwise(seat: int, players: int) -> tuple[int, ...]:
    """The other seats, starting on the left of `seat`."""
    return tuple((seat + step) % players for step in range(1, players))


class Round:
    """The fields are those of `View`, which explains them, with every seat's cards."""

    def __init__(
        self, rules: Rules, standing: Standing, hands: Sequence[Cards], absent: Cards = ()
    ) -> None:
        self.rules = rules
        self.standing = standing
        self.phase = Phase.DEAL
        self.turn: int | None = None
        self.dealt = tuple(hands)
        self.hands = list(hands)
        self.counts = tuple(map(len, hands))
        self.deck = (rules.packs(len(hands)), rules.jokers)  # a decree may change the rules later
        self.absent = absent
        self.places: tuple[int | None, ...] = (None,) * len(hands)
        self.top: Combo | None = None
        self.owner: int | None = None
        self.streak = 0
        self.lock = ""
        self.revolution = False
        self.jacks = False
        self.waiting: tuple[int, ...] = ()
        self.passed = NOBODY
        self.opening = False
        self.debts: list[Debt] = []
        self.transfers: list[tuple[Transfer, ...]] = [()] * len(hands)
        self.log: tuple[Event, ...] = ()

    @classmethod
    def from_view(cls, view: View, hands: Sequence[Cards]) -> "Round":
        """The round in play as it would be if the seats held `hands`. It has no past."""
        state = cls(view.rules, view.standing, hands, view.absent)
        state.phase, state.turn, state.places = view.phase, view.turn, view.places
        state.top, state.owner, state.streak = view.top, view.owner, view.streak
        state.lock, state.revolution, state.jacks = view.lock, view.revolution, view.jacks
        state.waiting, state.passed, state.opening = view.waiting, view.passed, view.opening
        return state

    def copy(self) -> "Round":
        twin = copy(self)
        twin.hands, twin.debts = list(self.hands), list(self.debts)
        twin.transfers = list(self.transfers)
        return twin

    def view(self, seat: int | None) -> View:
        # In the order of View's fields. Calling View itself would take twice as long.
        fields = (
            self.rules,
            self.standing,
            self.phase,
            self.turn,
            self.counts,
            self.places,
            self.top,
            self.owner,
            self.streak,
            self.lock,
            self.revolution,
            self.jacks,
            self.waiting,
            self.passed,
            self.opening,
            self.debts[0] if self.debts else None,
            self.log,
            self.deck,
            self.absent,
            seat,
            () if seat is None else self.hands[seat],
            () if seat is None else self.dealt[seat],
            () if seat is None else self.transfers[seat],
        )
        return tuple.__new__(View, fields)

    def emit(self, event: Event) -> None:
        self.log += (event,)

    def set_hand(self, seat: int, cards: Cards) -> None:
        self.hands[seat] = cards
        counts = list(self.counts)
        counts[seat] = len(cards)
        self.counts = tuple(counts)

    def holders_after(self, seat: int) -> tuple[int, ...]:
        """The other seats that have cards, clockwise."""
        counts = self.counts
        others = clockwise(seat, len(counts))
        return tuple(filter(counts.__getitem__, others)) if 0 in counts else others

    def lead(self, seat: int) -> int:
        """Give the lead to `seat` or, if it is out, to the next seat with cards."""
        self.turn = seat if self.hands[seat] else self.holders_after(seat)[0]
        self.waiting = ()
        return self.turn

    def clear(self, cause: ClearCause) -> None:
        assert self.owner is not None
        self.emit(_cleared(cause, self.lead(self.owner)))
        self.top = self.owner = None
        self.streak = 0
        self.lock = ""
        self.jacks = False
        self.passed = NOBODY

    def await_answers(self, seats: tuple[int, ...]) -> None:
        """Give the turn to the first of `seats`. With nobody left to answer, the table clears."""
        if seats:
            self.waiting = seats
            self.turn = seats[0]
        else:
            self.clear(_UNANSWERED)

    def take_place(self, seat: int, cause: OutCause) -> None:
        """Whoever empties their hand fairly takes the best free place; anyone else, the worst."""
        free = [place for place, holder in enumerate(self.places) if holder is None]
        place = free[0] if cause is OutCause.EMPTIED else free[-1]
        self.places = (*self.places[:place], seat, *self.places[place + 1 :])
        self.emit(WentOut(seat, place, cause))

    def end_if_decided(self) -> None:
        """The round ends when one player has cards. That player takes the one place left."""
        if self.places.count(None) > 1:
            return
        last = next(seat for seat in range(len(self.hands)) if seat not in self.places)
        self.take_place(last, OutCause.LEFT_OVER)
        self.phase = Phase.DEAL
        self.turn = None
        self.waiting = ()
        self.emit(RoundEnded(tuple(seat for seat in self.places if seat is not None)))
