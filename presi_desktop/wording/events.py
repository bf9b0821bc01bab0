"""Events as the sentences of the log."""

from collections.abc import Sequence
from typing import assert_never

from presi_desktop.rules import Event, View
from presi_desktop.rules import events as ev

from . import N_, _
from .cards import card_count, cards_name, combo_name, suits_name
from .decrees import decree_text
from .packs import for_pack
from .players import place_name

_SPADE_THREE = N_("The 3 of spades beats the joker!")
_JACKS_REVERSE = N_("Jacks reverse!")


def clear_reason(cause: ev.ClearCause) -> str:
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
            return _(for_pack(_SPADE_THREE))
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


def _going_out(cause: ev.OutCause) -> str:
    match cause:
        case ev.OutCause.EMPTIED:
            return _("{name} went out {place}.")
        case ev.OutCause.LAST_TWO:
            return _("{name} finished on a 2, and drops to {place}.")
        case ev.OutCause.FOUL:
            return _("{name} finished on a forbidden card, and drops to {place}.")
        case ev.OutCause.FELL:
            return _("{name} falls from President to {place}.")
        case ev.OutCause.LEFT_OVER:
            return _("{name} was left with cards, and is {place}.")
        case _:
            assert_never(cause)


def _gift(cause: ev.Payment) -> str:
    match cause:
        case ev.Payment.TRIBUTE:
            return _("{giver} paid {cards} to {receiver}.")
        case ev.Payment.RETURN:
            return _("{giver} gave {cards} back to {receiver}.")
        case ev.Payment.TRADE:
            return _("{giver} traded {cards} to {receiver}.")
        case ev.Payment.EFFECT:
            return _("{giver} gave {cards} to {receiver}.")
        case _:
            assert_never(cause)


def reversal(event: ev.Reversed) -> str:
    cause = _("Revolution!") if event.by_revolution else _(for_pack(_JACKS_REVERSE))
    effect = _("Low cards win.") if event.now_reversed else _("High cards win again.")
    return f"{cause} {effect}"


def sentence(event: Event, names: Sequence[str], view: View) -> str:
    """What happened, as the seat that has `view` knows it."""
    match event:
        case ev.Dealt():
            return _("Round {number} was dealt.").format(number=event.round)
        case ev.SetAside(count, shown):
            if shown:
                return _("Left over, face up: {cards}.").format(cards=cards_name(shown))
            return _("Left over, face down: {cards}.").format(cards=card_count(count))
        case ev.Bound(seat):
            return _("{name} must match or miss!").format(name=names[seat])
        case ev.Gave(giver, receiver, count, cause, earlier):
            seen = view.given(giver, receiver, earlier)
            cards = cards_name(seen) if seen else card_count(count)
            return _gift(cause).format(giver=names[giver], receiver=names[receiver], cards=cards)
        case ev.Played(seat, combo, jumped_in):
            template = (
                _("{name} jumped in with {cards}.") if jumped_in else _("{name} played {cards}.")
            )
            return template.format(name=names[seat], cards=combo_name(combo))
        case ev.Passed(seat):
            return _("{name} passed.").format(name=names[seat])
        case ev.Skipped(seat):
            return _("{name} was skipped.").format(name=names[seat])
        case ev.Discarded(seat, gone):
            return _("{name} discarded {cards}.").format(name=names[seat], cards=cards_name(gone))
        case ev.Cleared(why, leader):
            return f"{clear_reason(why)} " + _("{name} leads.").format(name=names[leader])
        case ev.Reversed():
            return reversal(event)
        case ev.TurnOrderReversed():
            return _("Play goes the other way!")
        case ev.SuitsLocked(suits):
            return _("Locked to {suits}!").format(suits=suits_name(suits))
        case ev.WentOut(seat, place, how):
            return _going_out(how).format(name=names[seat], place=place_name(place))
        case ev.RoundEnded(places):
            return _("{name} is President.").format(name=names[places[0]])
        case ev.MatchEnded(winner):
            return _("{name} wins the match!").format(name=names[winner])
        case ev.Decreed(seat, decree):
            if decree is None:
                return _("{name} made no decree.").format(name=names[seat])
            return _("{name} decreed: {rule}").format(name=names[seat], rule=decree_text(decree))
        case _:
            assert_never(event)
