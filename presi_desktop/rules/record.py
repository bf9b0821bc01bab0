"""The record of a match, and its JSON form, which docs/dev/record.md describes."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import starmap, takewhile
from typing import Any, TypeVar, assert_never

from . import json_syntax
from .cards import Cards, format_cards
from .errors import N_, Problem, quote
from .moves import Move
from .options import OPTIONS, Rules
from .seats import HUMAN as HUMAN
from .seats import Seat as Seat
from .table_changes import (
    Conceded,
    Extended,
    Finished,
    LastRoundSet,
    Rearranged,
    RulesChanged,
    SeatReplaced,
    TableChange,
    TimedChange,
)

FORMAT = 3
LARGEST_RECORD = 10_000_000  # characters, of text that doesn't begin as the game's own records do
LARGEST_OWN_RECORD = 200_000_000  # about 100,000 rounds
# Each value takes memory, however short its text. The largest own record has fewer than these.
_MOST_BRACKETS = 2_000_000
_MOST_COMMAS = 15_000_000
_LONGEST_LINE = 1000  # of a hand or a move. A decree, the longest, has under 200 characters.
_KINDS: dict[type, str] = {
    dict: N_("'{part}' should be an object, in braces, not {value}."),
    list: N_("'{part}' should be a list, in square brackets, not {value}."),
    str: N_("'{part}' should be text, in quotes, not {value}."),
    int: N_("'{part}' should be a whole number, not {value}."),
}
_OWN_BEGINNING = re.compile(r'[^"]*"format":\s*\d+,\s*"rules":')
_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class RoundRecord:
    """A round: each seat's hand as dealt, and moves such as ``2 play 7C 7H``.

    `changes` are those that the table made from this deal until the next.
    """

    deal: tuple[str, ...]
    moves: tuple[str, ...] = ()
    changes: tuple[TimedChange, ...] = ()

    @classmethod
    def of(
        cls,
        hands: tuple[Cards, ...],
        moves: list[tuple[int, Move]],
        changes: tuple[TimedChange, ...] = (),
    ) -> RoundRecord:
        return cls(tuple(map(format_cards, hands)), tuple(starmap(_line, moves)), changes)

    def until(self, moves: int) -> RoundRecord:
        """The round up to just before the move after its first `moves`, or before a concession."""
        played_on = takewhile(lambda timed: not isinstance(timed[1], Conceded), self.changes)
        changes = tuple(timed for timed in played_on if timed[0] <= moves)
        return RoundRecord(self.deal, self.moves[:moves], changes)

    def steps(self) -> list[str | TableChange]:
        """The moves and the changes, in the order in which they were made."""
        steps: list[str | TableChange] = []
        done = 0
        for after, change in self.changes:
            steps += (*self.moves[done:after], change)
            done = after
        return [*steps, *self.moves[done:]]


class RecordError(Problem):
    """A record that can't be read. Where a deal or move is at fault, `partial` is all before it."""

    partial: Any = None  # a `Match` or None; that class is built on this module


