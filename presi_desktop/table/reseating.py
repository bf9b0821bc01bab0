"""The changes that turn the table as it is into the one that was asked for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from presi_desktop.rules import Seat
from presi_desktop.rules.table_changes import Rearranged, SeatReplaced, TableChange


class Place(NamedTuple):
    """A seat at the new table."""

    who: Seat
    was: int | None  # its number at the old one, unless it is added
    person: int | None = None  # given if it is the same person under another name


def reseating(seats: Sequence[Seat], wanted: Sequence[Place]) -> Iterator[TableChange]:
    """Somebody who goes to another's seat must first be out of their own, to be known there."""
    waiting = []
    for new, (who, was, person) in enumerate(wanted):
        if was is None or who == seats[was]:
            continue
        if any(who.is_like(other) for seat, other in enumerate(seats) if seat != was):
            waiting.append(SeatReplaced(new, who))
            yield SeatReplaced(was, Seat())
        else:
            yield SeatReplaced(was, who, person)
    order = tuple(place.who if place.was is None else place.was for place in wanted)
    if order != tuple(range(len(seats))):
        yield Rearranged(order)
    yield from waiting
