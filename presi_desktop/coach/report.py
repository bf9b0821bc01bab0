"""A reviewed round: how far the deal, later luck and the seat's choices each moved its place."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import partial
from math import exp
from statistics import fmean
from typing import NamedTuple

from presi_desktop.rules import Kind, Match, Move, View

from ..bots.search.analysis import expected_place
from .reasons import WAIT, Why
from .review import Decision, Grade, decisions_in, grade

# A decision that loses this many places is 37% accurate. It spreads the four levels well apart.
_ACCURACY_SCALE = 0.15


class Cause(Enum):
    DEAL = auto()
    LUCK = auto()  # the others' moves, and what they showed of the hidden cards
    CHOICE = auto()


class Habit(StrEnum):
    """A kind of mistake. The values are stored."""

    SPLITTING = "splitting"
    SPENDING = "spending"
    LETTING_OUT = "letting_out"
    LOSING_THE_LEAD = "losing_the_lead"
    KEEPING_WEAK = "keeping_weak"
    PASSING = "passing"
    FOULING = "fouling"
    GIVING = "giving"
    DISCARDING = "discarding"


_REASONS_OF = {
    Habit.FOULING: (Why.AVOIDS_FOUL, Why.AVOIDS_FOUL_ENDING),
    Habit.SPLITTING: (Why.KEEPS_SET, Why.KEEPS_RUN),
    Habit.LETTING_OUT: (Why.KEEPS_RIVAL_IN, Why.SKIPS_SHORT_HAND, Why.SKIPS),
    Habit.SPENDING: (Why.KEEPS_WINNER, Why.KEEPS_STRONGER, Why.SAVES_CARDS, Why.KEEPS_CARDS),
    Habit.KEEPING_WEAK: (Why.SHEDS_WEAKEST, Why.LEAVES, Why.SHEDS_CARDS, Why.SHEDS_MORE),
    Habit.DISCARDING: (Why.DISCARDS, Why.PLAYS_THEM),
}


@dataclass(frozen=True)
class Graded:
    index: int  # moves made in the round before it
    move: Move
    grade: Grade

    @property
    def habit(self) -> Habit | None:
        """The kind of mistake, if it was one."""
        if (better := self.grade.better) is None:
            return None
        if self.move.kind is Kind.GIVE:
            return Habit.GIVING
        if self.move.kind is Kind.PASS and self.move != WAIT:
            return Habit.PASSING
        kinds = (habit for habit, reasons in _REASONS_OF.items() if better.why in reasons)
        return next(kinds, Habit.LOSING_THE_LEAD)


class Step(NamedTuple):
    """A change in the expected place, which is from 1."""

    cause: Cause
    moves: int  # made in the round when the step ends or, for a choice, just before it
    before: float
    after: float
    choice: Graded | None = None


@dataclass(frozen=True)
class Report:
    round: int  # from 1
    seat: int
    players: int
    dealt: float  # the place to expect from the deal
    choices: tuple[Graded, ...]
    place: int  # the real one, from 1
    moves: int  # in the whole round

    @property
    def par(self) -> float:
        return (self.players + 1) / 2

    @property
    def steps(self) -> list[Step]:
        """From par to the real place. Each begins where the last one ended."""
        steps = [Step(Cause.DEAL, 0, self.par, self.dealt)]
        for choice in self.choices:
            index, after = choice.index, choice.grade.expected
            at_best = max(1, after - choice.grade.loss)
            steps.append(Step(Cause.LUCK, index, steps[-1].after, at_best))
            steps.append(Step(Cause.CHOICE, index, at_best, after, choice))
        return [*steps, Step(Cause.LUCK, self.moves, steps[-1].after, self.place)]

    def total(self, cause: Cause) -> float:
        """The places that it lost, or gained if that is below 0."""
        return sum(step.after - step.before for step in self.steps if step.cause is cause)

    @property
    def mistakes(self) -> list[Graded]:
        """The costliest first."""
        flagged = (choice for choice in self.choices if choice.grade.better)
        return sorted(flagged, key=lambda choice: -choice.grade.loss)

    @property
    def accuracy(self) -> float | None:
        return accuracy_of([self])


def accuracy_of(reports: Sequence[Report]) -> float | None:
    """From 0 to 1, for always making the best move or its equal. None if there was no choice."""
    losses = [choice.grade.loss for report in reports for choice in report.choices]
    return fmean(exp(-loss / _ACCURACY_SCALE) for loss in losses) if losses else None


class ReviewPlan:
    """The jobs that review a seat's finished round, which any process can run."""

    def __init__(self, played: Match, number: int, seat: int) -> None:
        self._result = played.standing.results[number - 1]
        self._moves = len(played.record().rounds[number - 1].moves)
        self._number, self._seat = number, seat
        self.deal = played.until(number, 0).view(seat)
        self.decisions: list[Decision] = decisions_in(played, number, seat)

    @property
    def jobs(self) -> list[Callable[[], Grade]]:
        choices = (partial(grade, each.view, each.move) for each in self.decisions)
        return [partial(grade_deal, self.deal), *choices]

    def report(self, grades: Sequence[Grade]) -> Report:
        """From the results of `jobs`, in order."""
        deal, *rest = grades
        pairs = zip(self.decisions, rest, strict=True)
        choices = tuple(Graded(each.index, each.move, its) for each, its in pairs)
        places, seat = self._result.places, self._seat
        place = places.index(seat) + 1
        return Report(self._number, seat, len(places), deal.expected, choices, place, self._moves)


def grade_deal(view: View) -> Grade:
    return Grade(expected_place(view))
