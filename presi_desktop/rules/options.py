"""The options of the game, each declared once.

A field's default is El Presi's value. It is also what a record means when it doesn't name the
option, so a new option's default must be the behaviour from before it existed.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from enum import StrEnum
from functools import lru_cache
from typing import TypeVar

from .cards import standard_spelling
from .errors import N_, Problem, quote, suggesting
from .lists import USUAL, standard_points, standard_powers, standard_ranks
from .presets import PRESETS as PRESETS
from .sentences import NONE as NONE
from .sentences import Sentence, parse_sentences

Value = str | int | bool
Given = Value | Sequence[str | int]  # An option that is a list may be given as one.
_T = TypeVar("_T")
_V = TypeVar("_V", str, int, bool)


class Group(StrEnum):
    DECK = "deck"
    TWOS = "twos"
    TRICKS = "tricks"
    TWISTS = "twists"
    POWERS = "powers"
    EXCHANGE = "exchange"
    MATCH = "match"


def _option(
    group: Group, default: _V, values: tuple[_V, ...] | range, *, by_decree: bool = True
) -> _V:
    declared = {"group": group, "values": tuple(values), "by_decree": by_decree}
    return field(default=default, metadata=declared)


def _list(group: Group, default: str, standard: Callable[[object], str], by_decree: bool) -> str:
    declared = {"group": group, "values": (default,), "by_decree": by_decree, "standard": standard}
    return field(default=default, metadata=declared)


_SWITCH = (False, True)
_RANKS = (NONE, *map(str, range(3, 11)), *"JQKA")
_EQUAL_RANKS = ("no", "allowed", "skips", "skips_each", "binds")
_LATER_LEADS = ("scumbag", "president", "after_scumbag", "opener")
_OPENERS = ("3C", "3D", "3S", "7D", "QH", "KH", "lowest", "first_seat")


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """Every option's value. Any `Rules` that exists is playable."""

    min_players: int = _option(Group.DECK, 3, range(3, 11), by_decree=False)
    max_players: int = _option(Group.DECK, 8, range(3, 11), by_decree=False)
    deck: str = _option(Group.DECK, "full", ("full", "forty", "thirty_two"))
    ranks: str = _list(Group.DECK, USUAL, standard_ranks, by_decree=True)
    second_deck_from: int = _option(Group.DECK, 9, range(3, 12))
    leftovers: str = _option(Group.DECK, "dealt", ("dealt", "shown", "hidden"))
    jokers: int = _option(Group.DECK, 0, range(3))
    jokers_wild: bool = _option(Group.DECK, False, _SWITCH)
    declare_jokers: bool = _option(Group.DECK, False, _SWITCH)
    spade_three: bool = _option(Group.DECK, False, _SWITCH)
    supreme: str = _option(Group.DECK, NONE, (NONE, "3C", "3D", "5D", "AD"))
    suit_order: str = _option(Group.DECK, NONE, (NONE, "cdhs", "dhsc", "dchs", "scdh"))

    twos: str = _option(Group.TWOS, "clear", ("clear", "high", "low"))
    twos_needed: str = _option(Group.TWOS, "same", ("same", "one_fewer", "one"))
    twos_wild: bool = _option(Group.TWOS, True, _SWITCH)
    reversed_clears: bool = _option(Group.TWOS, False, _SWITCH)
    last_two_loses: bool = _option(Group.TWOS, False, _SWITCH)
    foul_finish: str = _option(Group.TWOS, "twos", ("twos", "top_rank", "power_cards"))

    opener: str = _option(Group.TRICKS, "3C", _OPENERS)
    opening: str = _option(Group.TRICKS, "leads", ("leads", "in_set", "alone"))
    equal_rank: str = _option(Group.TRICKS, "skips", _EQUAL_RANKS)
    bigger_sets: bool = _option(Group.TRICKS, False, _SWITCH)
    bigger_not_lower: bool = _option(Group.TRICKS, False, _SWITCH)
    passing: str = _option(Group.TRICKS, "free", ("free", "locks", "one_lap"))
    must_play: bool = _option(Group.TRICKS, False, _SWITCH)
    play_on: bool = _option(Group.TRICKS, False, _SWITCH)
    four_clears: bool = _option(Group.TRICKS, False, _SWITCH)
    discard_fours: bool = _option(Group.TRICKS, True, _SWITCH)
    complete_four: bool = _option(Group.TRICKS, False, _SWITCH)

    revolution: bool = _option(Group.TWISTS, False, _SWITCH)
    jack_reverses: bool = _option(Group.TWISTS, False, _SWITCH)
    eight_clears: bool = _option(Group.TWISTS, False, _SWITCH)
    runs: bool = _option(Group.TWISTS, False, _SWITCH)
    run_length: int = _option(Group.TWISTS, 3, range(3, 6))
    run_suits: str = _option(Group.TWISTS, "one", ("one", "any"))
    runs_overlap: bool = _option(Group.TWISTS, True, _SWITCH)
    suit_lock: bool = _option(Group.TWISTS, False, _SWITCH)
    going_out_clears: bool = _option(Group.TWISTS, False, _SWITCH)

    # A decree adds one sentence, with a move of its own.
    powers: str = _list(Group.POWERS, NONE, standard_powers, by_decree=False)
    turn_rank: str = _option(Group.POWERS, NONE, _RANKS)
    pass_rank: str = _option(Group.POWERS, NONE, _RANKS)
    drop_rank: str = _option(Group.POWERS, NONE, _RANKS)
    clear_rank: str = _option(Group.POWERS, NONE, _RANKS)
    skip_rank: str = _option(Group.POWERS, NONE, _RANKS)
    low_rank: str = _option(Group.POWERS, NONE, _RANKS)

    exchange: str = _option(Group.EXCHANGE, "in_turn", ("in_turn", "at_once", "asks"))
    tribute_by_seats: bool = _option(Group.EXCHANGE, False, _SWITCH)
    tribute: int = _option(Group.EXCHANGE, 2, range(4))
    vice_tribute: int = _option(Group.EXCHANGE, 1, range(3))
    vice_pays: str = _option(Group.EXCHANGE, "vice_president", ("vice_president", "president"))
    tribute_twos: bool = _option(Group.EXCHANGE, True, _SWITCH)
    returns: str = _option(Group.EXCHANGE, "worst", ("worst", "choice"))
    cabinet: str = _option(Group.EXCHANGE, "off", ("off", "titles", "trade"))

    scoring: str = _option(Group.MATCH, "top_two", ("top_two", "every_place"), by_decree=False)
    points: str = _list(Group.MATCH, USUAL, standard_points, by_decree=False)
    target_points: int = _option(Group.MATCH, 11, range(100), by_decree=False)
    max_rounds: int = _option(Group.MATCH, 0, range(100), by_decree=False)
    titles_last: int = _option(Group.MATCH, 0, range(100))
    later_lead: str = _option(Group.MATCH, "scumbag", _LATER_LEADS)
    reseat: bool = _option(Group.MATCH, False, _SWITCH)
    president_falls: bool = _option(Group.MATCH, False, _SWITCH)
    decrees: bool = _option(Group.MATCH, False, _SWITCH, by_decree=False)
    decree_wins: int = _option(Group.MATCH, 3, range(1, 4), by_decree=False)

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            if option.standard:
                object.__setattr__(self, name, option.standard(getattr(self, name)))
            else:
                option.check(getattr(self, name))
        if self.min_players > self.max_players:
            raise Problem(
                N_("min_players ({least}) is above max_players ({most})."),
                least=self.min_players,
                most=self.max_players,
            )

    @classmethod
    def preset(cls, name: str = "el_presi", /, **options: Given) -> Rules:
        """The preset called `name`, with `options` changed. Raises ValueError if any is bad."""
        if not isinstance(name, str) or name not in PRESETS:
            unknown = Problem(
                N_("There is no preset {name}. The presets are {allowed}."),
                name=quote(name),
                allowed=", ".join(PRESETS),
            )
            raise suggesting(unknown, name, PRESETS)
        return cls().changed({**PRESETS[name], **options})

    def changed(self, options: Mapping[str, Given]) -> Rules:
        """A copy with `options` changed. Raises ValueError if any is bad."""
        for name in options:
            option_named(name)
        return Rules(**{**self.as_dict(), **options})  # type: ignore[arg-type]

    def as_dict(self) -> dict[str, Value]:
        return {name: getattr(self, name) for name in OPTIONS}

    @property
    def sentences(self) -> tuple[Sentence, ...]:
        """Those of `powers`."""
        return parse_sentences(self.powers)

    def packs(self, players: int) -> int:
        return 2 if players >= self.second_deck_from else 1


