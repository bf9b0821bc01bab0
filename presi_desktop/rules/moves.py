"""Moves and their notation: ``play 7C 7H``, ``pass``, ``discard …``, ``give …``, ``decree …``."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from .cards import Cards, format_cards, parse_cards
from .errors import N_, Problem, quote


class Kind(StrEnum):
    PLAY = "play"
    PASS = "pass"
    DISCARD = "discard"
    GIVE = "give"
    DECREE = "decree"


# Plain names, for the same reason as `view.IN_PLAY`.
PLAYING: Final = Kind.PLAY
PASSING: Final = Kind.PASS
DECREEING: Final = Kind.DECREE


@dataclass(frozen=True, slots=True)
class Move:
    """What a seat does. The order of the cards means nothing; `text` is a decree's wording."""

    kind: Kind
    cards: Cards = ()
    text: str = ""

    def __post_init__(self) -> None:
        if type(self.kind) is not Kind:  # The rules compare kinds by identity.
            object.__setattr__(self, "kind", _kind_named(self.kind))
        cards: Cards | str = self.cards
        read = parse_cards(cards) if isinstance(cards, str) else cards
        object.__setattr__(self, "cards", tuple(sorted(read)))

    @classmethod
    def parse(cls, notation: str) -> Move:
        """Read a move. Raises ValueError if it isn't one; whether it is legal is asked later."""
        verb, rest = split_word(notation)
        if verb == Kind.PASS and not rest:
            return PASS
        if verb == Kind.DECREE and rest:
            return cls(Kind.DECREE, text=_tidy_decree(rest))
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
        detail = self.text if self.kind is Kind.DECREE else format_cards(self.cards)
        return f"{self.kind} {detail}".rstrip()


PASS = Move(Kind.PASS)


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
    if verb == "call":
        return f"call {'set' if rest.lower() == 'set' else rest.upper()}".rstrip()
    return "=".join(part.strip() for part in text.lower().split("="))
