"""Moves, written ``play 7C 7H``, ``pass``, ``discard …``, ``give …``, ``ask K`` or ``decree …``.

A joker in a play may be declared, as in ``play 5H 6H JK=4H``.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from .cards import (
    JOKER,
    JOKER_CARD,
    RANK_NAMED,
    RANK_SIGNS,
    Card,
    Cards,
    format_cards,
    parse_cards,
    standard_spelling,
)
from .errors import N_, Problem, quote


class Kind(StrEnum):
    PLAY = "play"
    PASS = "pass"
    DISCARD = "discard"
    GIVE = "give"
    DECREE = "decree"
    ASK = "ask"


# Plain names, for the same reason as `view.IN_PLAY`.
PLAYING: Final = Kind.PLAY
PASSING: Final = Kind.PASS
DECREEING: Final = Kind.DECREE
ASKING: Final = Kind.ASK


@dataclass(frozen=True, slots=True)
class Move:
    """What a seat does. The order of the cards means nothing."""

    kind: Kind
    cards: Cards = ()
    text: str = ""  # a decree's wording, or the rank that is asked for
    declared: Cards = ()  # the cards that jokers among `cards` are said to be

    def __post_init__(self) -> None:
        if type(self.kind) is not Kind:  # The rules compare kinds by identity.
            object.__setattr__(self, "kind", _kind_named(self.kind))
        cards: Cards | str = self.cards
        read = parse_cards(cards) if isinstance(cards, str) else cards
        object.__setattr__(self, "cards", tuple(sorted(read)))
        if self.declared:
            object.__setattr__(self, "declared", tuple(sorted(self.declared)))

    @classmethod
    def parse(cls, notation: str) -> Move:
        """Read a move. Raises ValueError if it isn't one; whether it is legal is asked later."""
        verb, rest = split_word(notation)
        if verb == Kind.PASS and not rest:
            return PASS
        if verb == Kind.DECREE and rest:
            return cls(Kind.DECREE, text=_tidy_decree(rest))
        if verb == Kind.ASK and rest:
            return cls(Kind.ASK, text=_rank_sign(rest))
        if verb == Kind.PLAY and "=" in rest:
            return _declaring(rest)
        if verb in (Kind.PLAY, Kind.DISCARD, Kind.GIVE) and rest:
            return cls(Kind(verb), parse_cards(rest))
        raise Problem(
            N_("{text} is not a move. Write moves like 'play 7C 7H' or 'pass'."),
            text=quote(notation),
        )

    def __str__(self) -> str:
        # Only what the rules read is written, so that any accepted move can be read back.
        if self.kind is Kind.PASS:
            return str(self.kind)
        detail = self.text if self.kind in (Kind.DECREE, Kind.ASK) else format_cards(self.cards)
        if self.kind is Kind.PLAY and self.declared:
            plain = format_cards(self.cards[: -len(self.declared)])
            detail = " ".join([plain, *(f"{JOKER_CARD}={card}" for card in self.declared)]).strip()
        return f"{self.kind} {detail}".rstrip()


PASS = Move(Kind.PASS)


def ask_for(rank: int) -> Move:
    return Move(Kind.ASK, text=RANK_SIGNS[rank])


def _rank_sign(text: str) -> str:
    sign = RANK_SIGNS[JOKER] if text.lower() == "joker" else standard_spelling(text)
    if sign not in RANK_NAMED:
        raise Problem(N_("{text} is not a rank. Write ranks like 7, K or JK."), text=quote(text))
    return sign


def _declaring(text: str) -> Move:
    cards, declared = [], []
    for word in re.sub(r" ?= ?", "=", " ".join(text.split())).split():
        name, equals, face = word.partition("=")
        cards.append(Card.parse(name))
        if equals:
            declared.append(Card.parse(face))
            if cards[-1] != JOKER_CARD or declared[-1] == JOKER_CARD:
                template = N_("{text} should say which card a joker is, like JK=4H.")
                raise Problem(template, text=quote(word))
    return Move(Kind.PLAY, tuple(cards), declared=tuple(declared))


def _kind_named(name: str) -> Kind:
    try:
        return Kind(name)
    except ValueError:
        text = N_("{text} is not a kind of move. Move.parse reads a move's notation.")
        raise Problem(text, text=quote(name)) from None


def split_word(text: str) -> tuple[str, str]:
    """The first word in lower case, and the rest as it was typed."""
    first, rest, *_ = [*text.split(maxsplit=1), "", ""]
    return first.lower(), rest.rstrip()


def _tidy_decree(text: str) -> str:
    verb, rest = split_word(text)
    if verb == "say":
        return f"say {rest}".rstrip()
    if verb == "power":
        return " ".join(text.lower().split())
    if verb == "call":
        return f"call {'set' if rest.lower() == 'set' else rest.upper()}".rstrip()
    return "=".join(part.strip() for part in text.lower().split("="))
