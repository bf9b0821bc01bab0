"""Changes that the table makes to a match once it has begun. Unlike moves, they have no seat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from .options import Value
from .scoring import Standing
from .seats import Seat

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class SeatReplaced:
    seat: int
    who: Seat


@dataclass(frozen=True, slots=True)
class Rearranged:
    """The new table, clockwise: the old seat of each player who stays, or a newcomer."""

    seats: tuple[int | Seat, ...]

    def move(self, by_old_seat: Sequence[_T], of_newcomers: Sequence[_T]) -> tuple[_T, ...]:
        """Put one value for each player in the order of the new seats."""
        newcomers = iter(of_newcomers)
        return tuple(
            next(newcomers) if isinstance(each, Seat) else by_old_seat[each] for each in self.seats
        )

    @property
    def newcomers(self) -> list[Seat]:
        return [each for each in self.seats if isinstance(each, Seat)]

    def standing_after(self, standing: Standing) -> Standing:
        used = [*standing.players, *(n for result in standing.results for n in result.players)]
        first, count = max(used) + 1, len(self.newcomers)
        scores = self.move(standing.scores, [0] * count)
        lineup = self.move(standing.players, range(first, first + count))
        return replace(standing, scores=scores, lineup=lineup)


@dataclass(frozen=True, slots=True)
class RulesChanged:
    options: tuple[tuple[str, Value], ...]


@dataclass(frozen=True, slots=True)
class LastRoundSet:
    on: bool


@dataclass(frozen=True, slots=True)
class Finished:
    pass


TableChange = SeatReplaced | Rearranged | RulesChanged | LastRoundSet | Finished
# A change, after the number of moves that had been made in its round.
TimedChange = tuple[int, TableChange]
