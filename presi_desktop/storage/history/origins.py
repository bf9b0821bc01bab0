"""Where a match came from, as the history stores it. An ordinary match has an empty origin."""

from contextlib import suppress
from datetime import date

KNOWN = "known"  # A typed deal number. Every origin that begins so is left out of the rating.
OPEN_HANDS = f"{KNOWN}/open-hands"  # The people at the screen see each other's cards.
IN_A_RUN = "origin LIKE 'career/%/%'"  # in SQL
# What these matches have in place of the name of a rule set.
CAREER_RULES, DAILY_RULES = "(career)", "(daily)"
_CAREER, _DAILY, _DAILY_AGAIN = "career/", "daily/", f"{KNOWN}/daily/"


def of_run(venue: str, run: str, stop: int) -> str:
    return f"{_CAREER}{venue}/{run}/{stop}"


def of_daily(day: date, first_try: bool = True) -> str:
    return (_DAILY if first_try else _DAILY_AGAIN) + day.isoformat()


def career_key(origin: str) -> str | None:
    """That of its venue. A match of the career of version 1 has a venue, and no run."""
    return origin.split("/")[1] if origin.startswith(_CAREER) else None


def run_key(origin: str) -> str | None:
    parts = origin.split("/")
    return parts[2] if origin.startswith(_CAREER) and len(parts) > 2 else None


def daily_date(origin: str) -> date | None:
    if origin.startswith((_DAILY, _DAILY_AGAIN)):
        with suppress(ValueError):
            return date.fromisoformat(origin.rpartition("/")[2])
    return None


def first_try_date(origin: str) -> date | None:
    return daily_date(origin) if origin.startswith(_DAILY) else None


def is_for_fun(origin: str) -> bool:
    """Whether it is a later try at a daily deal, which is practice."""
    return origin.startswith(_DAILY_AGAIN)


def hides_number(origin: str, shared: bool, finished: bool) -> bool:
    """Whether the deal number would show a friend's hands, or let a challenge be rehearsed.

    A daily deal's always would, since somebody else may have that day still to play.
    """
    return daily_date(origin) is not None or (not finished and (shared or is_challenge(origin)))


def is_challenge(origin: str) -> bool:
    """Whether its rules and rivals are fixed."""
    return career_key(origin) is not None or daily_date(origin) is not None
