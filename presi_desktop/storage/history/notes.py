"""What a table remembers about a match, apart from its record.

A person here is a number, as in `Standing.players`, and rounds count from 1.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import NamedTuple, TypeVar

from presi_desktop.rules import Rules
from presi_desktop.rules.cards import RANK_NAMED
from presi_desktop.rules.options import Value

_T = TypeVar("_T")


class Occasion(StrEnum):
    PASSED = "passed"
    SKIPPED = "skipped"
    RANK = "rank"
    HOUSE_RULE = "house_rule"
    DECREED_CARD = "decreed_card"
    DECREED_SET = "decreed_set"
    ORDER = "order"
    MEETING = "meeting"
    REFILL = "refill"


class PartyCall(NamedTuple):
    occasion: Occasion
    seat: int | None = None  # on whom; None is everyone
    by: int | None = None
    rank: int = 0  # the one that was played
    forfeit: int | None = None  # its place in the list of forfeits; None for a sip
    after: int = 0  # so many of the round's events
    people: tuple[int, ...] = ()  # whose tally it raised
    automatic: bool = False

    @property
    def kind(self) -> str:
        return "sips" if self.forfeit is None else "forfeits"

    @property
    def stops_play(self) -> bool:
        return self.occasion in (Occasion.MEETING, Occasion.REFILL)


@dataclass(frozen=True, slots=True)
class Notes:
    next_rules: tuple[tuple[str, Value], ...] = ()  # options that change before the next round
    stand_in_rounds: tuple[int, ...] = ()  # those in which a bot played for another level
    # A person and a round. An assisted match with none dates from when help was everybody's.
    helped: tuple[tuple[int, int], ...] = ()
    sips: tuple[int, ...] = ()  # by person, in the whole match
    forfeits: tuple[int, ...] = ()
    calls: tuple[PartyCall, ...] = ()  # in the latest round
    looks: tuple[tuple[int, int], ...] = ()  # out of turn in it: after how many events, and whose

    def has_helped(self, person: int) -> bool:
        return any(who == person for who, _round in self.helped)

    def for_seats(self, count: int) -> "Notes":
        """Without whatever names a seat that there isn't, as damaged notes may."""
        calls = tuple(call for call in self.calls if max(call.seat or 0, call.by or 0) < count)
        return replace(self, calls=calls, looks=tuple(at for at in self.looks if at[1] < count))

    def to_document(self) -> dict[str, object]:
        notes = {each.name: getattr(self, each.name) for each in fields(self)}
        notes["next_rules"] = dict(self.next_rules)
        return {name: value for name, value in notes.items() if value}

    @classmethod
    def from_document(cls, document: object) -> "Notes":
        """Damaged notes are dropped, since the match can go on without them."""
        found = document if isinstance(document, dict) else {}
        options = found.get("next_rules")
        return cls(
            tuple(options.items()) if isinstance(options, dict) and _are_playable(options) else (),
            _each(_count, found.get("stand_in_rounds")),
            _each(_pair, found.get("helped")),
            _each(_count, found.get("sips")),
            _each(_count, found.get("forfeits")),
            _each(_call, found.get("calls")),
            _each(_pair, found.get("looks")),
        )


NO_NOTES = Notes()


def _each(read: Callable[[object], _T], values: object) -> tuple[_T, ...]:
    """Nothing, unless all of the `values` can be read."""
    try:
        return tuple(map(read, values)) if isinstance(values, list | tuple) else ()
    except ValueError:
        return ()


def _count(value: object) -> int:
    if type(value) is not int or value < 0:
        raise ValueError(value)
    return value


def _pair(value: object) -> tuple[int, int]:
    first, second = _each(_count, value)
    return first, second


def _call(value: object) -> PartyCall:
    match value:
        case [str(occasion), seat, by, int(rank), forfeit, after, people, bool(automatic)] if (
            rank in (0, *RANK_NAMED.values())
        ):
            seat, by, forfeit = (None if n is None else _count(n) for n in (seat, by, forfeit))
            counted = _count(after), _each(_count, people)
            return PartyCall(Occasion(occasion), seat, by, rank, forfeit, *counted, automatic)
    raise ValueError(value)


def _are_playable(options: dict[str, Value]) -> bool:
    try:
        Rules().changed(options)
    except ValueError:
        return False
    return options.keys().isdisjoint(("min_players", "max_players"))
