"""Opening a table for a new match or for a stored one."""

from functools import partial

from presi_desktop.history import Resumed, Saver
from presi_desktop.history.origins import OPEN_HANDS
from presi_desktop.rules import Match, RecordError
from presi_desktop.session import Session
from presi_desktop.session.reviews import Reviews

from ..core.services import Services
from ..replay import offer_valid_prefix, replay_then
from .between_rounds import NextMatch
from .practice import practise
from .scene import TableScene


def start_match(
    services: Services, match: Match, rules_name: str = "", party: str = "", origin: str = ""
) -> Saver:
    """Store a new match and open a table for it, with only the menu under it.

    `party` is a party mode for this match alone.
    """
    saver = services.history.begin(match, rules_name, False, party, origin)
    _open_table(services, _session(services, match, saver), party)
    return saver


def resume(services: Services, match_id: int) -> None:
    """Continue a stored match, and claim it so that no other window can advance it."""

    def go_on(stored: Resumed) -> None:
        session = _session(services, stored.match, stored.saver)
        session.assisted = stored.assisted
        session.party.tally = list(stored.tally)
        _open_table(services, session, stored.saver.heading.party)

    try:
        replay_then(services, services.history.claim(match_id), go_on)
    except RecordError as error:
        offer_valid_prefix(services, error)


def _session(services: Services, match: Match, saver: Saver) -> Session:
    heading, scheduler = saver.heading, services.scheduler
    reviews = Reviews(scheduler, services.history, heading.uid)
    return Session(match, scheduler, saver, heading.rules_name, heading.practice, reviews)


def _open_table(services: Services, session: Session, party: str) -> None:
    services.stack.go_home()
    services.party_for_now(party)
    services.refresh_portraits()
    name = session.rules_name
    origin = OPEN_HANDS if session.origin == OPEN_HANDS else ""  # A rematch has a new deal.
    next_match = NextMatch(
        partial(start_match, services, rules_name=name, party=party, origin=origin),
        partial(practise, services),
    )
    services.stack.push(TableScene(services, session, next_match))
