"""A recorded match, as positions to step through."""

from dataclasses import dataclass

from presi_desktop.rules import Match, Seat, View
from presi_desktop.rules.events import Dealt


@dataclass(frozen=True)
class ReplayFrame:
    seats: tuple[Seat, ...]
    table: View
    # One view for each seat. A round that isn't over has none: its hands are still secret.
    views: tuple[View, ...]

    def view(self, seat: int) -> View:
        return self.views[seat] if self.views else self.table


def finished_part(match: Match) -> Match:
    return match.until(len(match.standing.results))


def frames_of(played: Match, number: int) -> list[ReplayFrame]:
    """Round `number`, counted from 1: after the deal, and after each move."""
    finished, found = number <= len(played.standing.results), []
    for match in played.positions(number):
        table = match.view(None)
        if isinstance(table.log[0], Dealt):  # or else a decree has followed a change of seats
            views = tuple(map(match.view, range(match.players))) if finished else ()
            found.append(ReplayFrame(match.seats, table, views))
    return found
