"""The options that are lists: a table's own sentences, its order of ranks and its points.

Each is kept as one line of text in a standard spelling, so that rules stay simple values.
"""

from functools import lru_cache

from .cards import JOKER, RANK_NAMED, RANK_SIGNS, standard_spelling
from .errors import N_, Problem, quote, with_nearest
from .sentences import format_sentences, parse_sentences

USUAL = "usual"
FEWEST_RANKS = 6
MOST_PLACES, MOST_POINTS = 10, 99
_PLACES_ALWAYS_TAKEN = 3
_RANKS = [sign for rank, sign in RANK_SIGNS.items() if rank != JOKER]


def standard_powers(value: object) -> str:
    return format_sentences(parse_sentences(_joined("powers", value, ";")))


def standard_ranks(value: object) -> str:
    return " ".join(RANK_SIGNS[rank] for rank in parse_ranks(_joined("ranks", value, " "))) or USUAL


def standard_points(value: object) -> str:
    return " ".join(map(str, parse_points(_joined("points", value, " ")))) or USUAL


@lru_cache(maxsize=64)
def parse_ranks(text: str) -> tuple[int, ...]:
    """From low to high. There are none for the usual order."""
    ranks: list[int] = []
    for word in _words(text):
        if (sign := standard_spelling(word)) not in _RANKS:
            template = N_(
                "{word} is not a rank. The ranks are {allowed}; jokers are always on top."
            )
            refusal = Problem(template, word=quote(word), allowed=" ".join(_RANKS))
            raise with_nearest(refusal, word, [*_RANKS, USUAL])
        if RANK_NAMED[sign] in ranks:
            raise Problem(N_("{word} is in the order of ranks twice."), word=quote(word))
        ranks.append(RANK_NAMED[sign])
    if 0 < len(ranks) < FEWEST_RANKS:
        template = N_("The pack needs at least {least} ranks, not {count}.")
        raise Problem(template, least=FEWEST_RANKS, count=len(ranks))
    return tuple(ranks)


@lru_cache(maxsize=64)
def parse_points(text: str) -> tuple[int, ...]:
    """First place first. There are none for the usual scoring."""
    words, allowed = _words(text), list(map(str, range(MOST_POINTS + 1)))
    if len(words) > MOST_PLACES:
        template = N_("There are at most {most} places to give points to, not {count}.")
        raise Problem(template, most=MOST_PLACES, count=len(words))
    for word in words:
        if word not in allowed:
            template = N_("{word} is not a number of points from 0 to {most}.")
            refusal = Problem(template, word=quote(word), most=MOST_POINTS)
            too_many = word.isdecimal() and not word.startswith("0")
            raise with_nearest(refusal, allowed[-1] if too_many else word, [*allowed, USUAL])
    points = tuple(map(int, words))
    if points and not any(points[:_PLACES_ALWAYS_TAKEN]):
        raise Problem(N_("One of the first three places must score."))
    return points


def _words(text: str) -> list[str]:
    return [] if text.strip().lower() == USUAL else text.replace(",", " ").split() or [text]


def _joined(name: str, value: object, separator: str) -> str:
    parts = value if isinstance(value, list | tuple) else [value]
    if not all(type(part) in (str, int) for part in parts):
        template = N_("{name} can't be {value}. It takes text, or a list.")
        raise Problem(template, name=name, value=quote(value))
    return separator.join(map(str, parts))