def cached_by_rules(work_out: Callable[[Rules], _T]) -> Callable[[Rules], _T]:
    """A cache that is quick for the rules that it saw last. Hashing them takes a move's time."""
    cached = lru_cache(maxsize=64)(work_out)
    latest: tuple[Rules, _T] | None = None

    def look_up(rules: Rules) -> _T:
        nonlocal latest
        if (pair := latest) is None or pair[0] is not rules:
            pair = latest = rules, cached(rules)
        return pair[1]

    return look_up


def format_value(value: Value) -> str:
    """A value as it is written on the command line."""
    return str(value).lower() if isinstance(value, bool) else str(value)


@dataclass(frozen=True)
class Option:
    """One field of `Rules`, for the code that walks them all."""

    name: str
    group: Group
    values: tuple[Value, ...]  # For a list, which can be almost anything, only its default.
    by_decree: bool
    standard: Callable[[object], str] | None = None  # checks a list, and gives its usual spelling

    def check(self, value: object) -> None:
        if self.standard:
            self.standard(value)
        # The type matters too, because True == 1.
        elif type(value) is not type(self.values[0]) or value not in self.values:
            raise self._refusal(value)

    def parse(self, text: str) -> Value:
        """Read a value that a person typed, in any letter case."""
        if self.standard:
            return self.standard(text)
        word = "_".join(text.lower().replace("-", "_").split())
        if isinstance(self.values[0], bool):
            word = {"yes": "true", "on": "true", "no": "false", "off": "false"}.get(word, word)
        elif self.values[0] == NONE and word in ("no", "off", "false"):
            word = NONE
        spellings = (word, standard_spelling(word).lower())
        for value in self.values:
            if format_value(value).lower() in spellings:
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
