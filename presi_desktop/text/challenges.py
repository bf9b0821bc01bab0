"""The career and the daily deal in words."""

from presi_desktop.career.rewards import Reward
from presi_desktop.career.stars import Star
from presi_desktop.career.venues import Venue, venue_named
from presi_desktop.storage.history import origins

from . import N_, _, ngettext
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


def star_text(venue: Venue, star: Star, terms: Terms) -> str:
    if star is Star.GOAL:
        return feat_text(venue.goal, terms)
    return _("Win at this table.") if star is Star.WIN else _("Win with no hint and no undo.")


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
