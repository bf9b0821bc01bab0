"""Moves and the reasons for them, as a coach would say them."""

from collections.abc import Sequence

from presi_desktop.bots import Appraisal
from presi_desktop.coach.reasons import WAIT, Advice, Why
from presi_desktop.rules import Cards, Kind, Move, Title, View
from presi_desktop.rules.cards import RANK_NAMED
from presi_desktop.rules.combos import read

from . import N_, _, ngettext
from .cards import (
    as_picked,
    card_count,
    card_name,
    cards_name,
    combo_name,
    rank_sign,
    ranks_name,
    set_name,
    suits_name,
    wilds_name,
)
from .language import capitalised, join_sentences, join_words, percent, with_note
from .packs import Pack
from .players import place_name, title_name
from .terms import Terms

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
    Why.ASKS_STRONGEST: N_("It is the strongest rank that you could still get."),
    Why.ASKS_USEFUL: N_("Of the ranks that you could still get, it helps your hand the most."),
    Why.LEAVES_THE_PILE: N_("The others must still beat {play}, and if nobody does, you lead."),
    Why.COUNTS_AS: N_("It counts as {play}."),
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
    Why.AVOIDS_FOUL: N_("It is no foul."),
    Why.AVOIDS_FOUL_ENDING: N_("It leaves you a fair way to finish."),
    Why.KEEPS_RIVAL_IN: N_("{name} can't go out on it."),
    Why.KEEPS_SET: N_("It keeps your {ranks} together."),
    Why.KEEPS_RUN: N_("It keeps {play} in your hand."),
    Why.KEEPS_WINNER: N_("It keeps {held}: a lead that is sure to win a later trick."),
    Why.KEEPS_CARDS: N_("It keeps {held} in hand, which did better when played out."),
    Why.KEEPS_STRONGER: N_("It uses a weaker rank, and keeps {held} for later."),
    Why.SAVES_CARDS: N_("It saves {held} for a later trick."),
    Why.SHEDS_WEAKEST: N_("It gets rid of your weakest rank."),
    Why.SHEDS_CARDS: N_("It gets rid of {cards}."),
    Why.HARDER_TO_BEAT: N_("Of the cards that you haven't seen, just {cards} can rank above it."),
    Why.PLAYS_THEM: N_("It puts the cards on the pile, for the others to beat."),
    Why.FOR_THE_MATCH: N_("As the points stand, it gives the better chance of winning the match."),
}
# What the other move does instead. For the rest, it simply would not.
_WOULD_NOT = N_("{other} would not.")
_COULD_LOSE_THE_TRICK = N_("{other} could lose the trick.")
_INSTEAD = {
    Why.AVOIDS_FOUL: N_("{other} would be one."),
    Why.AVOIDS_FOUL_ENDING: N_("{other} would leave only a foul."),
    Why.RUNS_OUT: _COULD_LOSE_THE_TRICK,
    Why.WINS_DUEL: N_("{other} loses if they play well."),
    Why.CLEARS: _COULD_LOSE_THE_TRICK,
    Why.STANDS: _COULD_LOSE_THE_TRICK,
    Why.STANDS_UNDER_LOCK: _COULD_LOSE_THE_TRICK,
    Why.STANDS_AFTER_PASSES: _COULD_LOSE_THE_TRICK,
    Why.KEEPS_RIVAL_IN: N_("{other} could let {name} out."),
    Why.KEEPS_SET: N_("{other} would split them."),
    Why.KEEPS_RUN: N_("{other} would break it up."),
    Why.KEEPS_STRONGER: N_("{other} would leave you a weaker hand."),
    Why.SAVES_CARDS: N_("{other} might not even win this one."),
    Why.LEAVES: N_("{other} would leave {count}."),
    Why.SHEDS_CARDS: N_("{other} would leave you more."),
    Why.HARDER_TO_BEAT: N_("{other} would face {count}."),
    Why.FOR_THE_MATCH: N_("{other} is better only for this round."),
}


def reason(advice: Advice, names: Sequence[str], pack: Pack) -> str:
    """What is true of the move and, if it is set against another, what that one would do."""
    text, other = _own_reason(advice, names, pack), advice.against
    if other is None:
        return text
    instead = _(_INSTEAD.get(advice.why, _WOULD_NOT)).format(
        other=_doing(other, _same_ranks(advice.move, other), pack),
        name=names[advice.seat],
        count=advice.its_count,
    )
    return join_sentences(text, capitalised(instead))


