"""A recorded match, as positions to step through."""

from dataclasses import dataclass

from presi_desktop.rules import Match, View
from presi_desktop.rules.record import parse_line


@dataclass(frozen=True)
class ReplayFrame:
    table: View
    # One view for each seat. A round that isn't over has none: its hands are still secret.
    views: tuple[View, ...]

    def view(self, seat: int) -> View:
        return self.views[seat] if self.views else self.table


def finished_part(match: Match) -> Match:
    return match.until(len(match.standing.results))


def frames_of(played: Match, number: int) -> list[ReplayFrame]:
    """Round `number`, counted from 1: after the deal, and after each move."""
    match = played.until(number, 0)

    def now() -> ReplayFrame:
        return ReplayFrame(match.view(None), tuple(map(match.view, range(match.players))))

    found = [now()]
    for line in played.record().rounds[number - 1].moves:
        match.apply(*parse_line(line))
        found.append(now())
    finished = len(match.standing.results) == number
    return found if finished else [ReplayFrame(frame.table, ()) for frame in found]
