"""The daily deal's results in words."""

from datetime import date

from presi_desktop.career.daily import BRONZE_WITHIN, Day, DayResult, Medal

from . import N_, _, ngettext
from .dates import date_name
from .language import join_items, join_sentences
from .players import place_name, points_name

_MEDALS = {
    Medal.GOLD: (N_("Gold medal"), N_("Beat Expert, or win every round")),
    Medal.SILVER: (N_("Silver medal"), N_("Equal Expert's score")),
    Medal.BRONZE: (N_("Bronze medal"), N_("Come within {points}")),
}


def medal_name(medal: Medal | None) -> str:
    return _(_MEDALS[medal][0]) if medal else _("No medal")


def medal_meaning(medal: Medal) -> str:
    return _(_MEDALS[medal][1]).format(points=points_name(BRONZE_WITHIN))


def day_state(day: Day) -> str:
    """In a few words, for the menu and the calendar."""
    if not day.own.complete:
        return _("Unfinished")
    points = points_name(day.own.points)
    return medal_name(day.medal) if day.medal else _("Played: {points}").format(points=points)


def day_verdict(own: DayResult, expert: DayResult) -> str:
    lead = own.points - expert.points
    if not lead:
        return _("Level with Expert")
    text = _("{points} ahead of Expert") if lead > 0 else _("{points} behind Expert")
    return text.format(points=points_name(abs(lead)))


def help_note() -> str:
    return _("With help, the best medal is bronze.")


def streak_name(days: int) -> str:
    return ngettext("Streak: {count} day", "Streak: {count} days", days).format(count=days)


def shared_line(day: date, own: DayResult, expert: DayResult) -> str:
    """For a friend who has yet to play, so it names no card."""
    line = _("Presi daily deal, {date}: {places}. {points}, and Expert had {expert}.").format(
        date=date_name(day),
        places=join_items(map(place_name, own.places)),
        points=points_name(own.points),
        expert=expert.points,
    )
    medal = Day(own, expert).medal
    won = _("{medal}!").format(medal=medal_name(medal)) if medal else ""
    return join_sentences(line, won, _("I had help.") if own.assisted else "")
