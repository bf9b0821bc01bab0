"""The options of the game, each declared once, and the presets made of them.

A field's default is El Presi's value. It is also what a record means when it doesn't name the
option, so a new option's default must be the behaviour from before it existed.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import TypeVar

from .errors import N_, Problem, quote, suggesting

Value = str | int | bool
_V = TypeVar("_V", str, int, bool)


class Group(StrEnum):
    DECK = "deck"
    TWOS = "twos"
    TRICKS = "tricks"
    TWISTS = "twists"
    EXCHANGE = "exchange"
    MATCH = "match"


def _option(
    group: Group, default: _V, values: tuple[_V, ...] | range, *, by_decree: bool = True
) -> _V:
    declared = {"group": group, "values": tuple(values), "by_decree": by_decree}
    return field(default=default, metadata=declared)


_SWITCH = (False, True)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """Every option's value. Any `Rules` that exists is playable."""

    min_players: int = _option(Group.DECK, 3, range(3, 11), by_decree=False)
    max_players: int = _option(Group.DECK, 8, range(3, 11), by_decree=False)
    second_deck_from: int = _option(Group.DECK, 9, range(3, 12))
    jokers: int = _option(Group.DECK, 0, range(3))
    jokers_wild: bool = _option(Group.DECK, False, _SWITCH)
    spade_three: bool = _option(Group.DECK, False, _SWITCH)

    twos: str = _option(Group.TWOS, "clear", ("clear", "high", "low"))
    twos_needed: str = _option(Group.TWOS, "same", ("same", "one_fewer", "one"))
    twos_wild: bool = _option(Group.TWOS, True, _SWITCH)
    last_two_loses: bool = _option(Group.TWOS, False, _SWITCH)

    opening: str = _option(Group.TRICKS, "leads", ("leads", "in_set", "alone"))
    equal_rank: str = _option(Group.TRICKS, "skips", ("no", "allowed", "skips"))
    bigger_sets: bool = _option(Group.TRICKS, False, _SWITCH)
    passing: str = _option(Group.TRICKS, "free", ("free", "locks", "one_lap"))
    four_clears: bool = _option(Group.TRICKS, False, _SWITCH)
    discard_fours: bool = _option(Group.TRICKS, True, _SWITCH)
    complete_four: bool = _option(Group.TRICKS, False, _SWITCH)

    revolution: bool = _option(Group.TWISTS, False, _SWITCH)
    jack_reverses: bool = _option(Group.TWISTS, False, _SWITCH)
    eight_clears: bool = _option(Group.TWISTS, False, _SWITCH)
    runs: bool = _option(Group.TWISTS, False, _SWITCH)
    suit_lock: bool = _option(Group.TWISTS, False, _SWITCH)
    going_out_clears: bool = _option(Group.TWISTS, False, _SWITCH)

    tribute: int = _option(Group.EXCHANGE, 2, range(4))
    vice_tribute: int = _option(Group.EXCHANGE, 1, range(3))
    vice_pays: str = _option(Group.EXCHANGE, "vice_president", ("vice_president", "president"))
    tribute_twos: bool = _option(Group.EXCHANGE, True, _SWITCH)
    returns: str = _option(Group.EXCHANGE, "worst", ("worst", "choice"))
    cabinet: str = _option(Group.EXCHANGE, "off", ("off", "titles", "trade"))

    scoring: str = _option(Group.MATCH, "top_two", ("top_two", "every_place"), by_decree=False)
    target_points: int = _option(Group.MATCH, 11, range(100), by_decree=False)
    max_rounds: int = _option(Group.MATCH, 0, range(100), by_decree=False)
    later_lead: str = _option(Group.MATCH, "scumbag", ("scumbag", "president"))
    president_falls: bool = _option(Group.MATCH, False, _SWITCH)
    decrees: bool = _option(Group.MATCH, False, _SWITCH, by_decree=False)

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            option.check(getattr(self, name))
        if self.min_players > self.max_players:
            raise Problem(
                N_("min_players ({least}) is above max_players ({most})."),
                least=self.min_players,
                most=self.max_players,
            )

    @classmethod
    def preset(cls, name: str = "el_presi", /, **options: Value) -> Rules:
        """The preset called `name`, with `options` changed. Raises ValueError if any is bad."""
        if not isinstance(name, str) or name not in PRESETS:
            unknown = Problem(
                N_("There is no preset {name}. The presets are {allowed}."),
                name=quote(name),
                allowed=", ".join(PRESETS),
            )
            raise suggesting(unknown, name, PRESETS)
        return cls().changed({**PRESETS[name], **options})

    def changed(self, options: Mapping[str, Value]) -> Rules:
        """A copy with `options` changed. Raises ValueError if any is bad."""
        for name in options:
            option_named(name)
        return Rules(**{**self.as_dict(), **options})  # type: ignore[arg-type]

    def as_dict(self) -> dict[str, Value]:
        return {name: getattr(self, name) for name in OPTIONS}

    def packs(self, players: int) -> int:
        return 2 if players >= self.second_deck_from else 1


