"""The record of a match, and its JSON form, which docs/record.md describes."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from .cards import Cards, format_cards
from .errors import N_, Problem, quote
from .moves import Move
from .options import Rules

FORMAT = 1
LARGEST_RECORD = 10_000_000  # characters, of text that doesn't begin as the game's own records do
LARGEST_OWN_RECORD = 200_000_000  # about 100,000 rounds
_OWN_BEGINNING = re.compile(r'[^"]*"format":\s*\d+,\s*"rules":')
HUMAN = "human"
_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Seat:
    """Who sits in a seat. `role` is "human", a bot's level, or empty if nobody said."""

    name: str = ""
    role: str = ""

    @property
    def is_human(self) -> bool:
        return self.role == HUMAN


@dataclass(frozen=True, slots=True)
class RoundRecord:
    """A round as text: each seat's hand as dealt, and moves such as ``2 play 7C 7H``."""

    deal: tuple[str, ...]
    moves: tuple[str, ...] = ()

    @classmethod
    def of(cls, hands: tuple[Cards, ...], moves: list[tuple[int, Move]]) -> RoundRecord:
        return cls(tuple(map(format_cards, hands)), tuple(f"{seat} {move}" for seat, move in moves))


class RecordError(Problem):
    """A record that can't be read. Where a deal or move is at fault, `partial` is all before it."""

    partial: Any = None  # a `Match` or None; that class is built on this module


@dataclass(frozen=True, slots=True)
class Record:
    rules: Rules  # as the match began; decrees are moves
    seats: tuple[Seat, ...]
    seed: int
    rounds: tuple[RoundRecord, ...] = ()

    @property
    def move_count(self) -> int:
        return sum(len(played.moves) for played in self.rounds)

    def begins_with(self, other: Record) -> bool:
        """Whether `other` is this match, as it is now or as it was earlier."""
        moves = len(other.rounds[-1].moves) if other.rounds else None
        return self.until(len(other.rounds), moves).rounds == other.rounds

    def until(self, rounds: int, moves: int | None = None) -> Record:
        """The first `rounds` rounds, with only the first `moves` moves of the last of them."""
        kept = self.rounds[:rounds]
        if kept:
            kept = (*kept[:-1], replace(kept[-1], moves=kept[-1].moves[:moves]))
        return replace(self, rounds=kept)

    def to_json(self) -> str:
        return json.dumps(self.to_document(), indent=1)

    def to_document(self) -> dict[str, object]:
        return {
            "format": FORMAT,
            "rules": self.rules.as_dict(),
            "seats": [{"name": seat.name, "role": seat.role} for seat in self.seats],
            "seed": self.seed,
            "rounds": [{"deal": played.deal, "moves": played.moves} for played in self.rounds],
        }

    @classmethod
    def from_json(cls, text: str) -> Record:
        """Read a record's shape. Its moves are checked when a `Match` replays them."""
        return cls.from_document(load_document(text))

    @classmethod
    def from_document(cls, parsed: object) -> Record:
        document = _expect(parsed, dict, "the record")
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
        seats = tuple(
            Seat(*(_expect(seat.get(key, ""), str, f"seats: {key}") for key in ("name", "role")))
            for seat in _each(document.get("seats"), dict, "seats")
        )
        rounds = tuple(
            RoundRecord(
                _each(played.get("deal"), str, f"round {number}: deal"),
                _each(played.get("moves"), str, f"round {number}: moves"),
            )
            for number, played in enumerate(_each(document.get("rounds"), dict, "rounds"), 1)
        )
        seed = document.get("seed")
        return cls(rules, seats, 0 if seed is None else _expect(seed, int, "seed"), rounds)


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
    try:
        return json.loads(text.removeprefix("\ufeff"))  # Some Windows editors add this mark.
    except json.JSONDecodeError as error:
        raise RecordError(
            N_("The record is broken or cut short at line {line}."), line=error.lineno
        ) from None
    except (RecursionError, ValueError):  # endless nesting, or a number of endless digits
        raise _malformed("the record") from None


def _malformed(part: str) -> RecordError:
    return RecordError(N_("This is not a Presi match: '{part}' is missing or wrong."), part=part)


def _expect(value: Any, kind: type[_T], part: str) -> _T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise _malformed(part)
    return value


def _each(values: Any, kind: type[_T], part: str) -> tuple[_T, ...]:
    return tuple(_expect(value, kind, part) for value in _expect(values, list, part))
