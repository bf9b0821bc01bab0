"""What the Play button says: the play that it would make, or why it can't."""

from collections.abc import Sequence

from presi_desktop.rules import Cards, Move
from presi_desktop.rules.legal import refusal
from presi_desktop.wording import _, explain
from presi_desktop.wording.cards import card_count, combo_name
from presi_desktop.wording.coach import move_label

from .picking import Picking


def play_button(picking: Picking, picked: Cards, names: Sequence[str]) -> tuple[str, Move | None]:
    """The button's label, and its move if there is a legal one."""
    view = picking.view
    if not picked:
        return _prompt(picking, names), None
    move = picking.move(picked)
    refused = refusal(view, move)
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
    if view.opening:
        return _("Your lead: open with the 3 of clubs")
    if view.top is None and view.rules.runs:
        return _("Your lead: pick a set or a run")
    if view.top is None:
        return _("Your lead: pick any cards of one rank")
    if not picking.plays:
        return _("You can't beat {cards}").format(cards=combo_name(view.top))
    # Translators: {count} is "2 cards", and {cards} is "two kings".
    return _("Your turn: pick {count} to beat {cards}").format(
        count=card_count(view.top.size), cards=combo_name(view.top)
    )
