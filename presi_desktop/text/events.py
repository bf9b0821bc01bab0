"""Events as the sentences of the log."""

from typing import assert_never

from presi_desktop.rules import Event, Rules, View
from presi_desktop.rules import events as ev
from presi_desktop.rules.cards import JACK
from presi_desktop.rules.powers import powers_of
from presi_desktop.rules.sentences import Effect
from presi_desktop.table.recent import Skip, skip_at, telling_sentences

from . import N_, _
from .cards import as_played, card_count, cards_name, combo_name, set_name, suits_name
from .decrees import decree_text
from .language import join_sentences
from .packs import Pack, for_pack
from .players import Names, place_name
from .sentences import short_name
from .terms import Terms

_SPADE_THREE = N_("The 3 of spades beats the joker!")
_JACKS_REVERSE = N_("Jacks reverse!")


def clear_reason(cause: ev.ClearCause, pack: Pack) -> str:
    match cause:
        case ev.ClearCause.UNANSWERED:
            return _("Nobody answered.")
        case ev.ClearCause.TWOS:
            return _("2s clear the table!")
        case ev.ClearCause.EIGHTS:
            return _("8s clear the table!")
        case ev.ClearCause.FOUR_IN_A_ROW:
            return _("Four of a kind clears the table!")
        case ev.ClearCause.SPADE_THREE:
            return _(for_pack(_SPADE_THREE, pack))
        case ev.ClearCause.GOING_OUT:
            return _("Going out clears the table!")
        case ev.ClearCause.THREES:
            return _("3s clear the table!")
        case ev.ClearCause.SUPREME:
            return _("The supreme card beats everything!")
        case ev.ClearCause.EFFECT:
            return _("That clears the table!")
        case _:
            assert_never(cause)


def _going_out(cause: ev.OutCause) -> tuple[str, str]:
    """Said of another player, and to the reader."""
    match cause:
        case ev.OutCause.EMPTIED:
            return _("{name} went out {place}."), _("You went out {place}.")
        case ev.OutCause.LAST_TWO:
            return _("{name} finished on a 2, and drops to {place}."), _(
                "You finished on a 2, and drop to {place}."
            )
        case ev.OutCause.FOUL:
            return (
                _("{name} finished on a forbidden card, and drops to {place}."),
                _("You finished on a forbidden card, and drop to {place}."),
            )
        case ev.OutCause.FELL:
            return (
                _("{name} is not first out, and falls from President to {place}."),
                _("You are not first out, and fall from President to {place}."),
            )
        case ev.OutCause.LEFT_OVER:
            return _("{name} was left with cards, and is {place}."), _(
                "You were left with cards, and are {place}."
            )
        case _:
            assert_never(cause)


def penalty_name(cause: ev.OutCause) -> str:
    """Why a player was given a lower place than they had earned, or nothing if they weren't."""
    if cause in (ev.OutCause.EMPTIED, ev.OutCause.LEFT_OVER):
        return ""
    return _("Toppled") if cause is ev.OutCause.FELL else _("Foul")


def _gift(cause: ev.Payment) -> tuple[str, str, str]:
    """Between two others, from the reader, and to the reader."""
    match cause:
        case ev.Payment.TRIBUTE:
            return (
                _("{giver} paid {cards} to {receiver}."),
                _("You paid {cards} to {receiver}."),
                _("{giver} paid you {cards}."),
            )
        case ev.Payment.RETURN:
            return (
                _("{giver} gave {cards} back to {receiver}."),
                _("You gave {cards} back to {receiver}."),
                _("{giver} gave you back {cards}."),
            )
        case ev.Payment.TRADE:
            return (
                _("{giver} traded {cards} to {receiver}."),
                _("You traded {cards} to {receiver}."),
                _("{giver} traded you {cards}."),
            )
        case ev.Payment.EFFECT:
            return (
                _("{giver} gave {cards} to {receiver}."),
                _("You gave {cards} to {receiver}."),
                _("{giver} gave you {cards}."),
            )
        case _:
            assert_never(cause)


def only_jacks_reverse(rules: Rules) -> bool:
    reversing = (each.sentence for each in powers_of(rules).every)
    return all(each.rank == JACK for each in reversing if Effect.REVERSE in each.effects)


def still_to_beat(cards: str) -> str:
    return _("Still to beat: {cards}.").format(cards=cards)


def reversal(event: ev.Reversed, rules: Rules, pack: Pack) -> str:
    cause = _(for_pack(_JACKS_REVERSE, pack)) if only_jacks_reverse(rules) else _("Upside down!")
    cause = _("Revolution!") if event.by_revolution else cause
    effect = _("Low cards win.") if event.now_reversed else _("High cards win again.")
    return join_sentences(cause, effect)