def _same_ranks(one: Move, other: Move) -> bool:
    ranks = [[card.rank for card in move.cards] for move in (one, other)]
    return one.kind is other.kind and ranks[0] == ranks[1]


def _named(cards: Cards, with_suits: bool, pack: Pack) -> str:
    return (
        join_words([card_name(card, pack) for card in cards])
        if with_suits
        else cards_name(cards, pack)
    )


def _doing(move: Move, with_suits: bool, pack: Pack) -> str:
    if move.kind is Kind.PASS:
        return _("waiting") if move == WAIT else _("passing")
    doing = {
        Kind.PLAY: N_("playing {cards}"),
        Kind.GIVE: N_("giving {cards}"),
        Kind.DISCARD: N_("discarding {cards}"),
    }
    return _(doing[move.kind]).format(cards=_named(move.cards, with_suits, pack))


def _own_reason(advice: Advice, names: Sequence[str], pack: Pack) -> str:
    count, combo = advice.count, advice.combo
    if advice.why is Why.LEAVES:
        text = ngettext(
            "It cuts your hand down to {count} rank.",
            "It cuts your hand down to {count} different ranks.",
            count,
        )
        return text.format(count=count)
    name_of_play = ""
    if combo:  # A wild card that stays in the hand stands for nothing yet.
        name_of_play = (
            cards_name(combo.cards, pack) if advice.why is Why.WAITS else combo_name(combo, pack)
        )
    rank = advice.cards[0].rank if advice.cards else combo and combo.rank
    text = _(_REASONS[advice.why]).format(
        name=names[advice.seat],
        count=count,
        cards=card_count(count),
        place=place_name(count) if advice.why is Why.GOES_OUT else "",
        play=name_of_play,
        suits=suits_name(advice.lock, pack) if advice.lock else "",
        ranks=ranks_name(rank, pack) if rank else "",
        held=_named(
            advice.cards, bool(advice.against and _same_ranks(advice.move, advice.against)), pack
        ),
    )
    return join_sentences(_("Low cards win now."), text) if advice.reversed else text


def move_label(view: View, move: Move, pack: Pack) -> str:
    if move.kind is Kind.PASS:
        return _("Wait") if move == WAIT else _("Pass")
    if move.kind is Kind.GIVE:
        return _("Give {cards}").format(cards=cards_name(move.cards, pack))
    if move.kind is Kind.DISCARD and view.debt:
        return _("Discard {cards}").format(cards=cards_name(move.cards, pack))
    if move.kind is Kind.DISCARD:
        return _("Discard four {ranks}").format(ranks=ranks_name(move.cards[0].rank, pack))
    if move.kind is Kind.ASK:
        return _("Ask for {card}").format(card=set_name(RANK_NAMED[move.text], 1, pack))
    combo = read(move.cards, view.rules, move.declared)
    assert combo is not None
    template = _("Play {cards}") if view.seat == view.turn else _("Jump in: {cards}")
    if combo.is_run and combo.wilds:  # In words it would not fit beside two other moves.
        ends = "–".join(rank_sign(combo.ranks[at], pack) for at in (0, -1))
        return template.format(cards=with_note(ends, wilds_name(combo.wilds)))
    return template.format(cards=as_picked(combo, pack))


def chances_text(option: Appraisal, view: View) -> str:
    """Of the best and the worst place that are still free."""
    free = [place for place, seat in enumerate(view.places) if seat is None]
    # Only a proof makes a place certain.
    least = 0.01 if len(free) == 2 and not option.sure else 0
    most = 1 if option.sure else 0.99
    first, last = (max(least, min(each, most)) for each in (option.first, option.last))
    return _("{chance} chance of {place}, {risk} of {worst}").format(
        chance=percent(first),
        place=place_name(free[0]),
        risk=percent(last),
        worst=place_name(free[-1]),
    )


def lesson_text(text: str, terms: Terms) -> str:
    """One of a lesson's texts, in the player's language."""
    return _(text).format(scumbag=title_name(Title.SCUMBAG, terms))
