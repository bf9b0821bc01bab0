"""What the Play button says: the play that it would make, or why it can't."""

from collections.abc import Sequence

from presi_desktop.rules import Cards, Combo, Move
from presi_desktop.rules.legal import refusal
from presi_desktop.rules.plays import card_owed, needs_weaker
from presi_desktop.wording import _, explain
from presi_desktop.wording.cards import card_count, card_name, cards_name, combo_name
from presi_desktop.wording.coach import move_label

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
    if view.top is None and view.rules.runs:
        return _("Your lead: pick a set or a run")
    if view.top is None:
        return _("Your lead: pick any cards of one rank")
    return _follow(picking, view.top)


def _follow(picking: Picking, top: Combo) -> str:
    view, cards = picking.view, combo_name(top)
    if view.owner == view.seat:
        return _("Play on, or pass to clear") if picking.plays else _("Pass to clear the table")
    if view.bound is not None:
        text = (
            _("Match {cards}, or miss your turn") if picking.plays else _("You can't match {cards}")
        )
        return text.format(cards=cards)
    if needs_weaker(view.rules, top):
        text = (
            _("Your turn: go below {cards}") if picking.plays else _("You can't go below {cards}")
        )
        return text.format(cards=cards)
    if not picking.plays:
        return _("You can't beat {cards}").format(cards=cards)
    if not picking.may_pass:
        return _("You can beat {cards}, so you must").format(cards=cards)
    if view.rules.equal_rank != "no":
        return _("Your turn: match or beat {cards}").format(cards=cards)
    # Translators: {count} is "2 cards", and {cards} is "two kings".
    return _("Your turn: pick {count} to beat {cards}").format(
        count=card_count(top.size), cards=cards
    )
