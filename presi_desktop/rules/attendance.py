"""Who played which round of a match whose seats changed hands."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from .record import Record, RoundRecord, parse_line
from .seats import Seat
from .table_changes import Rearranged, SeatReplaced, TableChange


@dataclass(frozen=True, slots=True)
class Attendance:
    """The numbers here are places in `people`. Somebody who left and came back is there twice."""

    people: tuple[Seat, ...]  # the first seats, and then each who sat down later
    rounds: tuple[tuple[int, ...], ...]  # by seat: whoever made most of its moves in the round
    seated: tuple[int, ...]  # by seat, now
    most_humans: int  # at any one time
    last_humans: tuple[Seat, ...]  # by seat: the last person who had it, or whoever has it now

    @classmethod
    def of(cls, record: Record) -> "Attendance":
        people, rounds = list(record.seats), []
        seated = tuple(range(len(people)))
        most_humans = sum(who.is_human for who in people)
        last_humans = seated
        for played in record.rounds:
            turns = [(0, seated)]
            for after, change in played.changes:
                seated = _seated_after(change, seated, people)
                turns.append((after, seated))
                if isinstance(change, Rearranged):
                    last_humans = change.move(
                        last_humans, range(len(people) - len(change.newcomers), len(people))
                    )
                last_humans = tuple(
                    now if people[now].is_human or not people[last].is_human else last
                    for now, last in zip(seated, last_humans, strict=True)
                )
                most_humans = max(most_humans, sum(people[each].is_human for each in seated))
            rounds.append(_credited(played, turns))
        return cls(
            tuple(people),
            tuple(rounds),
            seated,
            most_humans,
            tuple(people[each] for each in last_humans),
        )

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(self.people[each] for each in self.seated)

    def seats_in(self, number: int) -> tuple[Seat, ...]:
        """Who played round `number`, counted from 1."""
        return tuple(self.people[each] for each in self.rounds[number - 1])


def with_later_people(record: Record, people: Iterable[Seat]) -> Record:
    """`record` with `people` in place of those who sat down after the start, in order."""
    later = iter(people)

    def renamed(change: TableChange) -> TableChange:
        if isinstance(change, SeatReplaced):
            return replace(change, who=next(later, change.who))
        if isinstance(change, Rearranged):
            seats = (next(later, s) if isinstance(s, Seat) else s for s in change.seats)
            return Rearranged(tuple(seats))
        return change

    rounds = (
        replace(played, changes=tuple((after, renamed(each)) for after, each in played.changes))
        if played.changes
        else played
        for played in record.rounds
    )
    return replace(record, rounds=tuple(rounds))


def _seated_after(
    change: TableChange, seated: tuple[int, ...], people: list[Seat]
) -> tuple[int, ...]:
    """Adds any newcomers to `people`."""
    first = len(people)
    if isinstance(change, SeatReplaced):
        people.append(change.who)
        return tuple(first if seat == change.seat else each for seat, each in enumerate(seated))
    if isinstance(change, Rearranged):
        people += change.newcomers
        return change.move(seated, range(first, len(people)))
    return seated


def _credited(played: RoundRecord, turns: Sequence[tuple[int, tuple[int, ...]]]) -> tuple[int, ...]:
    """`turns` has who was seated from each move on. A tie goes to whoever sat down later."""
    first = turns[0][1]
    if len(turns) == 1:
        return first
    made = [Counter({each: 0}) for each in first]
    for index, (seat, move) in enumerate(map(parse_line, played.moves)):
        if not move.text:  # A decree may follow a change of seats.
            seated = next(who for after, who in reversed(turns) if after <= index)
            made[seat][seated[seat]] += 1
    return tuple(max((count, each) for each, count in moves.items())[1] for moves in made)
