"""Well-known house rules to start from, with the names that players know them by."""

from typing import NamedTuple

from presi_desktop.career.incumbents import incumbent_behind
from presi_desktop.career.promises import promise_of
from presi_desktop.i18n import N_, _
from presi_desktop.rules.sentences import Sentence


class KnownRule(NamedTuple):
    sentence: Sentence
    name: str  # not yet translated, like `aliases`
    aliases: str  # other names, for the search


def _known(sentence: str, name: str, aliases: str) -> KnownRule:
    return KnownRule(Sentence.parse(sentence), name, aliases)


# The likeliest come first.
SHELF = (
    _known(
        "4: on_anything, transparent, skip", N_("Invisible 4"), N_("transparent 4, glass, ghost")
    ),
    _known("any set x4+: on_anything, clear", N_("Bomb"), N_("four of a kind, quads, nuke")),
    _known("10: clear", N_("Burn on 10"), N_("tens burn, blow up the pile")),
    _known(
        "with joker last: never",
        N_("No finishing on a joker"),
        N_("last card, can't go out on a joker"),
    ),
    _known("7: lower", N_("7 goes low"), N_("under seven, lower than")),
    _known(
        "8: on_any_rank, transparent", N_("Transparent 8"), N_("invisible 8, see-through, glass")
    ),
    _known("8: clear", N_("8s clear"), N_("8-cut, eight ender, 8 stop, burn, kill")),
    _known("with 2 last: never", N_("No finishing on a 2"), N_("last card, can't go out on a two")),
    _known(
        "any set x4+: revolution", N_("Revolution"), N_("four of a kind turns the order, kakumei")
    ),
    _known("J: reverse", N_("Jack back"), N_("11-back, J-back, eleven back")),
    _known("5: skip_each", N_("5s skip"), N_("five skip, miss a turn")),
    _known("7: give", N_("7s pass cards on"), N_("seven pass, hand over, gift")),
    _known("10: drop", N_("10s throw cards away"), N_("ten discard, dump")),
    _known("9: turn", N_("9s change direction"), N_("nine reverse, anticlockwise, u-turn")),
    _known("joker: on_anything, clear", N_("A joker beats anything"), N_("trump, wild bomb")),
    _known("2: on_anything", N_("One 2 beats anything"), N_("deuce, single two, trump")),
    _known("3: on_any_rank, transparent", N_("Mirror 3"), N_("invisible 3, copy, ghost")),
    _known("10: on_anything, clear", N_("Magic 10"), N_("ten goes on anything, burn")),
    _known("8: skip", N_("8s skip"), N_("eight wait, miss a turn")),
    _known("A: clear", N_("Aces clear"), N_("ace stop, burn, kill")),
    _known("any last: clear", N_("Going out clears"), N_("last card sweeps, fresh start")),
    _known("with 2 lead: never", N_("No leading a 2"), N_("can't start with a two, open")),
    _known("with joker: foul", N_("A last joker loses"), N_("foul finish, forbidden ending")),
    _known("any matching: clear", N_("A match clears"), N_("same rank burns, snap")),
    _known("with 8 run: clear", N_("A run through 8 clears"), N_("straight, sequence, 8-cut")),
    _known(
        "any run x4+: revolution",
        N_("A long run is a revolution"),
        N_("straight, sequence, stairs"),
    ),
    _known("3 x3: on_anything, clear", N_("Sandstorm"), N_("three 3s beat anything")),
    _known("9 x2: clear", N_("Ambulance"), N_("two 9s clear, 99")),
    _known("6 x2: clear", N_("Long neck"), N_("two 6s clear, 66")),
    _known("9 x3: revolution", N_("Coup d'état"), N_("three 9s turn the order")),
    _known("4: sip", N_("Social 4"), N_("everybody drinks, cheers")),
    _known(
        "any matching scumbag: clear",
        N_("The loser strikes back"),
        N_("underdog, revenge, last place"),
    ),
)
_BY_SENTENCE = {known.sentence: known for known in SHELF}


def known_name(sentence: Sentence) -> str:
    """What players call it: its name on the shelf, as a law or as a promise. It may have none."""
    if incumbent := incumbent_behind(sentence):
        return _(incumbent.law_name)
    known = _BY_SENTENCE.get(sentence) or promise_of(sentence)
    return _(known.name) if known else ""