@dataclass(frozen=True, slots=True)
class Record:
    rules: Rules  # as the match began; decrees are moves
    seats: tuple[Seat, ...]  # as it began, too
    seed: int
    rounds: tuple[RoundRecord, ...] = ()

    @property
    def move_count(self) -> int:
        return sum(len(played.moves) for played in self.rounds)

    @property
    def agreed_rules(self) -> Rules:
        """The rules with the table's changes, but without decrees."""
        changes = (change for played in self.rounds for _after, change in played.changes)
        options = (pair for c in changes if isinstance(c, RulesChanged) for pair in c.options)
        return self.rules.changed(dict(options))

    def begins_with(self, other: Record) -> bool:
        """Whether `other` is this match, as it is now or as it was earlier."""
        count = len(other.rounds)
        if not 0 < count <= len(self.rounds):
            return count == 0
        ours, theirs = self.rounds[count - 1], other.rounds[-1]
        same_start = self.rounds[: count - 1] == other.rounds[:-1] and ours.deal == theirs.deal
        return same_start and ours.steps()[: len(theirs.steps())] == theirs.steps()

    def until(self, rounds: int, moves: int | None = None) -> Record:
        """The first `rounds` rounds, with only the first `moves` moves of the last of them."""
        kept = self.rounds[:rounds]
        if kept and moves is not None:
            kept = (*kept[:-1], kept[-1].until(len(kept[-1].moves[:moves])))
        return replace(self, rounds=kept)

    def to_json(self) -> str:
        return json.dumps(self.to_document(), indent=1)

    def to_document(self) -> dict[str, object]:
        """It has the oldest format that can hold it."""
        changes = (change for played in self.rounds for _after, change in played.changes)
        return {
            "format": max(map(_format_needed, changes), default=1),
            "rules": self.rules.as_dict(),
            "seats": list(map(_seat_document, self.seats)),
            "seed": self.seed,
            "rounds": list(map(_round_document, self.rounds)),
        }

    @classmethod
    def from_json(cls, text: str) -> Record:
        """Read a record's shape. Its moves are checked when a `Match` replays them."""
        return cls.from_document(load_document(text))

    @classmethod
    def from_document(cls, parsed: object) -> Record:
        document = _expect(parsed, dict, "the record")
        if "format" not in document and document.keys() & {"preset", *OPTIONS}:
            raise RecordError(N_("This is a rule file, not a match."))
        version = _expect(document.get("format"), int, "format")
        if version > FORMAT:
            raise RecordError(
                N_("This match was saved by a newer version of Presi (format {version})."),
                version=quote(version),
            )
        if version < 1:
            raise _malformed("format")
        options = _expect(document.get("rules"), dict, "rules")
        try:
            rules = Rules().changed(options)
        except Problem as problem:
            raise RecordError(N_("The match's rules are bad. {problem}"), problem=problem) from None
        seats = tuple(map(_read_seat, _each(document.get("seats"), dict, "seats")))
        rounds = tuple(
            _read_round(played, f"round {number}")
            for number, played in enumerate(_each(document.get("rounds"), dict, "rounds"), 1)
        )
        seed = document.get("seed")
        return cls(rules, seats, 0 if seed is None else _expect(seed, int, "seed"), rounds)


@lru_cache(maxsize=4096)
def _line(seat: int, move: Move) -> str:
    return f"{seat} {move}"


@lru_cache(maxsize=4096)
def parse_line(line: str) -> tuple[int, Move]:
    """Read one of a round's moves, with its seat."""
    seat, _, notation = line.strip().partition(" ")
    if not (seat.isdecimal() and len(seat) <= 2):
        raise Problem(N_("A move starts with the number of its seat."))
    return int(seat), Move.parse(notation)


