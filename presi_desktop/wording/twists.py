"""The twists in force under some rules: each one's name, what it does, and plays that show it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from presi_desktop.rules import OPTIONS, Card, Cards, Rules
from presi_desktop.rules.cards import JOKER_CARD, RANK_NAMED, TWO, card_named
from presi_desktop.rules.combos import ranks_in_play, suits_low_to_high
from presi_desktop.rules.idle import idle_reason
from presi_desktop.rules.options import NONE, Group
from presi_desktop.rules.plays import suits_break_ties

from . import N_, _
from .language import join_sentences
from .options import option_help, option_label, value_label
from .rule_sets import rule_phrase


@dataclass(frozen=True)
class Twist:
    name: str
    text: str
    plays: tuple[Cards, ...]  # one after another
    option: str = ""


# Plays are parted by ">". So that they suit any deck, the ranks l, m, n, o and h stand for a low
# rank, three neighbours in the middle and a high rank, and x for the one that the option names.
_PLAYS = {
    "bigger_sets": "mS > lC lH",
    "twos_wild": "lC lD > mS 2H",
    "jokers": "hS > JK",
    "jokers_wild": "lC lH > mD JK",
    "spade_three": "JK > 3S",
    "reversed_clears": "mC > 3H",
    "play_on": "lC > hD",
    "four_clears": "mC mD > mH mS",
    "discard_fours": "lC lD lH lS",
    "complete_four": "mC > mD mH mS",
    "revolution": "mC mD mH mS",
    "jack_reverses": "JH > lC",
    "eight_clears": "7C > 8H",
    "runs": "mH nH oH",
    "suit_lock": "lH > mH > hH",
    "going_out_clears": "mD",
    "turn_rank": "xH",
    "pass_rank": "xH xS",
    "drop_rank": "xH xS",
    "clear_rank": "xH",
    "skip_rank": "xH xS",
    "low_rank": "xH",
}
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


def twists(rules: Rules) -> Iterator[Twist]:
    for name, option in OPTIONS.items():
        is_on = getattr(rules, name) not in (False, NONE) and not idle_reason(rules, name)
        if is_on and (twist := _special(rules, name)):
            yield replace(twist, option=name)
        elif is_on and (name in _PLAYS or option.group is Group.TWISTS):
            plays = _plays(rules, _PLAYS.get(name, ""), name)
            yield Twist(_name(rules, name), option_help(name), plays, name)


def _special(rules: Rules, name: str) -> Twist | None:
    """A twist whose words or cards depend on a value."""
    label = option_label(name)
    if name == "twos" and rules.twos == "clear":
        text, plays = _CLEARING_TWOS[rules.twos_needed]
        text = _(text)
        if rules.revolution or rules.jack_reverses:
            note = _("While the order is upside down, 2s are the weakest cards and clear nothing.")
            text = join_sentences(text, note)
        return Twist(_("2s clear"), text, _plays(rules, plays))
    if name == "equal_rank" and rules.equal_rank in _MATCHING:
        label = value_label(name, "binds") if rules.equal_rank == "binds" else label
        return Twist(label, _(_MATCHING[rules.equal_rank]), _plays(rules, "mC > mH"))
    if name == "last_two_loses":
        losing = Card(TWO if rules.foul_finish == "twos" else ranks_in_play(rules)[-1], "S")
        return Twist(_("Foul finish"), _(_FOULS[rules.foul_finish]), ((losing,),))
    if name == "supreme" and (supreme := card_named(rules.supreme)):
        return Twist(label, option_help(name), (*_plays(rules, "hC hH"), (supreme,)))
    if name == "suit_order" and suits_break_ties(rules):
        text = _("A higher suit beats the same rank: {order}.")
        plays = " > ".join(f"m{suit}" for suit in suits_low_to_high(rules)[::3])
        return Twist(
            label, text.format(order=value_label(name, rules.suit_order)), _plays(rules, plays)
        )
    if name == "bigger_sets" and rules.bigger_not_lower:
        text = _("More cards beat fewer, if their rank would be good enough.")
        return Twist(label, text, _plays(rules, "lS > mC mH"))
    if name == "jokers":
        return Twist(_("Jokers"), option_help(name), _plays(rules, _PLAYS[name]))
    return None


def _name(rules: Rules, name: str) -> str:
    return rule_phrase(rules, name) if OPTIONS[name].group is Group.POWERS else option_label(name)


def _plays(rules: Rules, text: str, option: str = "") -> tuple[Cards, ...]:
    ladder = [rank for rank in ranks_in_play(rules) if rank != TWO]
    ranks = {"l": ladder[1], "m": ladder[3], "n": ladder[4], "o": ladder[5], "h": ladder[-1]}
    ranks |= {"x": RANK_NAMED.get(getattr(rules, option, ""), 0), **RANK_NAMED}
    return tuple(
        tuple(
            JOKER_CARD if word == "JK" else Card(ranks[word[0]], word[1]) for word in play.split()
        )
        for play in filter(None, text.split(">"))
    )
