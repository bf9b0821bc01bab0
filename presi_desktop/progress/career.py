"""The career: three stars at each table, which open later tables."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum, auto

from ..history import History
from ..rules import Match, Seat
from ..seeds import fresh_seed
from .feats import Feat
from .rewards import REWARDS, STAR, Reward
from .tables import TABLES, Table


class Star(StrEnum):
    """The values are stored."""

    WIN = auto()
    UNASSISTED = auto()
    GOAL = auto()


def star_key(table: Table, star: Star) -> str:
    return f"{table.key}/{star}"


def stars_earned(table: Table, feats: Collection[Feat], won: bool, assisted: bool) -> list[Star]:
    found = {Star.WIN: won, Star.UNASSISTED: won and not assisted, Star.GOAL: table.goal in feats}
    return [star for star, earned in found.items() if earned]


def career_match(table: Table, player: Seat, seed: int | None = None) -> Match:
    seats = (player, *table.rivals)
    seed = fresh_seed(shared=True) if seed is None else seed  # too long to find from one's hand
    return Match(table.rules, len(seats), seed, seats)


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

    def has(self, table: Table, star: Star) -> bool:
        return star_key(table, star) in self.keys

    def is_open(self, table: Table) -> bool:
        return self.total >= table.stars_to_open

    @property
    def next_table(self) -> Table:
        """The first open table that has not been won or, failing that, that has a star left."""
        choices = [table for table in TABLES if self.is_open(table)]
        lacking = (table for star in Star for table in choices if not self.has(table, star))
        return next(lacking, choices[-1])

    @property
    def next_reward(self) -> Reward | None:
        return next((each for each in REWARDS if each.stars > self.total), None)
