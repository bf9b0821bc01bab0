"""Decrees: a President with enough wins may make one new rule before the next deal.

It changes an option, adds a sentence to the table's own, says something for the table to obey, or
adds a call to party mode.
"""

import unicodedata
from collections.abc import Collection
from dataclasses import dataclass

from .cards import Card
from .moves import Kind, Move, split_word
from .options import OPTIONS, Rules, Value, format_value, parse_assignment
from .refusals import IllegalMove, Reason
from .sentences import MOST_SENTENCES, Sentence, format_sentences

LONGEST_SAYING = 120
DECLINE = Move(Kind.DECREE, text="none")


@dataclass(frozen=True, slots=True)
class Change:
    option: str
    value: Value


@dataclass(frozen=True, slots=True)
class NewPower:
    sentence: Sentence


@dataclass(frozen=True, slots=True)
class Saying:
    words: str


@dataclass(frozen=True, slots=True)
class Call:
    card: Card | None  # None: on whoever plays two or more cards


Decree = Change | NewPower | Saying | Call


def decree_move(decree: Decree) -> Move:
    match decree:
        case Change(option, value):
            text = f"{option}={format_value(value).lower()}"
        case NewPower(sentence):
            text = f"power {sentence}".lower()
        case Saying(words):
            text = f"say {words.strip()}"
        case Call(card):
            text = f"call {card or 'set'}"
    return Move(Kind.DECREE, text=text)


def listed_decrees(rules: Rules) -> list[Move]:
    """Declining, and every value of an option that can be listed. Other decrees are legal too."""
    return [DECLINE] + [
        decree_move(Change(name, value))
        for name, option in OPTIONS.items()
        if option.by_decree
        for value in option.values
        if value != getattr(rules, name)
    ]


def read_decree(text: str, rules: Rules) -> Decree | None:
    """What `text` decrees, or None if it declines. Raises IllegalMove if it can't be decreed."""
    verb, rest = split_word(text)
    if verb == "none" and not rest:
        return None
    if verb == "say":
        unprintable = any(unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") for c in rest)
        if unprintable or not 0 < len(rest) <= LONGEST_SAYING:
            raise IllegalMove(Reason.DECREE_WORDS, count=LONGEST_SAYING)
        return Saying(rest)
    try:
        if verb == "call":
            return Call(None if rest == "set" else Card.parse(rest))
        decree = (
            NewPower(Sentence.parse(rest)) if verb == "power" else Change(*parse_assignment(text))
        )
    except ValueError as problem:
        raise IllegalMove(Reason.BAD_DECREE, problem=problem) from None
    if isinstance(decree, NewPower):
        _check_power(decree.sentence, rules)
    else:
        _check_change(decree.option, decree.value, rules)
    return decree


def enacted(decree: Decree | None, rules: Rules) -> Rules:
    match decree:
        case Change(option, value):
            return rules.changed({option: value})
        case NewPower(sentence):
            return rules.changed({"powers": format_sentences((*rules.sentences, sentence))})
    return rules


def outlives(decree: Decree, changed: Collection[str], rules: Rules) -> bool:
    """Whether it still stands, now that the table has `changed` some options to make `rules`."""
    if isinstance(decree, NewPower):
        return decree.sentence in rules.sentences
    return not (isinstance(decree, Change) and decree.option in changed)


def _check_power(sentence: Sentence, rules: Rules) -> None:
    if sentence in rules.sentences:
        raise IllegalMove(Reason.ALREADY_THE_RULE)
    if len(rules.sentences) >= MOST_SENTENCES:
        raise IllegalMove(Reason.TOO_MANY_SENTENCES, count=MOST_SENTENCES)


def _check_change(name: str, value: Value, rules: Rules) -> None:
    if not OPTIONS[name].by_decree:
        raise IllegalMove(Reason.BEYOND_DECREE, name=name)
    if value == getattr(rules, name):
        raise IllegalMove(Reason.ALREADY_THE_RULE)
