"""Those who hold a district, each with a law of their own."""

from typing import NamedTuple

from ..i18n import N_
from ..rules.sentences import Sentence, parse_sentences


class Incumbent(NamedTuple):
    name: str  # of a bot
    seat: int
    law_name: str
    law: str  # sentences, in which the player has the first seat
    may_come_first: bool = True


INCUMBENTS = {
    each.name: each
    for each in (
        Incumbent("Vesper", 2, N_("Gag order"), "with 2 lead seat0: never"),
        Incumbent(
            "Augusto",
            2,
            N_("Divine right"),
            "K seat2: on_anything, clear; Q seat2: on_anything, clear",
        ),
        # The first district ends at a table whose rule and star are about matching.
        Incumbent("Mei", 2, N_("Copyright"), "any matching seat0: never", may_come_first=False),
        Incumbent("Lazlo", 3, N_("Tax demand"), "any lead seat3: give"),
        Incumbent(
            "Odile",
            2,
            N_("Austerity"),
            "with 2 seat0: foul; with A seat0: foul; with K seat0: foul",
        ),
        Incumbent("Idris", 2, N_("Snap election"), "any matching seat2: clear"),
    )
}
_BY_LAW = {law: each for each in INCUMBENTS.values() for law in parse_sentences(each.law)}


def incumbent_behind(sentence: Sentence) -> Incumbent | None:
    return _BY_LAW.get(sentence)
