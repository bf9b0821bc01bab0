"""What a move will do, told before it is made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from presi_desktop.rules import Cards, Move, Outcome, View
from presi_desktop.rules import events as ev
from presi_desktop.rules.outcomes import can_finish_fairly
from presi_desktop.rules.sentences import Effect

from . import _, ngettext
from .cards import card_count, cards_name, combo_name, suits_name
from .packs import Pack
from .players import place_name


@dataclass(frozen=True)
class Preview:
    effects: tuple[str, ...]  # the weightiest first
    foul: bool = False
    dangerous: bool = False  # It is a foul, or leaves nothing but one.


def preview(view: View, move: Move, names: Sequence[str], pack: Pack) -> Preview:
    """`move` must be legal."""
    result = Outcome(view, move)
    after = result.after
    owes_more = after.debt is not None and after.debt.giver == view.seat
    trapped = (
        after.hand and not owes_more and not can_finish_fairly(after) and can_finish_fairly(view)
    )
    warning = [_trap(after.hand, pack)] if trapped else []
    effects = (*warning, *_going_out(result, names), *_effects(result, pack))
    return Preview(effects, result.foul, result.foul or bool(trapped))


def _trap(left: Cards, pack: Pack) -> str:
    if left[0].rank != left[-1].rank:
        return _("leaves you only a foul finish")
    return _("leaves you a foul finish on {cards}").format(cards=cards_name(left, pack))


def _going_out(result: Outcome, names: Sequence[str]) -> Iterator[str]:
    seat = result.before.seat
    if seat not in result.places:
        return
    place = result.places.index(seat)
    if not result.foul:
        yield _("you go out {place}").format(place=place_name(place))
    elif place == len(result.places) - 1:
        yield _("a foul: you finish last")
    else:
        yield _("a foul: you drop to {place}").format(place=place_name(place))
    if result.fallen is not None:
        yield _("topples {name}").format(name=names[result.fallen])


def _effects(result: Outcome, pack: Pack) -> Iterator[str]:
    if result.turn is None or result.play is None:
        return
    if Effect.TRANSPARENT in result.effects and result.top and result.clear_cause is None:
        yield _("leaves {cards} to beat").format(cards=combo_name(result.top, pack))
    for event in result.events:
        match event:
            case ev.LockBroken():
                yield _("ends the suit lock")
            case ev.Reversed(by_revolution=True):
                yield _("starts a revolution") if result.revolution else _("ends the revolution")
            case ev.Reversed():
                yield _("reverses the order for this trick")
            case ev.TurnOrderReversed():
                yield _("sends play the other way")
            case ev.SuitsLocked(suits):
                yield _("locks the trick to {suits}").format(suits=suits_name(suits, pack))
    if count := len(result.to_skip):
        yield ngettext("skips the next player", "skips {count} players", count).format(count=count)
    if result.clear_cause is not None:
        yield _("clears the table")
    elif result.clears:
        yield _("wins the trick")
    elif result.binds:
        yield _("the next player must match it")
    elif Effect.LOWER in result.effects:
        yield _("sends play lower")
    for debt in filter(None, (result.debt, *result.later_debts)):
        text = (
            _("then throw away {cards}") if debt.receiver is None else _("then give away {cards}")
        )
        yield text.format(cards=card_count(debt.count))
