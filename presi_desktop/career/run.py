"""A run for President: where it has been, what it holds, and what a table's result does to it.

A `Run` is a value, and each step gives a new one. `offers.py` says what can be chosen next.
tests/bench/campaign.py measures the numbers here.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from hashlib import sha256
from itertools import product

from ..rules import Match, Rules, Seat
from ..rules.sentences import Sentence, parse_sentences
from .incumbents import INCUMBENTS
from .promises import PROMISES, Perk
from .venues import DISTRICTS, Venue, venue_named

SEATS = 4
STOPS_IN_A_DISTRICT = 3  # The last is its incumbent's.
STOPS = STOPS_IN_A_DISTRICT * len(DISTRICTS)
MOST_PROMISES = 5
HIGHEST_STAKES = 3
NUMBERS = 100_000  # for each of the stakes, which are a number's first digit
# Support is in percent.
START, MAJORITY, EVERYBODY = 30, 50, 100
PRIZE_SUPPORT = 5
MODESTY = 2  # for making no promise
SECOND_CHANCE = 10
# What each place in a round does to support, in each district.
_SWINGS = ((10, 0, -5, -10), (10, -5, -10, -15), (10, -5, -15, -20))
_PALACE_SWINGS = (15, -5, -20, -30)  # Even from 100%, the palace can be lost.
_HARDER_WINS = 5  # taken off a first place, at the highest stakes
BANDWAGON, SPIN = 5, 5


class Prize(StrEnum):
    """For winning a table. The values are stored."""

    SUPPORT = auto()
    RARE = auto()  # At least two of the next promises on offer are rare.
    TWO_PROMISES = auto()


@dataclass(frozen=True)
class Stop:
    """A table that a run can sit down at. The player has the first seat."""

    venue_key: str
    rivals: tuple[Seat, ...]
    prize: Prize
    rival_promises: tuple[str, ...] = ()  # which all three of them hold
    incumbent: str = ""
    returning: str = ""  # a rival who has come back after beating the player

    @property
    def venue(self) -> Venue:
        venue = venue_named(self.venue_key)
        assert venue is not None
        return venue

    @property
    def laws(self) -> tuple[Sentence, ...]:
        return parse_sentences(INCUMBENTS[self.incumbent].law) if self.incumbent else ()


@dataclass(frozen=True)
class Result:
    orders: tuple[tuple[int, ...], ...]  # the seats as they finished each round
    winner: int  # of the table
    assisted: bool = False

    @classmethod
    def of(cls, played: Match, assisted: bool = False) -> Result:
        """Rounds that a conceded match never had count as lost."""
        orders = tuple(each.places for each in played.standing.results)
        result = cls(orders, played.standing.ranking()[0], assisted)
        return result if played.winner is None else result.given_up(played.rules.max_rounds)

    def given_up(self, rounds: int) -> Result:
        if len(self.orders) >= rounds:
            return self
        last = (*range(1, SEATS), 0)
        orders = self.orders + (last,) * (rounds - len(self.orders))
        return replace(self, orders=orders, winner=self.winner or last[0])

    @property
    def places(self) -> tuple[int, ...]:
        """The player's, from 0."""
        return tuple(order.index(0) for order in self.orders)


@dataclass(frozen=True)
class Visit:
    stop: Stop
    result: Result
    before: int  # the support
    support: int  # afterwards


@dataclass(frozen=True)
class Run:
    key: str
    number: int
    grudge: str = ""  # who ended the run before
    support: int = START
    promises: tuple[str, ...] = ()
    picks: int = 0  # promises that are to be chosen before the next table
    seated: Stop | None = None
    visits: tuple[Visit, ...] = ()
    resigned: bool = False

    @classmethod
    def begin(cls, key: str, number: int, grudge: str = "") -> Run:
        run = cls(key, number, grudge)
        return run if run.is_gentle else replace(run, picks=1)

    @property
    def is_gentle(self) -> bool:
        """A person's first run, which meets its rules one at a time."""
        return self.number < NUMBERS

    @property
    def stakes(self) -> int:
        return max(1, self.number // NUMBERS)

    @property
    def district(self) -> int:
        return min(len(self.visits), STOPS - 1) // STOPS_IN_A_DISTRICT

    @property
    def is_over(self) -> bool:
        return self.resigned or self.support <= 0 or len(self.visits) == STOPS

    @property
    def is_won(self) -> bool:
        return len(self.visits) == STOPS and self.support >= MAJORITY

    def has(self, perk: Perk) -> bool:
        return perk in self.promises

    @property
    def swings(self) -> tuple[int, ...]:
        """What each place in a round of the next table does to support."""
        first, *others = _PALACE_SWINGS if len(self.visits) == STOPS - 1 else _SWINGS[self.district]
        spun = (min(0, each + SPIN * self.has(Perk.SPIN_DOCTOR)) for each in others)
        first -= _HARDER_WINS * (self.stakes == HIGHEST_STAKES)
        return first + BANDWAGON * self.has(Perk.BANDWAGON), *spun

    def support_after(self, places: tuple[int, ...]) -> int:
        """Before any prize. It runs out only once the whole table has been played."""
        return max(0, min(EVERYBODY, self.support + sum(self.swings[place] for place in places)))

    def rules_at(self, stop: Stop) -> Rules:
        held = (*product([0], self.promises), *product(range(1, SEATS), stop.rival_promises))
        sentences = [each for seat, key in held for each in PROMISES[key].sentences(seat)]
        powers = dict.fromkeys(map(str, (*stop.laws, *sentences)))
        return stop.venue.rules.changed({"powers": "; ".join(powers) or "none"})

    def match_at(self, stop: Stop, player: Seat) -> Match:
        """Its cards follow from the run's number, so starting again can't change them."""
        digest = sha256(f"run/{self.number}/{len(self.visits)}/{stop.venue_key}".encode()).digest()
        return Match(self.rules_at(stop), SEATS, int.from_bytes(digest[:6]), (player, *stop.rivals))

    def sit(self, stop: Stop) -> Run:
        return replace(self, seated=stop)

    def settle(self, result: Result) -> Run:
        """The table that it sat down at has ended."""
        assert self.seated is not None
        prize = self.seated.prize if result.winner == 0 else None
        support, promises = self.support_after(result.places), self.promises
        support = min(EVERYBODY, support + PRIZE_SUPPORT * (prize is Prize.SUPPORT))
        if not support and self.has(Perk.SECOND_CHANCE):
            support = SECOND_CHANCE
            promises = tuple(each for each in promises if each != Perk.SECOND_CHANCE)
        visits = (*self.visits, Visit(self.seated, result, self.support, support))
        run = replace(self, support=support, promises=promises, seated=None, visits=visits)
        return run if run.is_over else replace(run, picks=1 + (prize is Prize.TWO_PROMISES))

    def can_afford(self, key: str) -> bool:
        return PROMISES[key].cost < self.support

    def take(self, key: str, dropped: str = "") -> Run:
        """Make a promise. With a full hand of them, one has to be `dropped`."""
        promises = (*(each for each in self.promises if each != dropped), key)
        assert self.picks and len(promises) <= MOST_PROMISES and self.can_afford(key)
        support = self.support - PROMISES[key].cost
        return replace(self, promises=promises, support=support, picks=self.picks - 1)

    def decline(self) -> Run:
        """Voters like a candidate who promises nothing."""
        return replace(self, support=min(EVERYBODY, self.support + MODESTY), picks=self.picks - 1)

    def resign(self) -> Run:
        return replace(self, resigned=True, picks=0)
