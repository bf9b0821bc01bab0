"""Opening a table for a new match or for a stored one."""

from collections.abc import Sequence
from functools import partial

from presi_desktop.history import Resumed, Saver
from presi_desktop.history.origins import OPEN_HANDS
from presi_desktop.rules import Match, RecordError, Seat
from presi_desktop.table import Session
from presi_desktop.table.new_matches import new_match
from presi_desktop.table.reviews import Reviews

from ..core.services import Services
from .between_rounds import NextMatch
from .loading import loader
from .practice import practise
from .scene import TableScene


def deal_to(services: Services, seats: Sequence[Seat], party: str = "", origin: str = "") -> None:
    """Start an ordinary match, which has the current rules."""
    rule_set = services.rule_set
    start_match(services, new_match(rule_set.rules, seats), rule_set.name, party, origin)


def start_match(
    services: Services,
    match: Match,
    rules_name: str = "",
    party: str = "",
    origin: str = "",
    rematch_alike: bool = False,
) -> None:
    """Store a new match and open a table for it, with only the menu under it.

    `party` is a party mode for this match alone. A rematch has the current rules or, with
    `rematch_alike`, this match's.
    """
    saver = services.history.begin(match, rules_name, False, party, origin)
    _open_table(services, _session(services, match, saver), party, rematch_alike)


def resume(services: Services, match_id: int) -> None:
    """Continue a stored match, and claim it so that no other window can advance it."""

    def go_on(stored: Resumed) -> None:
        open_saved(services, stored.match, stored.saver)

    try:
        loader(services).replay_then(services.history.claim(match_id), go_on)
    except RecordError as error:
        loader(services).offer_valid_prefix(error)


def open_saved(services: Services, match: Match, saver: Saver) -> None:
    """Open a table where `saver` left off."""
    session = _session(services, match, saver)
    session.assisted = saver.snapshot.assisted
    session.party.tally = list(saver.snapshot.tally)
    _open_table(services, session, saver.heading.party)


def _session(services: Services, match: Match, saver: Saver) -> Session:
    heading, scheduler = saver.heading, services.scheduler
    reviews = Reviews(scheduler, services.history, heading.uid)
    return Session(match, scheduler, saver, heading.rules_name, heading.practice, reviews)


def _open_table(
    services: Services, session: Session, party: str, rematch_alike: bool = False
) -> None:
    def rematch() -> None:
        origin = OPEN_HANDS if session.open_hands else ""  # It has a new deal.
        if rematch_alike:
            match = new_match(session.next_rules, session.seats)
            start_match(services, match, session.rules_name, party, origin, rematch_alike)
        else:
            deal_to(services, session.seats, party, origin)

    services.stack.go_home()
    services.party_for_now(party)
    services.refresh_portraits()
    next_match = NextMatch(rematch, partial(practise, services))
    services.stack.push(TableScene(services, session, next_match))
