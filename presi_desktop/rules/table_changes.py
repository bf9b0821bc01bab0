"""Changes that the table makes to a match once it has begun. They wait for no turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from .ledger import Account, Ledger, take_out, total
from .options import Value
from .scoring import Standing
from .seats import Seat

# Far beyond any evening. They bind play as well as records, so whatever is written can be read.
MOST_PEOPLE = 2000
MOST_CHANGES = 5000  # in a round
_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class SeatReplaced:
    """`person` is the number of whoever sits down. That of the seat's holder only renames them.

    `Match.change` finds it by the name. In a record, it is missing only from format 2.
    """

    seat: int
    who: Seat
    person: int | None = None

    def standing_after(self, standing: Standing) -> Standing:
        accounts = standing.accounts()
        person = standing.people if self.person is None else self.person
        brought = take_out(accounts, person)
        accounts[self.seat] += brought
        wins = ((person, standing.wins(self.seat)),) if self.person is None else ()
        return _with_accounts(standing, accounts, len(standing.scores), wins)


@dataclass(frozen=True, slots=True)
class Rearranged:
    """The new table, clockwise: the old seat of each player who stays, or a newcomer.

    `people` has each newcomer's number, as in `SeatReplaced`.
    """

    seats: tuple[int | Seat, ...]
    people: tuple[int, ...] | None = None

    def move(self, by_old_seat: Sequence[_T], of_newcomers: Sequence[_T]) -> tuple[_T, ...]:
        """Put one value for each player in the order of the new seats."""
        newcomers = iter(of_newcomers)
        return tuple(
            next(newcomers) if isinstance(each, Seat) else by_old_seat[each] for each in self.seats
        )

    @property
    def newcomers(self) -> list[Seat]:
        return [each for each in self.seats if isinstance(each, Seat)]

    def numbers(self, first_free: int) -> tuple[int, ...]:
        """Those of the newcomers."""
        new = range(first_free, first_free + len(self.newcomers))
        return tuple(new) if self.people is None else self.people

    def standing_after(self, standing: Standing) -> Standing:
        accounts = standing.accounts()
        brought = [take_out(accounts, person) for person in self.numbers(standing.people)]
        seated = self.move(accounts, brought)
        away = [account for seat, account in enumerate(accounts) if seat not in self.seats]
        after = _with_accounts(standing, [*seated, *away], len(seated))
        return replace(after, order=self._order(standing, seated))

    def _order(self, standing: Standing, seated: Sequence[Account]) -> tuple[int, ...]:
        """The last round's order, with those who didn't play it in the middle."""
        places = {seat: standing.last_place_of(account) for seat, account in enumerate(seated)}
        ranked = sorted((place, seat) for seat, place in places.items() if place is not None)
        is_same_table = ranked and len(ranked) == len(seated) == len(standing.results[-1].places)
        if self.people is None and not is_same_table:  # Format 2 had no titles then.
            return ()
        order, middle = [seat for _place, seat in ranked], (len(ranked) + 1) // 2
        order[middle:middle] = [seat for seat, place in places.items() if place is None]
        return tuple(order) if ranked else ()


def _with_accounts(
    standing: Standing, accounts: list[Account], seats: int, wins: tuple[tuple[int, int], ...] = ()
) -> Standing:
    """The first of `accounts` are those of the `seats`."""
    seated, away = accounts[:seats], tuple(filter(None, accounts[seats:]))
    lineup = tuple(account[-1].person for account in seated)
    ledger = Ledger(
        max(standing.people, max(lineup) + 1),
        tuple(account[:-1] for account in seated),
        away,
        (*(standing.ledger.inherited_wins if standing.ledger else ()), *wins),
    )
    return replace(standing, scores=tuple(map(total, seated)), lineup=lineup, ledger=ledger)


@dataclass(frozen=True, slots=True)
class RulesChanged:
    options: tuple[tuple[str, Value], ...]


@dataclass(frozen=True, slots=True)
class LastRoundSet:
    on: bool


@dataclass(frozen=True, slots=True)
class Finished:
    pass


@dataclass(frozen=True, slots=True)
class Conceded:
    seat: int


@dataclass(frozen=True, slots=True)
class Extended:
    """A match that was over goes on for one more round."""


TableChange = (
    SeatReplaced | Rearranged | RulesChanged | LastRoundSet | Finished | Conceded | Extended
)
# A change, after the number of moves that had been made in its round.
TimedChange = tuple[int, TableChange]