def check_size(beginning: str, size: int) -> None:
    """Raises RecordError if text of this size, which begins so, is too large to read."""
    most = LARGEST_OWN_RECORD if _OWN_BEGINNING.match(beginning[:100]) else LARGEST_RECORD
    if size > most:
        text = N_("This is too large to be a match (over {count} MB).")
        raise RecordError(text, count=most // 1_000_000)


def load_document(text: str) -> object:
    """The JSON in a record's text. Raises RecordError."""
    check_size(text, len(text))
    if text.count("{") + text.count("[") > _MOST_BRACKETS or text.count(",") > _MOST_COMMAS:
        raise RecordError(N_("This has too many entries to be a match."))
    try:
        # Some Windows editors add this mark.
        return json_syntax.parse(text.removeprefix("\ufeff"), partial(_sharing_moves, {}))
    except Problem as problem:
        if "line" in problem.details:
            broken = N_("The record is broken or cut short. {problem}")
            raise RecordError(broken, problem=problem) from None
        raise RecordError(problem.template, **problem.details) from None
    except MemoryError:
        raise RecordError(N_("This has too many entries to be a match.")) from None
    except (RecursionError, ValueError):  # endless nesting, or a number of endless digits
        raise _malformed("the record") from None


def _sharing_moves(seen: dict[str, str], played: dict[str, object]) -> dict[str, object]:
    """The same few moves fill a long record, and are kept in memory once each."""
    if isinstance(moves := played.get("moves"), list):
        moves[:] = (seen.setdefault(m, m) if isinstance(m, str) else m for m in moves)
    return played


def changes_document(played: RoundRecord) -> list[dict[str, object]]:
    return [{"after": after, **_change_document(change)} for after, change in played.changes]


def _seat_document(seat: Seat) -> dict[str, object]:
    return {"name": seat.name, "role": seat.role}


def _round_document(played: RoundRecord) -> dict[str, object]:
    changes = {"changes": changes_document(played)} if played.changes else {}
    return {"deal": played.deal, "moves": played.moves, **changes}


def _format_needed(change: TableChange) -> int:
    match change:
        case SeatReplaced(person=int()) | Rearranged(people=tuple()) | Conceded() | Extended():
            return 3
    return 2


def _change_document(change: TableChange) -> dict[str, object]:
    match change:
        case SeatReplaced(seat, who, person):
            known = {} if person is None else {"person": person}
            return {"replace_seat": seat, **_seat_document(who), **known}
        case Rearranged(seats, people):
            table = [_seat_document(each) if isinstance(each, Seat) else each for each in seats]
            return {"rearrange": table, **({} if people is None else {"people": people})}
        case RulesChanged(options):
            return {"change_rules": dict(options)}
        case LastRoundSet(on):
            return {"last_round": on}
        case Finished():
            return {"finish": True}
        case Conceded(seat):
            return {"concede": seat}
        case Extended():
            return {"extend": True}
        case _:
            assert_never(change)


def _read_seat(seat: dict[str, Any]) -> Seat:
    given = (key for key in ("name", "role") if seat.get(key) is not None)
    return Seat(**{key: _expect(seat[key], str, f"seats: {key}") for key in given})


def _read_round(played: dict[str, Any], part: str) -> RoundRecord:
    deal, moves = (_lines(played.get(key), f"{part}: {key}") for key in ("deal", "moves"))
    part = f"{part}: changes"
    changes = _each(played.get("changes", []), dict, part)
    times = [_expect(change.get("after"), int, f"{part}: after") for change in changes]
    if times != sorted(times) or not all(0 <= after <= len(moves) for after in times):
        text = N_("'{part}': each 'after' must be from 0 to {count}, and in order.")
        raise RecordError(text, part=part, count=len(moves))
    read = (_read_change(change, part) for change in changes)
    return RoundRecord(deal, moves, tuple(zip(times, read, strict=True)))


def _lines(values: object, part: str) -> tuple[str, ...]:
    lines = _each(values, str, part)
    if max(map(len, lines), default=0) > _LONGEST_LINE:
        text = N_("'{part}' has an entry of over {count} characters.")
        raise RecordError(text, part=part, count=_LONGEST_LINE)
    return lines


def _read_change(change: dict[str, Any], part: str) -> TableChange:
    match change:
        case {"replace_seat": seat}:
            person = _expect(change["person"], int, part) if "person" in change else None
            return SeatReplaced(_expect(seat, int, part), _read_seat(change), person)
        case {"rearrange": list(seats)}:
            read = (_read_seat(s) if isinstance(s, dict) else _expect(s, int, part) for s in seats)
            people = _each(change["people"], int, part) if "people" in change else None
            table = Rearranged(tuple(read), people)
            if people is None or len(people) == len(table.newcomers):
                return table
        case {"change_rules": dict(options)}:
            return RulesChanged(tuple(options.items()))
        case {"last_round": bool(on)}:
            return LastRoundSet(on)
        case {"finish": True}:
            return Finished()
        case {"concede": seat}:
            return Conceded(_expect(seat, int, part))
        case {"extend": True}:
            return Extended()
    raise _malformed(part)


def _malformed(part: str) -> RecordError:
    return RecordError(N_("This is not a Presi match: '{part}' is missing or wrong."), part=part)


def _expect(value: Any, kind: type[_T], part: str) -> _T:
    if value is None:
        raise _malformed(part)
    if not isinstance(value, kind) or isinstance(value, bool):
        shown = "{…}" if isinstance(value, dict) else "[…]" if type(value) is list else quote(value)
        problem = Problem(_KINDS[kind], part=part, value=shown)
        raise RecordError(N_("This is not a Presi match. {problem}"), problem=problem)
    return value


def _each(values: Any, kind: type[_T], part: str) -> tuple[_T, ...]:
    for number, value in enumerate(_expect(values, list, part), 1):
        if type(value) is not kind:
            _expect(value, kind, f"{part}, entry {number}")
    return tuple(values)
