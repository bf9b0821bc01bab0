"""The card that explains a rule, wherever it is shown: its name, a sentence and a picture."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import cycle

from presi_desktop.coach.demonstration import demonstration
from presi_desktop.rules import OPTIONS, Card, Rules
from presi_desktop.rules.cards import JACK, RANK_NAMED, TWO, card_named, format_cards
from presi_desktop.rules.combos import ranks_in_play, suits_low_to_high
from presi_desktop.rules.idle import can_reverse, idle_reason, idle_sentence
from presi_desktop.rules.lists import USUAL
from presi_desktop.rules.options import NONE, Group, Value
from presi_desktop.rules.plays import may_match, suits_break_ties
from presi_desktop.rules.powers import OWN, powers_of
from presi_desktop.rules.sentences import Effect, Sentence

from . import N_, _
from .cards import card_count, card_name, rank_label, ranks_name
from .example_plays import crossed_out, picture_like
from .language import capitalised, join_items, join_sentences, join_words, labelled
from .options import WORDS, Words, option_label, value_label
from .packs import for_pack
from .players import goal, with_titles
from .sentences import effect_icon, sentence_text, short_name
from .terms import Terms


@dataclass(frozen=True)
class RuleCard:
    name: str
    text: str
    picture: str = ""  # as `picture_like` gives it
    note: str = ""  # an exception to the rule, for a card that has room
    option: str = ""


# An option that leaves its details to another, at each value with no sentence of its own.
_DETAILS = {
    "twos": "twos_needed",
    "last_two_loses": "foul_finish",
    "bigger_sets": "bigger_not_lower",
    "opener": "opening",
    "vice_tribute": "vice_pays",
    "decrees": "decree_wins",
}
_RANKS = {"jack_reverses": JACK, "eight_clears": 8}
_IN_EVERY_DECK = "7"
_BEST_CARDS = ("AS", "KD", "QH")
# The options outside the groups of twists and powers that are twists too, while they are on.
_TWIST_SWITCHES = (
    *("jokers", "jokers_wild", "supreme", "twos_wild", "reversed_clears", "last_two_loses"),
    *("bigger_sets", "play_on", "four_clears", "discard_fours", "complete_four"),
    "declare_jokers",
)
_MOST_SENTENCES_SAID, _MOST_ICONS = 2, 3
# With these, nearly every sentence can come up.
_EVERYTHING: dict[str, Value] = {
    "jokers": 2, "runs": True, "complete_four": True, "deck": "full", "ranks": USUAL,
    "equal_rank": "allowed",
}  # fmt: skip


def rule_card(rules: Rules, option: str, terms: Terms) -> RuleCard:
    """What `option` does at the value that it has in `rules`."""
    name, value = rule_name(rules, option, terms), getattr(rules, option)
    if option == OWN and rules.sentences:
        cards = [sentence_card(rules, each, terms) for each in rules.sentences]
        text = join_sentences(*(card.text for card in cards[:_MOST_SENTENCES_SAID]))
        return RuleCard(name, text, cards[0].picture, option=option)
    if is_off(option, value):
        values = OPTIONS[option].values
        on = _IN_EVERY_DECK if _IN_EVERY_DECK in values else values[1]
        card = rule_card(rules.changed({option: on}), option, terms)
        text = _("If you turn it on: {rule}").format(rule=card.text)
        return RuleCard(name, text, crossed_out(card.picture), option=option)
    words = _words(rules, option)
    text = _worded(_sentence(rules, option) or words.sentence, rules, option, terms)
    return RuleCard(
        name, text, _picture(words.picture, rules, option), _note(rules, option), option
    )


def sentence_card(rules: Rules, sentence: Sentence, terms: Terms) -> RuleCard:
    """It need not be among `rules`. One that is an option there has the option's card."""
    for power in powers_of(rules).every:
        if power.sentence == sentence and power.option != OWN:
            return rule_card(rules, power.option, terms)
    name = short_name(sentence, terms)
    picture = _sentence_picture(rules, sentence)
    return RuleCard(name, sentence_text(sentence, terms), picture, option=str(sentence))


