"""Whether a match that was read from a file or the history can be played on."""

from presi_desktop.bots import BASELINES, LEVELS
from presi_desktop.rules import HUMAN, Match, RecordError
from presi_desktop.rules.errors import N_, quote

_ROLES = (HUMAN, *LEVELS, *BASELINES)


def check_playable(match: Match) -> None:
    """Raises RecordError if nobody could move for a seat. Earlier holders are never asked."""
    for number, who in enumerate(match.seats if match.winner is None else (), 1):
        if who.role not in _ROLES:
            text = N_("Nobody can play seat {number}, whose role is {role}. It takes {allowed}.")
            error = RecordError(
                text, number=number, role=quote(who.role), allowed=", ".join(_ROLES)
            )
            error.partial = match
            raise error
