"""The twists in force under some rules: each one's name, what it does, and plays that show it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from presi_desktop.rules import OPTIONS, Card, Cards, Rules
from presi_desktop.rules.cards import JACK, RANK_NAMED, TWO, card_named
from presi_desktop.rules.combos import ranks_in_play, suits_low_to_high
from presi_desktop.rules.idle import can_reverse, idle_reason
from presi_desktop.rules.options import NONE, Group
from presi_desktop.rules.plays import may_match, suits_break_ties

from . import N_, _
from .example_plays import plays_like
from .language import join_sentences
from .options import option_help, option_label, value_label
from .rule_sets import rule_phrase
from .terms import Terms


@dataclass(frozen=True)
class Twist:
    name: str
    text: str
    plays: tuple[Cards, ...]  # one after another
    option: str = ""


# Patterns for `plays_like`. One with an x has the rank that its option names, or that of `_RANKS`.
_PLAYS = {
    "bigger_sets": "mS > lC lH",
    "twos_wild": "lC lD > mS 2H",
    "jokers": "hS > JK",
    "jokers_wild": "lC lH > mD JK",
    "spade_three": "JK > 3S",
    "play_on": "lC > hD",
    "four_clears": "mC mD > mH mS | mC mD mH mS",
    "discard_fours": "lC lD lH lS",
    "complete_four": "mC > mD mH mS",
    "revolution": "mC mD mH mS",
    "jack_reverses": "xH > lC | xH",
    "eight_clears": "lC > xH | xH",
    "runs": "lH mH hH",
    "suit_lock": "lH > mH > hH",
    "going_out_clears": "mD",
    "turn_rank": "xH",
    "pass_rank": "xH xS",
    "drop_rank": "xH xS",
    "clear_rank": "xH",
    "skip_rank": "xH xS",
    "low_rank": "xH > lC | xH",
}
_RANKS = {"jack_reverses": JACK, "eight_clears": 8}
_MATCHING = {
    "skips": N_("Matching the rank skips the next player."),
    "skips_each": N_("Matching the rank skips one player for each card."),
    "binds": N_("After a match, the next player must match too, or miss their turn."),
}
_CLEARING_TWOS = {
    "same": (
        N_("2s clear the table at once, but you need as many as the play that you follow."),
        "mC mD > 2H 2S",
    ),
    "one_fewer": (
        N_("2s clear the table at once, and you may use one fewer than you follow."),
        "mC mD > 2S",
    ),
    "one": (
        N_("2s clear the table at once, and a single 2 is enough for a set of any size."),
        "mC mD mH > 2S",
    ),
}
_FOULS = {
    "twos": N_("Go out with a 2 among your last cards, and you take the worst free place."),
    "top_rank": N_(
        "Go out on the rank that is strongest at that moment, and you take the worst free place."
    ),
    "power_cards": N_(
        "Go out on the strongest rank, a joker, a clearing 8 or a card that trumps by itself, and "
        "you take the worst free place."
    ),
}


def twists(rules: Rules, terms: Terms) -> Iterator[Twist]:
    for name, option in OPTIONS.items():
        is_on = getattr(rules, name) not in (False, NONE) and not idle_reason(rules, name)
        if name == "spade_three" and not rules.jokers:
            continue  # It only makes a foul then.
        if is_on and (twist := _special(rules, name, terms)):
            yield replace(twist, option=name)
        elif is_on and (name in _PLAYS or option.group is Group.TWISTS):
            rank = _RANKS.get(name) or RANK_NAMED.get(getattr(rules, name), 0)
            plays = plays_like(rules, _PLAYS.get(name, ""), rank)
            yield Twist(_name(rules, name, terms), option_help(name, terms), plays, name)


def _special(rules: Rules, name: str, terms: Terms) -> Twist | None:
    """A twist whose words or cards depend on a value."""
    label = option_label(name, terms)
    if name == "twos" and rules.twos == "clear":
        text, plays = _CLEARING_TWOS[rules.twos_needed]
        text = _(text)
        if can_reverse(rules):
            note = _("While the order is upside down, 2s are the weakest cards and clear nothing.")
            text = join_sentences(text, note)
        return Twist(_("2s clear"), text, plays_like(rules, plays))
    if name == "equal_rank" and rules.equal_rank in _MATCHING:
        label = value_label(name, "binds", terms) if rules.equal_rank == "binds" else label
        text = _(_MATCHING[rules.equal_rank])
        if rules.bigger_sets and rules.equal_rank != "skips_each":
            text = join_sentences(text, _("It takes the same number of cards."))
        return Twist(label, text, plays_like(rules, "mC > mH"))
    if name == "last_two_loses":
        losing = Card(TWO if rules.foul_finish == "twos" else ranks_in_play(rules)[-1], "S")
        return Twist(_("Foul finish"), _(_FOULS[rules.foul_finish]), ((losing,),))
    if name == "supreme" and (supreme := card_named(rules.supreme)):
        return Twist(label, option_help(name, terms), plays_like(rules, f"hC hH > {supreme}"))
    if name == "suit_order" and suits_break_ties(rules):
        text = _("A higher suit beats the same rank: {order}.")
        plays = " > ".join(f"m{suit}" for suit in suits_low_to_high(rules)[::3])
        return Twist(
            label,
            text.format(order=value_label(name, rules.suit_order, terms)),
            plays_like(rules, plays),
        )
    if name == "bigger_sets" and rules.bigger_not_lower:
        text = _("More cards beat fewer, if their rank would be good enough.")
        return Twist(label, text, plays_like(rules, "lS > mC mH"))
    if name == "reversed_clears":
        plays = "JH > 3H | JH > hC > 3H | 3H" if rules.jack_reverses else "3H"
        return Twist(label, option_help(name, terms), plays_like(rules, plays))
    if name == "jokers":
        return Twist(
            _("Jokers"), _("Jokers are the highest rank."), plays_like(rules, _PLAYS[name])
        )
    if name == "four_clears" and not _may_repeat_rank(rules):
        text = _("A set of four or more clears the table.")
        return Twist(label, text, plays_like(rules, "mC mD mH mS"))
    return None


def _name(rules: Rules, name: str, terms: Terms) -> str:
    return (
        rule_phrase(rules, name, terms)
        if OPTIONS[name].group is Group.POWERS
        else option_label(name, terms)
    )


def _may_repeat_rank(rules: Rules) -> bool:
    any_bigger_set = rules.bigger_sets and not rules.bigger_not_lower
    return may_match(rules) or suits_break_ties(rules) or rules.complete_four or any_bigger_set