def rule_name(rules: Rules, option: str, terms: Terms) -> str:
    """One option as it is set, such as "Two jokers"."""
    value, label = getattr(rules, option), option_label(option, terms)
    if option in ("tribute", "vice_tribute") and not (rules.tribute or rules.vice_tribute):
        return _("No exchange")
    if option == OWN and rules.sentences:
        return value_label(option, value, terms)
    if option == "target_points" and value:
        return goal(rules.changed({"max_rounds": 0}))
    if name := _words(rules, option).name:
        return capitalised(_worded(name, rules, option, terms))
    return label if value is True else labelled(label, value_label(option, value, terms))


def is_off(option: str, value: Value) -> bool:
    """Whether all that can be said of `value` is what the option would do if it were on."""
    return (value is False or value == NONE) and not _of_value(option, value).sentence


def twists(rules: Rules, terms: Terms) -> Iterator[RuleCard]:
    """The rules in force that add something to the plain game."""
    in_force = {
        "twos": rules.twos == "clear" and TWO in ranks_in_play(rules),
        "equal_rank": rules.equal_rank not in ("no", "allowed"),
        "suit_order": suits_break_ties(rules),
        "spade_three": rules.spade_three and rules.jokers > 0,  # With none it only makes a foul.
        "ranks": rules.ranks != USUAL,
        "points": rules.points != USUAL,
        "exchange": rules.exchange != "in_turn",
        "titles_last": rules.titles_last > 0,
        "runs_overlap": not rules.runs_overlap,
        **dict.fromkeys((OWN, "run_length", "run_suits"), False),  # Other cards tell of these.
    }
    yield from _own_cards(rules, terms)
    for name, option in OPTIONS.items():
        is_twist = name in _TWIST_SWITCHES or option.group in (Group.TWISTS, Group.POWERS)
        is_on = in_force.get(name, is_twist and getattr(rules, name) not in (False, NONE))
        if is_on and not idle_reason(rules, name):
            yield rule_card(rules, name, terms)


def _own_cards(rules: Rules, terms: Terms) -> Iterator[RuleCard]:
    """A rule that several rivals each have takes one card, which names them."""
    alike: dict[object, list[Sentence]] = {}
    for each in (each for each in rules.sentences if not idle_sentence(rules, each)):
        named = len(each.seats) == 1 and any(terms.seats[each.seats[0] :][:1])
        alike.setdefault((each.for_seat(None), named) if named else each, []).append(each)
    for first, *others in alike.values():
        card = sentence_card(rules, first, terms)
        if others:
            names = join_words([terms.seats[each.seats[0]] for each in (first, *others)])
            rule = sentence_text(first.for_seat(None), terms)
            card = replace(card, text=labelled(_("Only for {name}").format(name=names), rule))
        yield card


def twist_key(rules: Rules, card: RuleCard) -> str:
    """What tells one of the `twists` from the others, in any language."""
    return f"{card.option}={getattr(rules, card.option)}" if card.option in OPTIONS else card.option


def _of_value(option: str, value: Value) -> Words:
    return WORDS[option].values.get(value, Words())


def _words(rules: Rules, option: str) -> Words:
    """The most particular name, sentence and picture that there are."""
    value, general = getattr(rules, option), WORDS[option]
    own = _of_value(option, value)
    if value in (False, NONE, "first_seat"):  # The option's name tells of what is then missing.
        general = replace(general, name="")
    sources = [own, general]
    if option in _DETAILS and value and not own.sentence:
        sources.insert(0, _words(rules, _DETAILS[option]))
    return Words(
        sentence=next((each.sentence for each in sources if each.sentence), ""),
        picture=next((each.picture for each in sources if each.picture), ""),
        name=next((each.name for each in sources if each.name), ""),
    )