def format_value(value: Value) -> str:
    """A value as it is written on the command line and in a decree."""
    return str(value).lower()


@dataclass(frozen=True)
class Option:
    """One field of `Rules`, for the code that walks them all."""

    name: str
    group: Group
    values: tuple[Value, ...]
    by_decree: bool

    def check(self, value: object) -> None:
        # The type matters too, because True == 1.
        if type(value) is not type(self.values[0]) or value not in self.values:
            raise self._refusal(value)

    def parse(self, text: str) -> Value:
        """Read a value that a person typed, in any letter case."""
        word = "_".join(text.lower().replace("-", "_").split())
        if isinstance(self.values[0], bool):
            word = {"yes": "true", "on": "true", "no": "false", "off": "false"}.get(word, word)
        for value in self.values:
            if format_value(value) == word:
                return value
        raise self._refusal(text)

    def _refusal(self, value: object) -> Problem:
        if type(self.values[0]) is int:
            return Problem(
                N_("{name} can't be {value}. It takes a whole number from {least} to {most}."),
                name=self.name,
                value=quote(value),
                least=self.values[0],
                most=self.values[-1],
            )
        words = [format_value(allowed) for allowed in self.values]
        refusal = Problem(
            N_("{name} can't be {value}. It takes one of: {allowed}."),
            name=self.name,
            value=quote(value),
            allowed=", ".join(words),
        )
        return suggesting(refusal, value, words)


OPTIONS = {declared.name: Option(declared.name, **declared.metadata) for declared in fields(Rules)}


def option_named(name: str) -> Option:
    if name not in OPTIONS:
        unknown = Problem(N_("There is no option {name}."), name=quote(name))
        raise suggesting(unknown, name, OPTIONS)
    return OPTIONS[name]


def parse_assignment(text: str) -> tuple[str, Value]:
    """Read ``option=value``."""
    name, equals, value = text.partition("=")
    if not equals:
        raise Problem(N_("{text} should be written as option=value."), text=quote(text))
    option = option_named(name.strip().lower().replace("-", "_"))
    return option.name, option.parse(value)


PRESETS: dict[str, dict[str, Value]] = {
    "el_presi": {},
    "classic": {
        "min_players": 4,
        "max_players": 10,
        "second_deck_from": 8,
        "twos_needed": "one",
        "twos_wild": False,
        "last_two_loses": True,
        "equal_rank": "no",
        "four_clears": True,
        "discard_fours": False,
        "opening": "alone",
        "later_lead": "president",
        "tribute": 1,
        "vice_tribute": 0,
        "tribute_twos": False,
        "returns": "choice",
    },
    "daifugo": {
        "jokers": 1,
        "jokers_wild": True,
        "twos": "high",
        "twos_wild": False,
        "last_two_loses": True,
        "equal_rank": "no",
        "passing": "locks",
        "discard_fours": False,
        "returns": "choice",
        "scoring": "every_place",
        "target_points": 0,
        "max_rounds": 5,
        "revolution": True,
        "eight_clears": True,
        "runs": True,
        "suit_lock": True,
        "spade_three": True,
        "president_falls": True,
    },
}
