"""The career, the daily deal and the puzzles in words."""

from presi_desktop.career.career import Star
from presi_desktop.career.rewards import Reward
from presi_desktop.career.venues import Venue, venue_named
from presi_desktop.coach.puzzles.collection import Idea
from presi_desktop.storage.history import origins

from . import N_, _, ngettext, pgettext
from .dates import date_name
from .feats import feat_text
from .packs import Pack
from .preferences import choice_label
from .terms import Terms

_PORTRAIT_PARTS = {
    "chef": N_("a chef's hat"),
    "stars": N_("star glasses"),
    "top hat": N_("a top hat"),
    "sash": N_("a sash of office"),
    "crown": N_("a crown"),
}
_IDEAS = {
    Idea.PASS: (N_("Holding back"), N_("You don't have to play just because you can.")),
    Idea.REVOLUTION: (N_("Revolution"), N_("Your cards may look better upside down.")),
    Idea.SKIP: (N_("Skipping"), N_("A rival who gets no turn can't go out.")),
    Idea.FOUL: (N_("Avoiding a foul"), N_("Think about which card must not be your last.")),
    Idea.WILD: (N_("Wild cards"), N_("A wild card can do more in a set than alone.")),
    Idea.RUN: (N_("Runs"), N_("Look along the suits, as well as at the ranks.")),
    Idea.SPLIT: (N_("Splitting a set"), N_("A set can be worth more in pieces.")),
    Idea.BLOCK: (N_("Blocking"), N_("Nobody can follow with more cards than they hold.")),
    Idea.SACRIFICE: (
        N_("Giving up the lead"),
        N_("You can lose the lead, if you can win it back."),
    ),
    Idea.CONTROL: (N_("Keeping the lead"), N_("Count the plays that nobody can answer.")),
}


def star_text(venue: Venue, star: Star, terms: Terms) -> str:
    if star is Star.GOAL:
        return feat_text(venue.goal, terms)
    return _("Win the match.") if star is Star.WIN else _("Win with no hint and no undo.")


def stars_name(count: int) -> str:
    return ngettext("{count} star", "{count} stars", count).format(count=count)


def reward_name(reward: Reward, pack: Pack) -> str:
    if reward.value in _PORTRAIT_PARTS:
        return _("{part} for your portrait").format(part=_(_PORTRAIT_PARTS[reward.value]))
    text = _("the {name} felt") if reward.field == "felt" else _("the {name} card back")
    return text.format(name=choice_label(reward.value, pack))


def origin_name(origin: str) -> str:
    """Empty for an ordinary match."""
    if venue := venue_named(origins.career_key(origin)):
        return _(venue.name)
    day = origins.daily_date(origin)
    return _("Daily deal, {date}").format(date=date_name(day)) if day else ""


def grade_name(grade: int) -> str:
    names = pgettext("puzzles", "Easy"), pgettext("puzzles", "Medium"), pgettext("puzzles", "Hard")
    return names[grade - 1]


def idea_name(idea: Idea) -> str:
    return _(_IDEAS[idea][0])


def idea_tip(idea: Idea) -> str:
    return _(_IDEAS[idea][1])