def _sentence(rules: Rules, option: str) -> str:
    """One that takes the place of the usual sentence, because of other options."""
    if option == "twos" and rules.twos == "clear" and ranks_in_play(rules)[-1] != TWO:
        return N_("A 2 wins the trick at once, but can't go on a higher rank.")
    if option in ("suit_order", "equal_rank") and suits_break_ties(rules):
        return N_("A higher suit beats the same rank: {order}.")
    if option == "opener" and idle_reason(rules, option):
        return _of_value(option, "first_seat").sentence
    if option == "runs" and rules.run_suits == "any":
        return _of_value("run_suits", "any").sentence
    if option == "four_clears" and not _may_repeat_rank(rules):
        return N_("A set of four or more clears the table.")
    return ""


def _note(rules: Rules, option: str) -> str:
    if option == "twos" and rules.twos == "clear" and can_reverse(rules):
        return _("While the order is upside down, 2s are the weakest cards and clear nothing.")
    if option == "twos_wild" and rules.twos == "clear":
        return _("It then clears nothing.")
    if option == "equal_rank" and rules.bigger_sets and rules.equal_rank in ("skips", "binds"):
        return _("It takes the same number of cards.")
    return ""


def _worded(template: str, rules: Rules, option: str, terms: Terms) -> str:
    card = _card(rules, option)
    return with_titles(
        for_pack(template, terms.pack),
        terms,
        card=card_name(card, terms.pack) if card else _("the lowest card"),
        cards=card_count(_paid(rules, option)),
        count=rules.second_deck_from,
        ladder=" ".join(rank_label(rank, terms.pack) for rank in ranks_in_play(rules)),
        length=rules.run_length,
        points=join_items(rules.points.split()),
        rounds=rules.titles_last,
        order=value_label("suit_order", rules.suit_order, terms),
        ranks=ranks_name(_rank(rules, option) or TWO, terms.pack),
    )


def _picture(pattern: str, rules: Rules, option: str) -> str:
    suits = suits_low_to_high(rules)
    low, high, ladder = suits[0], suits[-1], ranks_in_play(rules)
    run_suits = cycle("H" if rules.run_suits == "one" else "HSD")
    filled = pattern.format(
        card=_card(rules, option) or Card(ladder[0], low),
        ends=f"{Card(ladder[0], 'C')} > {Card(ladder[-2], 'D')} > {Card(ladder[-1], 'S')}",
        run=format_cards(map(Card, ladder[1 : 1 + rules.run_length], run_suits)),
        low=low,
        high=high,
        paid=" ".join(reversed(_BEST_CARDS[: _paid(rules, option)])),
        jack="JH > " if rules.jack_reverses else "",
    )
    return picture_like(rules, filled, _rank(rules, option))


@lru_cache(maxsize=256)
def _sentence_picture(rules: Rules, sentence: Sentence) -> str:
    """What is on the table, the play, and an icon for each thing that it does."""
    icons = [effect_icon(effect) for effect in sentence.effects][:_MOST_ICONS]
    shown = demonstration(rules, sentence) or demonstration(rules.changed(_EVERYTHING), sentence)
    if shown is None:
        return " > ".join(icons)
    plays = [format_cards(cards) for cards in (shown.under, shown.play) if cards]
    if Effect.NEVER in sentence.effects:
        return crossed_out(" > ".join(plays))
    return " > ".join(plays + icons)


def _paid(rules: Rules, option: str) -> int:
    return max(1, rules.tribute if option == "tribute" else rules.vice_tribute)


def _card(rules: Rules, option: str) -> Card | None:
    return card_named(rules.supreme if option == "supreme" else rules.opener)


def _rank(rules: Rules, option: str) -> int:
    """The rank that a rule is about, or 0."""
    if option in ("last_two_loses", "foul_finish"):
        return TWO if rules.foul_finish == "twos" else ranks_in_play(rules)[-1]
    if option in ("twos", "twos_needed") and rules.twos == "clear":
        return TWO
    return _RANKS.get(option) or RANK_NAMED.get(getattr(rules, option), 0)


def _may_repeat_rank(rules: Rules) -> bool:
    any_bigger_set = rules.bigger_sets and not rules.bigger_not_lower
    return may_match(rules) or suits_break_ties(rules) or rules.complete_four or any_bigger_set
