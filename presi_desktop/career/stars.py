"""The three stars of each venue, which any run can earn there."""

from collections.abc import Collection
from enum import StrEnum, auto

from ..storage.history import History
from .feats import Feat
from .rewards import STAR
from .venues import Venue


class Star(StrEnum):
    """The values are stored."""

    WIN = auto()
    UNASSISTED = auto()
    GOAL = auto()


def star_key(venue: Venue, star: Star) -> str:
    return f"{venue.key}/{star}"


def stars_earned(venue: Venue, feats: Collection[Feat], won: bool, assisted: bool) -> list[Star]:
    found = {Star.WIN: won, Star.UNASSISTED: won and not assisted, Star.GOAL: venue.goal in feats}
    return [star for star, earned in found.items() if earned]


def stars_of(history: History, profile_id: int | None) -> frozenset[str]:
    """Their keys."""
    return frozenset(history.progress.marks(profile_id, STAR))
