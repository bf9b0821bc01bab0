"""Moves and the reasons for them, as a coach would say them."""

from collections.abc import Sequence

from presi_desktop.coach.advice import Option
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
    Why.KEEPS_CARDS: N_("It keeps {held} in hand, which did better when played out."),
}
# One sentence that sets a {move} apart from an {other}.
_CONTRASTS = {
    Why.AVOIDS_FOUL: N_("{other} would be a foul, but {move} is not."),
    Why.GOES_OUT: N_("{move} takes you out {place}, but {other} does not."),
    Why.AVOIDS_FOUL_ENDING: N_(
        "{move} leaves you a fair way to finish, but {other} leaves only a foul."
    ),
    Why.RUNS_OUT: N_("Nobody can stop you after {move}, but {other} could lose the trick."),
    Why.WINS_DUEL: N_(
        "{move} beats your last rival whatever they do, but {other} loses to good play."
    ),
    Why.SKIPS_SHORT_HAND: N_("{move} skips {name}, who has only {cards}, but {other} does not."),
    Why.SKIPS: N_("{move} costs {name} a turn to get rid of cards, but {other} does not."),
    Why.KEEPS_RIVAL_IN: N_("{other} could let {name} go out, but {move} can't."),
    Why.KEEPS_SET: N_("{move} keeps your {ranks} together, but {other} splits them."),
    Why.KEEPS_RUN: N_("{move} keeps {play} in your hand, but {other} breaks it up."),
    Why.DISCARDS: N_("{move} gets rid of four cards and costs no turn, but {other} does not."),
    Why.REVOLTS: N_("{move} turns the order of ranks upside down, but {other} does not."),
    Why.CLEARS: N_("{move} clears the table for you, but {other} could lose the trick."),
    Why.STANDS: N_("Nobody can beat {play}, but {other} could lose the trick."),
    Why.STANDS_UNDER_LOCK: N_(
        "With the trick locked to {suits}, nobody can beat {play}, but {other} is a risk."
    ),
    Why.STANDS_AFTER_PASSES: N_(
        "Nobody who is still in can beat {play}, but {other} could lose the trick."
    ),
    Why.SHEDS_MORE: N_("{move} lets you get rid of {cards} as well, but {other} does not."),
    Why.KEEPS_WINNER: N_(
        "{move} keeps {held} as a sure lead for later, but {other} gives that up."
    ),
    Why.SHEDS_WEAKEST: N_("{move} gets rid of your weakest rank, but {other} leaves you with it."),
    Why.SHEDS_CARDS: N_("{move} gets rid of {cards}, but {other} leaves you a larger hand."),
    Why.HARDER_TO_BEAT: N_(
        "{move} faces only {cards} of a higher rank, but {other} faces {its_count}."
    ),
    Why.KEEPS_STRONGER: N_(
        "{move} saves your stronger cards for later, but {other} spends {held} now."
    ),
    Why.SAVES_CARDS: N_(
        "{move} saves {held} for a later trick, and {other} might not even win this one."
    ),
    Why.KEEPS_CARDS: N_(
        "{move} keeps {held} for later, which did better than {other} when played out."
    ),
    Why.PLAYS_THEM: N_("{move} gives the others something to beat, but {other} does not."),
    Why.COUNTS_AS: N_("The same cards do better when they count as {play}."),
    Why.FOR_THE_MATCH: N_(
        "{other} does better in this round, but {move} is likelier to win you the match."
    ),
}
# In place of those, where the other move's count is large enough to be the point.
_TELLING_COUNT = 3
_WITH_A_COUNT = {
    Why.KEEPS_WINNER: N_(
        "{move} keeps {held} as a sure trick for the finish, "
        "but {other} spends that with {its_count} ranks still to go."
    ),
    Why.SAVES_CARDS: N_(
        "{move} saves {held} for a better moment, "
        "but {other} faces {its_count} higher cards that are still out."
    ),
}


def reason(advice: Advice, names: Sequence[str], pack: Pack) -> str:
    """What is true of the move and, if it is set against another, not of that one."""
    count, combo, other = advice.count, advice.combo, advice.against
    by_suit = other is not None and _same_ranks(advice.move, other)
    name_of_play = ""
    if combo:  # A wild card that stays in the hand stands for nothing yet.
        name_of_play = (
            cards_name(combo.cards, pack) if advice.why is Why.WAITS else combo_name(combo, pack)
        )
    rank = advice.cards[0].rank if advice.cards else combo and combo.rank
    text = _template(advice).format(
        move=_doing(advice.move, by_suit, pack) if other else "",
        other=_doing(other, by_suit, pack) if other else "",
        name=names[advice.seat],
        count=count,
        its_count=advice.its_count,
        cards=card_count(count),
        place=place_name(count) if advice.why is Why.GOES_OUT else "",
        play=name_of_play,
        suits=suits_name(advice.lock, pack) if advice.lock else "",
        ranks=ranks_name(rank, pack) if rank else "",
        held=_named(advice.cards, by_suit, pack),
    )
    text = capitalised(text) if other else text
    return join_sentences(_("Low cards win now."), text) if advice.reversed else text


def _template(advice: Advice) -> str:
    if advice.why in _WITH_A_COUNT and advice.its_count >= _TELLING_COUNT:
        return _(_WITH_A_COUNT[advice.why])
    if advice.why is Why.LEAVES and advice.against:
        return ngettext(
            "{move} leaves you {count} rank to get rid of, but {other} leaves {its_count} ranks.",
            "{move} leaves you {count} different ranks to get rid of, "
            "but {other} leaves {its_count} ranks.",
            advice.count,
        )
    if advice.why is Why.LEAVES:
        return ngettext(
            "It cuts your hand down to {count} rank.",
            "It cuts your hand down to {count} different ranks.",
            advice.count,
        )
    contrasted = advice.against and advice.why in _CONTRASTS
    return _((_CONTRASTS if contrasted else _REASONS)[advice.why])


def _same_ranks(one: Move, other: Move) -> bool:
    ranks = [[card.rank for card in move.cards] for move in (one, other)]
    return one.kind is other.kind and ranks[0] == ranks[1]


def _named(cards: Cards, with_suits: bool, pack: Pack) -> str:
    if len({card.rank for card in cards}) > 2 and not with_suits:  # A run is long in words.
        return "-".join(rank_sign(card.rank, pack) for card in cards)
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


def chance_text(option: Option, place: int, view: View) -> str:
    """Of `place` or a better one."""
    best = view.places.index(None)
    if option.percent == 100:
        return _("Sure to come {place}").format(place=place_name(best))
    text = _("{chance} chance of {place}") if place == best else _("{chance} for {place} or better")
    return text.format(chance=percent(option.percent / 100), place=place_name(place))


def lesson_text(text: str, terms: Terms) -> str:
    """One of a lesson's texts, in the player's language."""
    return _(text).format(scumbag=title_name(Title.SCUMBAG, terms))
