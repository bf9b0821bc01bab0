"""Who played which round of a match whose seats changed hands."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from .record import Record, RoundRecord, parse_line
from .seats import Seat
from .table_changes import Rearranged, SeatReplaced, TableChange


@dataclass(frozen=True, slots=True)
class Attendance:
    """The numbers here are places in `people`. They are the same as in `Standing.players`."""

    people: tuple[Seat, ...]  # the first seats, and then each newcomer, under their latest names
    rounds: tuple[tuple[int, ...], ...]  # by seat: whoever made most of its moves in the round
    seated: tuple[int, ...]  # by seat, now
    most_humans: int  # at any one time
    last_humans: tuple[Seat, ...]  # by seat: the last person who had it, or whoever has it now
    whole_rounds: tuple[frozenset[int], ...]  # those who made all their seat's moves in the round
    disturbed: frozenset[int]  # the rounds, from 1, during which a seat changed hands

    @classmethod
    def of(cls, record: Record) -> "Attendance":
        people, disturbed = list(record.seats), set()
        rounds: list[tuple[int, ...]] = []
        whole_rounds: list[frozenset[int]] = []
        seated = tuple(range(len(people)))
        most_humans = sum(who.is_human for who in people)
        last_humans = seated
        for number, played in enumerate(record.rounds, 1):
            turns = [(0, seated)]
            if not played.changes:
                rounds.append(seated)
                whole_rounds.append(frozenset(seated))
                continue
            for after, change in played.changes:
                seated = _seated_after(change, seated, people)
                turns.append((after, seated))
                if isinstance(change, Rearranged):
                    came = [
                        now
                        for now, each in zip(seated, change.seats, strict=True)
                        if isinstance(each, Seat)
                    ]
                    last_humans = change.move(last_humans, came)
                last_humans = tuple(
                    now if people[now].is_human or not people[last].is_human else last
                    for now, last in zip(seated, last_humans, strict=True)
                )
                most_humans = max(most_humans, sum(people[each].is_human for each in seated))
            made = _moves_made(played, turns)
            # A tie goes to whoever sat down later.
            rounds.append(tuple(max(reversed(each), key=each.__getitem__) for each in made))
            whole = (who for who, each in zip(rounds[-1], made, strict=True) if len(+each) <= 1)
            whole_rounds.append(frozenset(whole))
            plays = sum(each.total() for each in made)
            if any(after < plays and who != turns[0][1] for after, who in turns):
                disturbed.add(number)
        return cls(
            tuple(people),
            tuple(rounds),
            seated,
            most_humans,
            tuple(people[each] for each in last_humans),
            tuple(whole_rounds),
            frozenset(disturbed),
        )

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(self.people[each] for each in self.seated)

    def seats_in(self, number: int) -> tuple[Seat, ...]:
        """Who played round `number`, counted from 1."""
        return tuple(self.people[each] for each in self.rounds[number - 1])

    def identify(self, change: TableChange) -> TableChange:
        """`change`, with the number of each who sits down. A name that has left comes back."""
        if isinstance(change, SeatReplaced) and change.person is None:
            others = [each for seat, each in enumerate(self.seated) if seat != change.seat]
            return replace(change, person=self._numbers([change.who], others)[0])
        if isinstance(change, Rearranged) and change.people is None:
            staying = [each for seat, each in enumerate(self.seated) if seat in change.seats]
            return replace(change, people=self._numbers(change.newcomers, staying))
        return change

    def _numbers(self, arriving: Sequence[Seat], seated: Sequence[int]) -> tuple[int, ...]:
        free = [each for each in reversed(range(len(self.people))) if each not in seated]
        new, numbers = count(len(self.people)), []
        for who in arriving:
            known = [
                each for each in free if who.is_like(self.people[each]) and each not in numbers
            ]
            numbers.append(known[0] if known else next(new))
        return tuple(numbers)


def with_people(record: Record, people: Sequence[Seat]) -> Record:
    """`record`, with those who sat down later called as in `people`, as far as that goes."""
    first_free = len(record.seats)

    def named(numbers: Sequence[int], recorded: Sequence[Seat]) -> Iterator[Seat]:
        nonlocal first_free
        first_free = max([first_free, *(number + 1 for number in numbers)])
        for number, who in zip(numbers, recorded, strict=True):
            yield people[number] if number in range(len(people)) else who

    def renamed(change: TableChange) -> TableChange:
        if isinstance(change, SeatReplaced):
            number = first_free if change.person is None else change.person
            return replace(change, who=next(named([number], [change.who])))
        if isinstance(change, Rearranged):
            came = named(change.numbers(first_free), change.newcomers)
            seats = (next(came) if isinstance(each, Seat) else each for each in change.seats)
            return replace(change, seats=tuple(seats))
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
    if isinstance(change, SeatReplaced):
        number = len(people) if change.person is None else change.person
        people[number : number + 1] = [change.who]
        return tuple(number if seat == change.seat else each for seat, each in enumerate(seated))
    if isinstance(change, Rearranged):
        numbers = change.numbers(len(people))
        for number, who in zip(numbers, change.newcomers, strict=True):
            people[number : number + 1] = [who]
        return change.move(seated, numbers)
    return seated


def _moves_made(
    played: RoundRecord, turns: Sequence[tuple[int, tuple[int, ...]]]
) -> list[Counter[int]]:
    """By seat, how many moves each of its holders made. `turns` has who sat from each move on."""
    made = [Counter({each: 0}) for each in turns[0][1]]
    for index, (seat, move) in enumerate(map(parse_line, played.moves)):
        if not move.text:  # A decree may follow a change of seats.
            seated = next(who for after, who in reversed(turns) if after <= index)
            made[seat][seated[seat]] += 1
    return made
