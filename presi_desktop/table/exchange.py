"""The cards that a viewer has given and been given."""

from collections.abc import Sequence

from presi_desktop.rules import Cards, Event, View
from presi_desktop.rules.events import Discarded, Gave, Passed, Payment, Played
from presi_desktop.rules.view import Transfer


def exchanged_in(view: View, events: Sequence[Event]) -> list[Transfer]:
    """As much of the viewer's exchange as is among the log's first `events`."""
    gifts = sum(isinstance(e, Gave) and view.seat in (e.giver, e.receiver) for e in events)
    return [each for each in view.transfers if each.cause is not Payment.EFFECT][:gifts]


def exchange_is_news(view: View) -> bool:
    """Whether the viewer has exchanged cards, and has not yet had a turn since."""
    if not (view.transfers and view.hand) or any(_is_own_move(e, view) for e in view.log):
        return False
    return bool(exchanged_in(view, view.log))


def fresh_cards(view: View) -> Cards:
    """The cards that the viewer has been given since they last moved."""
    cards: Cards = ()
    for event in reversed(view.log if view.transfers else ()):
        if _is_own_move(event, view):
            break
        if isinstance(event, Gave) and event.receiver == view.seat:
            cards += view.given(event.giver, event.receiver, event.earlier)
    return cards


def _is_own_move(event: Event, view: View) -> bool:
    return isinstance(event, Played | Passed | Discarded) and event.seat == view.seat
