"""Milestones: the achievements that are counted from the marks that a profile holds.

Nothing keeps a running total, so a count is right after a merge, a deletion or a recovery.
"""

from collections.abc import Callable
from datetime import date
from enum import StrEnum
from typing import Self

from ..storage.history import History
from ..storage.history.marks import ROUND
from . import daily
from .exercises import EXERCISE, PUZZLE, RIGHT
from .rewards import STAR

PRESIDENCY = "presidency"  # the kind of mark for a round won, by a digest of its deal
RUN_WON = "run_won"  # by the run's key, with its stakes
INCUMBENT_BEATEN = "incumbent_beaten"  # by name

Count = Callable[[History, int | None], int]  # for a profile


def number_of(kind: str, value: str | None = None) -> Count:
    """Counts the marks of a kind, or those of them that have a value."""
    return lambda history, profile_id: history.progress.count_marks(profile_id, kind, value)


def _longest_streak(history: History, profile_id: int | None) -> int:
    return daily.streaks(daily.results(history, profile_id), date.min)[1]


def _gold_medals(history: History, profile_id: int | None) -> int:
    return sum(day.medal is daily.Medal.GOLD for day in daily.days(history, profile_id).values())


class Milestone(StrEnum):
    """Each has a key, which is stored, the count that earns it, and what is counted.

    `text/feats.py` has its words, and `scenes/stage/medals.py` its icon.
    """

    goal: int
    tally: Count

    def __new__(cls, key: str, goal: int, tally: Count) -> Self:
        member = str.__new__(cls, key)
        member._value_, member.goal, member.tally = key, goal, tally
        return member

    WEEK = "week_streak", 7, _longest_streak
    MONTH = "month_streak", 30, _longest_streak
    GOLD_MEDALS = "gold_medals", 5, _gold_medals
    PRESIDENCIES = "presidencies", 100, number_of(PRESIDENCY)
    ROUNDS = "rounds", 500, number_of(ROUND)
    PUZZLES = "puzzles", 100, number_of(PUZZLE)
    CORRECTIONS = "corrections", 25, number_of(EXERCISE, RIGHT)
    ELECTED = "elected", 1, number_of(RUN_WON)
    HIGHEST_STAKES = "highest_stakes", 1, number_of(RUN_WON, "3")
    INCUMBENTS = "incumbents", 6, number_of(INCUMBENT_BEATEN)
    STARS = "stars", 36, number_of(STAR)
