"""The sentences in force, and which plays they apply to.

Some options are only the names of well-known sentences. From here on they are treated as those.
A sentence is judged in the view from just before a play.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from .cards import Card, card_named
from .combos import Combo, is_supreme, top_rank
from .options import NONE, OPTIONS, Rules, Value, cached_by_rules
from .sentences import ANY, TOP, Effect, Sentence, format_sentences
from .view import View

# The gap is for the rank that the option names.
NAMED_SENTENCES = {
    "revolution": "any set x4+: revolution",
    "jack_reverses": "J: reverse",
    "eight_clears": "8: clear",
    "going_out_clears": "any last: clear",
    "turn_rank": "{}: turn",
    "pass_rank": "{}: give",
    "drop_rank": "{}: drop",
    "clear_rank": "{}: clear",
    "skip_rank": "{}: skip_each",
    "low_rank": "{}: lower",
}
OWN = "powers"
Test = Callable[[View, Combo], bool]


def _title(place: int) -> Test:
    def holds(before: View, play: Combo) -> bool:
        places = before.standing.last_places
        return bool(places) and places[place] == before.seat

    return holds


def matches(before: View, play: Combo) -> bool:
    """Whether `play` has the kind, rank and size of the play that it answers."""
    return before.top is not None and play.ranks == before.top.ranks


# Sizes and seats are tested by their numbers.
_CONDITIONS: dict[str, Test] = {
    "set": lambda before, play: not play.is_run,
    "run": lambda before, play: play.is_run,
    "lead": lambda before, play: before.top is None,
    "matching": matches,
    "last": lambda before, play: (
        before.seat is not None and play.size == before.counts[before.seat]
    ),
    "jumping": lambda before, play: before.seat != before.turn,
    "president": _title(0),
    "scumbag": _title(-1),
}


@dataclass(frozen=True, slots=True, eq=False)
class Power:
    """A sentence in force."""

    sentence: Sentence
    option: str  # `OWN`, or the option that names it
    applies: Test
    rank: int | None  # if it applies only to sets of one rank
    sizes: range
    on_anything: bool


@dataclass(frozen=True, slots=True)
class Powers:
    """All those in force, and those that decide what may be played."""

    every: tuple[Power, ...]
    forbidding: tuple[Power, ...]
    allowing: tuple[Power, ...]


@cached_by_rules
def powers_of(rules: Rules) -> Powers:
    named = (
        (name, named_sentence(name, value))
        for name in NAMED_SENTENCES
        if (value := getattr(rules, name)) not in (False, NONE)
    )
    every = (
        *(power_of(sentence, name) for name, sentence in named),
        *map(power_of, rules.sentences),
    )

    def having(*effects: Effect) -> tuple[Power, ...]:
        return tuple(each for each in every if not set(effects).isdisjoint(each.sentence.effects))

    return Powers(every, having(Effect.NEVER), having(Effect.ON_ANYTHING, Effect.ON_ANY_RANK))


def named_sentence(option: str, value: object = True) -> Sentence:
    return _parsed(NAMED_SENTENCES[option].format(value))


def says(rules: Rules, switch: str) -> bool:
    """Whether one of the switches among `NAMED_SENTENCES` is on, by its name or as a sentence."""
    named = named_sentence(switch)
    return getattr(rules, switch) or any(each.includes(named) for each in rules.sentences)


def option_in_force(rules: Rules, name: str) -> Value:
    """An option's value. A switch is also on if the table has its sentence."""
    value: Value = getattr(rules, name)
    return says(rules, name) if value is False and name in NAMED_SENTENCES else value


def sentences_in(rules: Rules) -> list[Sentence]:
    """Those in force, whether they are an option or the table's own."""
    return list(dict.fromkeys(each.sentence for each in powers_of(rules).every))


def adding(rules: Rules, sentence: Sentence) -> Rules:
    """One that is a switch turns the switch on. Raises Problem if there would be too many."""
    for name in NAMED_SENTENCES:
        if isinstance(getattr(rules, name), bool) and named_sentence(name) == sentence:
            return rules.changed({name: True})
    if sentence in sentences_in(rules):
        return rules
    return rules.changed({OWN: format_sentences((*rules.sentences, sentence))})


def removing(rules: Rules, sentence: Sentence) -> Rules:
    named = (each.option for each in powers_of(rules).every if each.sentence == sentence)
    changes = {name: OPTIONS[name].values[0] for name in named}
    others = format_sentences(each for each in rules.sentences if each != sentence)
    return rules.changed({**changes, OWN: others})


def has_effect(rules: Rules, *effects: Effect) -> bool:
    return any(
        not set(effects).isdisjoint(each.sentence.effects) for each in powers_of(rules).every
    )


def forbidden_by(before: View, play: Combo) -> Sentence | None:
    for power in powers_of(before.rules).forbidding:
        if power.applies(before, play):
            return power.sentence
    return None


def helps(power: Power, before: View, play: Combo) -> bool:
    """Whether it applies, and did not apply to a latest play that had as many cards."""
    spent = before.spent
    return power.applies(before, play) and not (
        spent and any(each == power.sentence and size >= play.size for each, size in spent)
    )


def allowances(before: View, play: Combo) -> set[Effect]:
    """The effects of the sentences that would let `play` go on anything, or on any rank."""
    return {
        effect
        for power in powers_of(before.rules).allowing
        if helps(power, before, play)
        for effect in power.sentence.effects
    }


def powers_of_card(
    rules: Rules, card: Card, seat: int | None, reverse: bool = False
) -> list[Power]:
    """Those that are about this very card or its rank, when it is in the hand of `seat`."""

    def is_about(sentence: Sentence) -> bool:
        if any(each != seat for each in sentence.seats):
            return False
        if sentence.card:
            return card == sentence.card
        rank = top_rank(rules, reverse) if sentence.subject == TOP else sentence.rank
        return card.rank == rank and (sentence.within or card != card_named(rules.supreme))

    return [power for power in powers_of(rules).every if is_about(power.sentence)]


_parsed = lru_cache(maxsize=128)(Sentence.parse)


@lru_cache(maxsize=256)
def power_of(sentence: Sentence, option: str = OWN) -> Power:
    tests = [_CONDITIONS[each] for each in sentence.conditions if each in _CONDITIONS]
    if sentence.subject != ANY:
        tests.append(_subject_test(sentence))
    if seats := sentence.seats:
        tests.insert(0, lambda before, play: seats == (before.seat,))
    sizes = sentence.sizes

    def applies(before: View, play: Combo) -> bool:
        if play.size not in sizes:
            return False
        for test in tests:  # noqa: SIM110 - quicker than `all`, and asked in every play
            if not test(before, play):
                return False
        return True

    rank = None if sentence.within else sentence.rank
    return Power(sentence, option, applies, rank, sizes, Effect.ON_ANYTHING in sentence.effects)


def _subject_test(sentence: Sentence) -> Test:
    card, named = sentence.card, sentence.rank

    def contains(before: View, play: Combo) -> bool:
        rank = named or top_rank(before.rules, before.reversed)
        return rank in [each.rank for each in play.cards]

    def makes_set(before: View, play: Combo) -> bool:
        rank = named or top_rank(before.rules, before.reversed)
        is_set = play.rank == rank and not play.is_run
        return is_set and (before.rules.supreme == NONE or not is_supreme(before.rules, play.cards))

    if card:  # Its sentence has a size of one, unless it is about plays that contain it.
        return lambda before, play: card in play.cards
    return contains if sentence.within else makes_set
