"""Moves and the reasons for them, as a coach would say them."""

from collections.abc import Sequence

from presi_desktop.bots.coach.advice import Advice, Why
from presi_desktop.rules import Kind, Move, View
from presi_desktop.rules.combos import read

from . import N_, _, ngettext
from .cards import as_picked, card_count, cards_name, combo_name, ranks_name, suits_name
from .players import place_name

_REASONS = {
    Why.ONLY_MOVE: N_("It is the only move that you have."),
    Why.CANNOT_FOLLOW: N_("Nothing in your hand can follow."),
    Why.GOES_OUT: N_("That empties your hand, so you go out {place}."),
    Why.SHEDS_LAST_TWO: N_("Finishing on a 2 loses, and this leaves you none."),
    Why.RUNS_OUT: N_("Nobody can stop you: from here you keep the lead to your last card."),
    Why.WINS_DUEL: N_(
        "Your last rival holds all the unseen cards, and this wins however they play."
    ),
    Why.DISCARDS: N_("Four cards go, and it costs no turn."),
    Why.REVOLTS: N_("It turns the order of ranks upside down."),
    Why.CLEARS: N_("It clears the table, so you lead next."),
    Why.STANDS: N_("Nobody can beat {play} now, so you lead next."),
    Why.STANDS_UNDER_LOCK: N_("With the trick locked to {suits}, nobody can beat {play}."),
    Why.STANDS_AFTER_PASSES: N_("Nobody who is still in this trick can beat {play}."),
    Why.ONLY_ANSWER: N_("No other rank in your hand can follow."),
    Why.SKIPS_SHORT_HAND: N_("It skips {name}, who has only {cards} left."),
    Why.BLOCKS: N_("{name} holds only {cards}, and can't follow {play}."),
    Why.SKIPS: N_("It skips {name}."),
    Why.SKIPS_SEVERAL: N_("It skips {count} players."),
    Why.SHEDS_RUN: N_("The run sheds {cards} in one turn."),
    Why.SHEDS_MORE: N_("You then get rid of {cards} as well."),
    Why.BINDS: N_("{name} must then match it, or miss a turn."),
    Why.LEADS_WEAKEST: N_("This is your weakest rank, and a lead is the way to be rid of it."),
    Why.CHEAPEST_WHOLE: N_("It is your weakest answer that breaks no set."),
    Why.FEW_HIGHER: N_("Of the cards that you haven't seen, just {cards} can rank above it."),
    Why.WHOLE_RANK: N_("It leaves you no stray {ranks}."),
    Why.AVOIDS_LAST_TWO: N_("Playing now would finish on a card that loses."),
    Why.KEEPS_SETS: N_("Any answer would break up a set."),
    Why.KEEPS_BEST: N_("Any answer would spend your best rank, and you can use it later."),
    Why.KEEPS_SETS_AND_BEST: N_("Any answer would break up a set or spend your best rank."),
    Why.WAITS: N_("Passing keeps {play} in hand for a later trick."),
    Why.GIVES_WEAKEST: N_("You hold nothing weaker."),
    Why.GIVES_ODD_CARDS: N_("It gives up only odd cards, so your sets stay whole."),
}


def reason(advice: Advice, names: Sequence[str]) -> str:
    count, combo = advice.count, advice.combo
    if advice.why is Why.LEAVES:
        text = ngettext(
            "It leaves {count} rank to play.", "It leaves {count} ranks to play.", count
        )
        return text.format(count=count)
    name_of_play = ""
    if combo:  # A wild card that stays in the hand stands for nothing yet.
        name_of_play = cards_name(combo.cards) if advice.why is Why.WAITS else combo_name(combo)
    text = _(_REASONS[advice.why]).format(
        name=names[advice.seat],
        count=count,
        cards=card_count(count),
        place=place_name(count) if advice.why is Why.GOES_OUT else "",
        play=name_of_play,
        suits=suits_name(advice.lock) if advice.lock else "",
        ranks=ranks_name(combo.rank) if combo else "",
    )
    return " ".join((_("Low cards win now."), text)) if advice.reversed else text


def move_label(view: View, move: Move) -> str:
    if move.kind is Kind.PASS:
        return _("Pass")
    if move.kind is Kind.GIVE:
        return _("Give {cards}").format(cards=cards_name(move.cards))
    if move.kind is Kind.DISCARD and view.debt:
        return _("Discard {cards}").format(cards=cards_name(move.cards))
    if move.kind is Kind.DISCARD:
        return _("Discard four {ranks}").format(ranks=ranks_name(move.cards[0].rank))
    combo = read(move.cards, view.rules)
    assert combo is not None
    template = _("Play {cards}") if view.seat == view.turn else _("Jump in: {cards}")
    return template.format(cards=as_picked(combo))
