"""Before a match of the career: its rules, with the new one first."""

from pygame import FRect

from presi_desktop.career.career import career_match
from presi_desktop.career.venues import Venue
from presi_desktop.rules import Seat
from presi_desktop.storage.history import origins
from presi_desktop.table.new_matches import StartMatch
from presi_desktop.text import _

from ..art.venues import venue_picture
from ..seating.tonight import TonightsRules
from ..toolkit.core.stack import Stack
from ..toolkit.ui.widgets import Ui


class Briefing(TonightsRules):
    def __init__(self, stack: Stack, venue: Venue, player: Seat, start: StartMatch) -> None:
        def deal() -> None:
            origin = origins.of_career(venue.key)
            start(career_match(venue, player), origins.CAREER_RULES, origin=origin)

        def picture(ui: Ui, room: FRect) -> None:
            ui.picture(venue_picture(venue.key, ui.px(room.h)), room.center)

        super().__init__(stack, _(venue.name), "", picture, venue.rules, deal, venue.rule)
