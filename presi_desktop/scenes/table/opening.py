"""Opens tables, and hands each part of one what it uses."""

from collections.abc import Sequence
from functools import partial

from presi_desktop.history import Saver
from presi_desktop.history.origins import OPEN_HANDS, career_key
from presi_desktop.progress.career import CareerProgress
from presi_desktop.rules import Match, Seat
from presi_desktop.table import MatchMode, Mode, Table
from presi_desktop.table.modes import PracticeMode
from presi_desktop.table.new_matches import new_match
from presi_desktop.table.practice import Exercise
from presi_desktop.table.reviews import Reviews

from ..core.services import Services
from ..table_settings.scene import SettingsScene
from .match import MatchSurround, Onward
from .pause import Options
from .practice import PracticeSurround
from .scene import TableScene
from .surround import Surround
from .tabletop import Tabletop


def lay_table(
    services: Services, mode: Mode, saver: Saver | None = None, reviews: Reviews | None = None
) -> Tabletop:
    table = Table(mode, services.scheduler, services.preferences, saver, reviews)
    return Tabletop(table, services.stack, services.sounds)


def show(services: Services, surround: Surround) -> None:
    services.stack.push(TableScene(surround, services.settings.prefer))


def practise(services: Services, exercises: Sequence[Exercise]) -> None:
    """Open the first, and offer the others after it."""
    tabletop, again = (
        lay_table(services, PracticeMode(exercises[0].match())),
        partial(practise, services),
    )
    show(services, PracticeSurround(tabletop, _options(services), exercises, again))


def deal_to(services: Services, seats: Sequence[Seat], party: str = "", origin: str = "") -> None:
    """Start an ordinary match, which has the current rules."""
    rule_set = services.settings.rule_set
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
    open_saved(services, match, saver, rematch_alike)


def open_saved(services: Services, match: Match, saver: Saver, rematch_alike: bool = False) -> None:
    """Open a table where `saver` left off."""
    heading, history, people = saver.heading, services.history, services.people

    def rematch() -> None:
        session, party = tabletop.table.session, heading.party
        origin = OPEN_HANDS if session.open_hands else ""  # It has a new deal.
        if rematch_alike:
            match = new_match(session.next_rules, session.seats)
            start_match(services, match, heading.rules_name, party, origin, rematch_alike)
        else:
            deal_to(services, session.seats, party, origin)

    services.stack.go_home()
    services.settings.party_for_now(heading.party)
    people.refresh()
    own_stars = career_key(heading.origin) and CareerProgress.of(history, people.profile_id).keys
    mode = MatchMode(match, heading.origin, own_stars or ())
    tabletop = lay_table(services, mode, saver, Reviews(services.scheduler, history, heading.uid))
    onward = Onward(rematch, partial(practise, services), services.open_challenge)
    show(services, MatchSurround(tabletop, _options(services), people, onward))


def _options(services: Services) -> Options:
    stack, settings = services.stack, services.settings

    def open_settings(table: Table) -> None:
        stack.push(SettingsScene(stack, settings, services.people, table=table))

    return Options(settings, open_settings, services.toggle_full_screen)
