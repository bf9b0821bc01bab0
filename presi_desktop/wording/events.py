"""Events as the sentences of the log."""

from collections.abc import Sequence
from typing import assert_never

from presi_desktop.rules import Event, View
from presi_desktop.rules import events as ev
from presi_desktop.rules.decrees import Call, Change, Decree, Saying

from . import N_, _
from .cards import card_count, card_name, cards_name, combo_name, suits_name
from .options import option_label, value_label
from .players import place_name

_CLEARS = {
    ev.ClearCause.UNANSWERED: N_("Nobody answered."),
    ev.ClearCause.TWOS: N_("2s clear the table!"),
    ev.ClearCause.EIGHTS: N_("8s clear the table!"),
    ev.ClearCause.FOUR_IN_A_ROW: N_("Four of a kind clears the table!"),
    ev.ClearCause.SPADE_THREE: N_("The 3 of spades beats the joker!"),
    ev.ClearCause.GOING_OUT: N_("Going out clears the table!"),
}
_OUTS = {
    ev.OutCause.EMPTIED: N_("{name} went out {place}."),
    ev.OutCause.LAST_TWO: N_("{name} finished on a 2, and drops to {place}."),
    ev.OutCause.FELL: N_("{name} falls from President to {place}."),
    ev.OutCause.LEFT_OVER: N_("{name} was left with cards, and is {place}."),
}
_GIFTS = {
    ev.Payment.TRIBUTE: N_("{giver} paid {cards} to {receiver}."),
    ev.Payment.RETURN: N_("{giver} gave {cards} back to {receiver}."),
    ev.Payment.TRADE: N_("{giver} traded {cards} to {receiver}."),
}


def clear_reason(cause: ev.ClearCause) -> str:
    return _(_CLEARS[cause])


def reversal(event: ev.Reversed) -> str:
    cause = _("Revolution!") if event.by_revolution else _("Jacks reverse!")
    effect = _("Low cards win.") if event.now_reversed else _("High cards win again.")
    return f"{cause} {effect}"


def decree_text(decree: Decree) -> str:
    match decree:
        case Change(option, value):
            return f"{option_label(option)}: {value_label(option, value)}"
        case Saying(words):
            return _("“{words}”").format(words=words)
        case Call(card):
            if card is None:
                return _("A call on whoever plays two or more cards")
            return _("A call on everyone when {card} is played").format(card=card_name(card))


def sentence(event: Event, names: Sequence[str], view: View) -> str:
    """What happened, as the seat that has `view` knows it."""
    match event:
        case ev.Dealt():
            return _("Round {number} was dealt.").format(number=event.round)
        case ev.Gave(giver, receiver, count, cause):
            seen = view.given(giver, receiver)
            cards = cards_name(seen) if seen else card_count(count)
            return _(_GIFTS[cause]).format(
                giver=names[giver], receiver=names[receiver], cards=cards
            )
        case ev.Played(seat, combo, jumped_in):
            template = (
                _("{name} jumped in with {cards}.") if jumped_in else _("{name} played {cards}.")
            )
            return template.format(name=names[seat], cards=combo_name(combo))
        case ev.Passed(seat):
            return _("{name} passed.").format(name=names[seat])
        case ev.Skipped(seat):
            return _("{name} was skipped.").format(name=names[seat])
        case ev.Discarded(seat, four):
            return _("{name} discarded {cards}.").format(name=names[seat], cards=cards_name(four))
        case ev.Cleared(why, leader):
            return f"{clear_reason(why)} " + _("{name} leads.").format(name=names[leader])
        case ev.Reversed():
            return reversal(event)
        case ev.SuitsLocked(suits):
            return _("Locked to {suits}!").format(suits=suits_name(suits))
        case ev.WentOut(seat, place, how):
            return _(_OUTS[how]).format(name=names[seat], place=place_name(place))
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
