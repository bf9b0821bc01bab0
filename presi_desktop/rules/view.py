"""What one seat knows: the public facts and its own cards, with no path to anything else."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final, NamedTuple

from .cards import Cards, deck, without
from .combos import Combo
from .events import Discarded, Event, Payment, Played
from .options import Rules
from .scoring import Standing, Title, titles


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
    """Cards that have yet to be given in the exchange."""

    giver: int
    receiver: int
    count: int
    cause: Payment


@dataclass(frozen=True, slots=True)
class Transfer:
    """Cards that were given in the exchange. Only its two seats see it."""

    giver: int
    receiver: int
    cards: Cards
    cause: Payment


class View(NamedTuple):
    """One seat's knowledge. A named tuple, because one is made for every move."""

    rules: Rules
    standing: Standing
    phase: Phase
    turn: int | None
    counts: tuple[int, ...]  # cards held, by seat
    places: tuple[int | None, ...]  # seats, best place first
    top: Combo | None  # the play to beat
    owner: int | None  # who played it
    streak: int  # how many cards of its rank lie in a row
    lock: str  # the suits that must be followed
    revolution: bool
    jacks: bool  # jacks have reversed this trick
    waiting: tuple[int, ...]  # who may still answer, in order; the first is on turn
    passed: frozenset[int]
    opening: bool  # the leader owes the 3 of clubs
    debt: Debt | None
    log: tuple[Event, ...]  # this round so far
    deck: tuple[int, int]  # the packs that were dealt, and the jokers in each
    absent: Cards  # left out of a set deal
    seat: int | None  # None for an onlooker, who has none of what follows
    hand: Cards
    dealt: Cards
    transfers: tuple[Transfer, ...]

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

    def given(self, giver: int, receiver: int) -> Cards:
        """The cards that went from `giver` to `receiver`; none unless this seat is one of them."""
        seen = (t.cards for t in self.transfers if (t.giver, t.receiver) == (giver, receiver))
        return next(seen, ())

    def title(self, seat: int) -> Title | None:
        """The title that `seat` won in the last finished round."""
        if not self.standing.results:
            return None
        return titles(self.rules, self.players)[self.standing.results[-1].places.index(seat)]
