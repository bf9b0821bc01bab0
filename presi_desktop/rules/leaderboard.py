"""Everybody's points in a match, those who have left included."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from .ledger import total
from .scoring import Standing
from .seats import Seat


class Line(NamedTuple):
    people: tuple[int, ...]  # who shared these points, the present holder last
    points: int
    seat: int | None  # None if they have left


def lines(standing: Standing) -> list[Line]:
    """The most points first, and a conceder last. Among equals, the seats come first, as ranked."""
    accounts, seats = standing.accounts(), standing.ranking()
    played = {person for result in standing.results for person in result.players}
    found = []
    for index in (*seats, *range(len(seats), len(accounts))):
        *earlier, holder = (share.person for share in accounts[index])
        people = (*(person for person in earlier if person in played), holder)
        found.append(Line(people, total(accounts[index]), index if index in seats else None))
    conceded = standing.conceded
    return sorted(found, key=lambda line: (line.seat == conceded is not None, -line.points))


def leaderboard(standing: Standing, people: Sequence[Seat]) -> list[tuple[str, int]]:
    """Each line's names, with " & " between them, and its points. No name comes twice."""
    wanted = [who.name.strip() or f"Player {number}" for number, who in enumerate(people, 1)]
    names: list[str] = []
    for name in wanted:
        numbered = (f"{name} {later}" for later in count(2))
        free = (each for each in numbered if each not in names and each not in wanted)
        names.append(next(free) if name in names else name)
    return [
        (" & ".join(names[each] for each in line.people), line.points) for line in lines(standing)
    ]
