"""What the Play button says: the play that it would make, or why it can't."""

from collections.abc import Sequence

from presi_desktop.rules import Cards, Combo, Move
from presi_desktop.rules.legal import refusal
from presi_desktop.rules.plays import card_owed, may_match, needs_weaker
from presi_desktop.wording import _, explain
from presi_desktop.wording.cards import card_count, card_name, cards_name, combo_name, suits_name
from presi_desktop.wording.coach import move_label
from presi_desktop.wording.language import capitalised

from .picking import Picking


def play_button(picking: Picking, picked: Cards, names: Sequence[str]) -> tuple[str, Move | None]:
    """The button's label, and its move if there is a legal one."""
    view = picking.view
    if not picked:
        return _prompt(picking, names), None
    move = picking.move(picked)
    refused = refusal(view, move)
    if refused is None and view.debt and view.debt.receiver is not None:
        text = _("Give {cards} to {name}")
        return text.format(cards=cards_name(picked), name=names[view.debt.receiver]), move
    if refused is None:
        return move_label(view, move), move
    return explain(refused) if picking.on_turn else _prompt(picking, names), None


def waiting_for(name: str) -> str:
    return _("Waiting for {name}…").format(name=name)


def whose_hand(picking: Picking, names: Sequence[str]) -> str:
    """Greets the person whose open hand has come up."""
    assert picking.seat is not None
    text = _("Your turn, {name}") if picking.on_turn else _("Your cards, {name}")
    return text.format(name=names[picking.seat])


def _prompt(picking: Picking, names: Sequence[str]) -> str:
    view = picking.view
    if view.turn is None:
        return _("The round is over")
    if not picking.on_turn:
        return waiting_for(names[view.turn])
    if debt := view.debt:
        owed = card_count(debt.count)
        if debt.receiver is None:
            return _("Pick {cards} to discard").format(cards=owed)
        return _("Pick {cards} for {name}").format(cards=owed, name=names[debt.receiver])
    if card := card_owed(view):
        return _("Your lead: open with {card}").format(card=card_name(card))
    if view.top is None and picking.runs:
        return _("Your lead: pick a card, a set or a run")
    if view.top is None:
        return _("Your lead: pick any cards of one rank")
    return _follow(picking, view.top)


def prompt_note(picking: Picking) -> str:
    """What else there is to know before following, if anything."""
    view, top = picking.view, picking.view.top
    if top is None or not picking.on_turn or picking.owed:
        return ""
    notes = [_("low cards win")] * view.reversed
    if view.lock:
        notes.append(_("only {suits}").format(suits=suits_name(view.lock)))
    if (fewest := min(picking.plays, key=len, default=top.cards)) and len(fewest) < top.size:
        notes.append(_("{cards} will do").format(cards=cards_name(fewest)))
    return capitalised(" · ".join(notes))


def _follow(picking: Picking, top: Combo) -> str:
    view = picking.view
    if view.owner == view.seat:
        return _("Play on, or pass to clear") if picking.plays else _("Pass to clear the table")
    if view.bound is not None:
        can, cannot = _("Match {cards}, or miss your turn"), _("You can't match {cards}")
    elif needs_weaker(view.rules, top) and may_match(view.rules):
        can, cannot = _("Match {cards}, or go weaker"), _("You can't match {cards} or go weaker")
    elif needs_weaker(view.rules, top):
        can, cannot = _("Go weaker than {cards}"), _("You have nothing weaker than {cards}")
    elif may_match(view.rules):
        can, cannot = _("Your turn: match or beat {cards}"), _("You can't match or beat {cards}")
    else:
        can, cannot = _("Your turn: beat {cards}"), _("You can't beat {cards}")
    return (can if picking.plays else cannot).format(cards=combo_name(top))