def skip_sentence(skip: Skip, names: Names, pack: Pack) -> str:
    """Who skipped whom, and how."""
    if skip.matched:
        texts = (
            _("{by} skipped {name} by matching {cards}."),
            _("You skipped {name} by matching {cards}."),
            _("{by} skipped you by matching {cards}."),
        )
    else:
        texts = (
            _("{by} skipped {name} with {cards}."),
            _("You skipped {name} with {cards}."),
            _("{by} skipped you with {cards}."),
        )
    text = texts[(skip.by == names.you) + 2 * (skip.seat == names.you)]
    return text.format(by=names[skip.by], name=names[skip.seat], cards=combo_name(skip.play, pack))


def sentence_at(index: int, names: Names, view: View, terms: Terms) -> str:
    """As `sentence`, with what only the log shows: why a skip came, and which rule applied."""
    if skip := skip_at(view.log, index, view.rules):
        return skip_sentence(skip, names, terms.pack)
    rules = (short_name(each, terms) for each in telling_sentences(view.log, index))
    told = sentence(view.log[index], names, view, terms)
    return join_sentences(told, *(_("House rule: {rule}.").format(rule=rule) for rule in rules))


def sentence(event: Event, names: Names, view: View, terms: Terms) -> str:
    """What happened, as the seat that has `view` knows it."""
    tell = names.tell
    match event:
        case ev.Dealt():
            return _("Round {number} was dealt.").format(number=event.round)
        case ev.SetAside(count, shown):
            if shown:
                return _("Left over, face up: {cards}.").format(cards=cards_name(shown, terms.pack))
            return _("Left over, face down: {cards}.").format(cards=card_count(count))
        case ev.Bound(seat):
            return tell(seat, _("{name} must match or miss!"), _("You must match or miss!"))
        case ev.Gave(giver, receiver, count, cause, earlier):
            seen = view.given(giver, receiver, earlier)
            cards = cards_name(seen, terms.pack) if seen else card_count(count)
            text = _gift(cause)[(giver == names.you) + 2 * (receiver == names.you)]
            return text.format(giver=names[giver], receiver=names[receiver], cards=cards)
        case ev.Asked(seat, payer, rank, had):
            texts = (
                _("{name} asked {payer} for {card}."),
                _("You asked {payer} for {card}."),
                _("{name} asked you for {card}."),
            )
            text = texts[(seat == names.you) + 2 * (payer == names.you)]
            text = text.format(
                name=names[seat], payer=names[payer], card=set_name(rank, 1, terms.pack)
            )
            return join_sentences(text, _("Yes!") if had else _("No luck."))
        case ev.LockBroken():
            return _("Any suit may be played again.")
        case ev.Played(seat, combo, jumped_in=True):
            return tell(
                seat,
                _("{name} jumped in with {cards}."),
                _("You jumped in with {cards}."),
                cards=as_played(combo, terms.pack),
            )
        case ev.Played(seat, combo):
            return tell(
                seat,
                _("{name} played {cards}."),
                _("You played {cards}."),
                cards=as_played(combo, terms.pack),
            )
        case ev.Passed(seat):
            return tell(seat, _("{name} passed."), _("You passed."))
        case ev.Skipped(seat):
            return tell(seat, _("{name} was skipped."), _("You were skipped."))
        case ev.Discarded(seat, gone):
            return tell(
                seat,
                _("{name} discarded {cards}."),
                _("You discarded {cards}."),
                cards=cards_name(gone, terms.pack),
            )
        case ev.Cleared(why, leader):
            return join_sentences(
                clear_reason(why, terms.pack), tell(leader, _("{name} leads."), _("You lead."))
            )
        case ev.Reversed():
            return reversal(event, view.rules, terms.pack)
        case ev.TurnOrderReversed():
            return _("Play goes the other way!")
        case ev.SuitsLocked(suits):
            return _("Locked to {suits}!").format(suits=suits_name(suits, terms.pack))
        case ev.WentOut(seat, place, how):
            return tell(seat, *_going_out(how), place=place_name(place, names.form(seat)))
        case ev.RoundEnded(places):
            return tell(places[0], _("{name} is President."), _("You are President."))
        case ev.MatchEnded(winner):
            return tell(winner, _("{name} wins the match!"), _("You win the match!"))
        case ev.Decreed(seat, decree):
            if decree is None:
                return tell(seat, _("{name} made no decree."), _("You made no decree."))
            return tell(
                seat,
                _("{name} decreed: {rule}"),
                _("You decreed: {rule}"),
                rule=decree_text(decree, terms),
            )
        case _:
            assert_never(event)
