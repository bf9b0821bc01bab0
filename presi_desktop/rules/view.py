"""What one seat knows: the public facts and its own cards, with no path to anything else."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import islice
from operator import itemgetter
from typing import Final, NamedTuple

from .cards import Cards, deck, without
from .combos import Combo
from .events import ClearCause, Discarded, Event, Payment, Played
from .moves import Kind, Move
from .options import Rules
from .scoring import Standing, Title, titles
from .sentences import Sentence


class Phase(StrEnum):
    DEAL = "deal"  # a deal is due
    EXCHANGE = "exchange"
    PLAY = "play"
    DECREE = "decree"
    OVER = "over"


# Python 3.11 is slow to look up an enum's member, so those that every move needs have plain names.
IN_PLAY: Final = Phase.PLAY


@dataclass(frozen=True, slots=True)
class Debt:
    """Cards that a seat must choose and part with: in the exchange, or after a play of its own."""

    giver: int
    receiver: int | None  # None if they are to be discarded
    count: int
    cause: Payment

    def paid_with(self, cards: Cards) -> Move:
        return Move(Kind.DISCARD if self.receiver is None else Kind.GIVE, cards)


@dataclass(frozen=True, slots=True)
class Transfer:
    """Cards that one seat gave to another. Only those two see it."""

    giver: int
    receiver: int
    cards: Cards
    cause: Payment


class Asking(NamedTuple):
    """A payment of the exchange that its receiver, who is on turn, is asking for rank by rank."""

    payer: int
    left: int  # cards still to get
    missed: tuple[int, ...] = ()  # the ranks that the payer turned out not to have


class Pending(NamedTuple):
    """What a play has yet to do, once its player has paid the cards that it made them owe."""

    clear_cause: ClearCause | None
    skips: int
    binds: bool = False


class View(NamedTuple):
    """One seat's knowledge, and the one description of the public state.

    Every field is public but those in `PRIVATE_FIELDS`. The referee's state and `position_key` are
    made from this list. It is a named tuple because one is made for every move.
    """

    rules: Rules
    standing: Standing
    phase: Phase
    turn: int | None
    counts: tuple[int, ...]  # cards held, by seat
    places: tuple[int | None, ...]  # seats, best place first
    top: Combo | None  # the play to beat
    owner: int | None  # who played last; after a transparent play, not who played `top`
    streak: int  # how many cards of its rank lie in a row
    lock: str  # the suits that must be followed
    revolution: bool
    jacks: bool  # jacks have reversed this trick
    waiting: tuple[int, ...]  # who may still answer, in order; the first is on turn
    passed: frozenset[int]
    opening: bool  # the leader owes the opening card
    debt: Debt | None
    log: tuple[Event, ...]  # this round so far
    deck: tuple[int, int]  # the packs that were dealt, and the jokers in each
    absent: Cards  # known to be out of play: ranks that the deck lacks, and cards not dealt
    seat: int | None  # None for an onlooker, who has none of the next three
    hand: Cards
    dealt: Cards
    transfers: tuple[Transfer, ...]
    order: tuple[int, ...] = ()  # the seats in turn order; empty while that is clockwise
    later_debts: tuple[Debt, ...] = ()  # those that follow `debt`
    pending: Pending | None = None
    bound: int | None = None  # the seat that must match the pile or miss its turn
    lower: bool = False  # `top` must be followed by a weaker rank
    # The sentences that let cards go on anything or on any rank and applied to the latest play,
    # each with that play's size. They don't help a play that is no larger.
    spent: tuple[tuple[Sentence, int], ...] = ()
    asking: Asking | None = None

    @property
    def players(self) -> int:
        return len(self.counts)

    @property
    def reversed(self) -> bool:
        return self.revolution != self.jacks

    @property
    def unseen(self) -> Cards:
        """The cards in play that are neither in this hand nor have been shown on the table."""
        seen = [*self.absent, *self.hand]
        for event in self.log:
            if isinstance(event, Played):
                seen += event.combo.cards
            elif isinstance(event, Discarded):
                seen += event.cards
        return without(deck(*self.deck), seen)

    def seats_after(self, seat: int) -> tuple[int, ...]:
        """The other seats in turn order, starting from the one after `seat`."""
        return seats_after(seat, self.order, len(self.counts))

    def given(self, giver: int, receiver: int, earlier: int = 0) -> Cards:
        """The cards that went from `giver` to `receiver`, after so many `earlier` gifts.

        There are none unless this seat is one of the two.
        """
        seen = (t.cards for t in self.transfers if (t.giver, t.receiver) == (giver, receiver))
        return next(islice(seen, earlier, None), ())

    def title(self, seat: int) -> Title | None:
        """The title that `seat` won in the last finished round."""
        places = self.standing.last_places
        return titles(self.rules, self.players)[places.index(seat)] if places else None


PRIVATE_FIELDS = ("seat", "hand", "dealt", "transfers")
PUBLIC_FIELDS = tuple(name for name in View._fields if name not in PRIVATE_FIELDS)
# These stay the same for a round, or only tell of its past. Any other field is part of a key.
_LEFT_OUT_OF_KEYS = ("rules", "standing", "deck", "absent", "log", "dealt", "transfers")

# Equal for two views of one round in which the same seat faces the same position.
position_key: Callable[[View], Hashable] = itemgetter(
    *(index for index, name in enumerate(View._fields) if name not in _LEFT_OUT_OF_KEYS)
)


@cache
def seats_after(seat: int, order: tuple[int, ...], players: int) -> tuple[int, ...]:
    ring = order or tuple(range(players))
    place = ring.index(seat)
    return ring[place + 1 :] + ring[:place]
