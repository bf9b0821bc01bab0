"""The career: three stars at each table, which open later tables."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum, auto

from ..rules import Match, Seat
from ..storage.history import History
from ..storage.seeds import fresh_seed
from .feats import Feat
from .rewards import REWARDS, STAR, Reward
from .venues import VENUES, Venue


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


def career_match(venue: Venue, player: Seat, seed: int | None = None) -> Match:
    seats = (player, *venue.rivals)
    seed = fresh_seed(shared=True) if seed is None else seed  # too long to find from one's hand
    return Match(venue.rules, len(seats), seed, seats)


@dataclass(frozen=True)
class CareerProgress:
    """How far a profile has come."""

    keys: frozenset[str]

    @classmethod
    def of(cls, history: History, profile_id: int | None) -> "CareerProgress":
        return cls(frozenset(history.progress.marks(profile_id, STAR)))

    @property
    def total(self) -> int:
        return len(self.keys)

    def has(self, venue: Venue, star: Star) -> bool:
        return star_key(venue, star) in self.keys

    def is_open(self, venue: Venue) -> bool:
        return self.total >= venue.stars_to_open

    @property
    def next_venue(self) -> Venue:
        """The first open table that has not been won or, failing that, that has a star left."""
        choices = [venue for venue in VENUES if self.is_open(venue)]
        lacking = (venue for star in Star for venue in choices if not self.has(venue, star))
        return next(lacking, choices[-1])

    @property
    def next_reward(self) -> Reward | None:
        return next((each for each in REWARDS if each.stars > self.total), None)
