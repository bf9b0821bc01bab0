"""A rule as a sentence, and its notation, such as ``4: on_anything, transparent, skip``.

A sentence is a subject, any conditions, a colon, and one or more effects with commas between them.
`powers.py` says which plays a sentence applies to, and `outcomes.py` carries its effects out.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import lru_cache

from .cards import JOKER, RANK_NAMED, RANK_SIGNS, Card, card_named, deck, standard_spelling
from .errors import N_, Problem, quote, with_nearest

MOST_SENTENCES = 20
LONGEST_SENTENCE = 200
NONE = "none"
ANY, TOP, JOKERS = "any", "top", "joker"
RANK_SUBJECTS = (*(sign for rank, sign in RANK_SIGNS.items() if rank != JOKER), JOKERS)
EXACT_SIZES = tuple(f"x{size}" for size in range(1, 10))
LEAST_SIZES = tuple(f"{size}+" for size in EXACT_SIZES)
SEATS = tuple(f"seat{seat}" for seat in range(10))
KINDS = ("set", "run")
MOMENTS = ("lead", "matching", "last", "jumping")
TITLES = ("president", "scumbag")
CONDITIONS = (*KINDS, *EXACT_SIZES, *LEAST_SIZES, *MOMENTS, *TITLES, *SEATS)
_ANY_SIZE = 99


class Effect(StrEnum):
    """What a sentence makes of a play."""

    NEVER = auto()
    ON_ANYTHING = auto()
    ON_ANY_RANK = auto()
    TRANSPARENT = auto()
    CLEAR = auto()
    SKIP = auto()
    SKIP_EACH = auto()
    BIND = auto()
    LOWER = auto()
    TURN = auto()
    GIVE = auto()
    DROP = auto()
    REVOLUTION = auto()
    REVERSE = auto()
    FOUL = auto()
    SIP = auto()


@dataclass(frozen=True, slots=True)
class Sentence:
    """Conditions and effects are kept in one order, so that two wordings of a rule are equal."""

    subject: str  # one of `RANK_SUBJECTS`, `TOP`, `ANY`, or a card such as "QH"
    effects: tuple[Effect, ...]
    conditions: tuple[str, ...] = ()
    within: bool = False  # It is about any play that contains its subject, as printed.

    def __post_init__(self) -> None:
        object.__setattr__(self, "effects", tuple(e for e in Effect if e in self.effects))
        object.__setattr__(self, "conditions", tuple(c for c in CONDITIONS if c in self.conditions))

    @staticmethod
    def parse(text: str) -> Sentence:
        """Raises Problem, which names the word at fault."""
        _check_length(text)
        head, colon, tail = text.lower().partition(":")
        if not (colon and head.split() and tail.replace(",", " ").split()):
            template = N_(
                "{text} is not a rule. Write the cards, a colon and what they do: {example}."
            )
            raise Problem(template, text=quote(text.strip()), example="8: clear")
        words = head.split()
        within = words[0] == "with" and len(words) > 1
        subject, *conditions = words[within:]
        sentence = Sentence(
            _subject(subject, within),
            tuple(_effect("_".join(words)) for part in tail.split(",") if (words := part.split())),
            tuple(map(_condition, conditions)),
            within,
        )
        _check_length(str(sentence))  # or it could be saved and not read back
        return sentence

    def __str__(self) -> str:
        head = " ".join((self.subject, *self.conditions))
        return f"{'with ' if self.within else ''}{head}: {', '.join(self.effects)}"

    @property
    def rank(self) -> int | None:
        """That of its subject, if that is a rank or a card."""
        if card := self.card:
            return card.rank
        return JOKER if self.subject == JOKERS else RANK_NAMED.get(self.subject)

    @property
    def card(self) -> Card | None:
        return card_named(self.subject)

    @property
    def sizes(self) -> range:
        """The numbers of cards that a play may have for it to apply."""
        exact = [EXACT_SIZES.index(each) + 1 for each in self.conditions if each in EXACT_SIZES]
        least = [LEAST_SIZES.index(each) + 1 for each in self.conditions if each in LEAST_SIZES]
        if self.card and not self.within:
            exact.append(1)
        return range(max([1, *exact, *least]), min([_ANY_SIZE, *exact]) + 1)

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(SEATS.index(each) for each in self.conditions if each in SEATS)

    def for_seat(self, seat: int | None) -> Sentence:
        """The same rule for that seat alone, or for all."""
        others = tuple(each for each in self.conditions if each not in SEATS)
        return replace(self, conditions=others if seat is None else (*others, SEATS[seat]))

    def includes(self, other: Sentence) -> bool:
        """Whether it says all that `other` says, in the same words."""
        same = (self.subject, self.conditions, self.within)
        return same == (other.subject, other.conditions, other.within) and set(
            other.effects
        ) <= set(self.effects)


@lru_cache(maxsize=256)
def parse_sentences(text: str) -> tuple[Sentence, ...]:
    """Read sentences with semicolons or line breaks between them. A repeat counts once."""
    if text.strip().lower() == NONE:
        return ()
    parts = [part for part in text.replace("\n", ";").split(";") if part.strip()]
    if len(parts) > MOST_SENTENCES:
        template = N_("A table can have at most {most} rules of its own, not {count}.")
        raise Problem(template, most=MOST_SENTENCES, count=len(parts))
    return tuple(dict.fromkeys(map(Sentence.parse, parts)))


def format_sentences(sentences: Iterable[Sentence]) -> str:
    return "; ".join(map(str, sentences)) or NONE


def _check_length(text: str) -> None:
    if len(text.strip()) > LONGEST_SENTENCE:
        template = N_("{text} is too long. A rule takes at most {count} characters.")
        raise Problem(template, text=quote(text.strip()), count=LONGEST_SENTENCE)


def _subject(word: str, within: bool) -> str:
    others = (TOP, JOKERS) if within else (TOP, JOKERS, ANY)
    name = standard_spelling(word)
    if word in others or name == RANK_SIGNS[JOKER]:
        return word if word in others else JOKERS
    if name in RANK_NAMED or card_named(name):
        return name
    template = N_(
        "{word} names no cards. Write a rank such as 8, a card such as QH, or: {allowed}."
    )
    refusal = Problem(template, word=quote(word), allowed=", ".join(others))
    cards = map(str, deck(1, 0))
    raise with_nearest(refusal, word, [*RANK_SUBJECTS, *others, "with", *cards])


def _condition(word: str) -> str:
    shown = (*KINDS, "x2", "x2+", *MOMENTS, *TITLES, SEATS[0])
    return _one_of(word, CONDITIONS, N_("{word} is not a condition. There are: {allowed}."), shown)


def _effect(word: str) -> Effect:
    template = N_("{word} is not a thing that cards can do. There are: {allowed}.")
    return Effect(_one_of(word.replace("-", "_"), list(Effect), template, list(Effect)))


def _one_of(word: str, allowed: Sequence[str], template: str, shown: Sequence[str]) -> str:
    if word not in allowed:
        raise with_nearest(
            Problem(template, word=quote(word), allowed=", ".join(shown)), word, allowed
        )
    return word
