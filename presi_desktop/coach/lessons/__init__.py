"""The tutorial's lessons, as data."""

from ..report import Habit
from .basics import BASICS
from .lesson import Lesson, Step
from .optional import OPTIONAL
from .tactics import TACTICS

COURSE = (*BASICS, *TACTICS)  # the lessons that lead on to each other, and are counted
LESSONS = (*COURSE, *OPTIONAL)

__all__ = [
    "BASICS",
    "COURSE",
    "LESSONS",
    "OPTIONAL",
    "TACTICS",
    "Lesson",
    "Step",
    "lesson_for",
]

_CURES = {
    Habit.SPLITTING: "pairs",
    Habit.SPENDING: "last_two",
    Habit.LETTING_OUT: "skipping",
    Habit.LOSING_THE_LEAD: "president",
    Habit.KEEPING_WEAK: "scumbag",
    Habit.PASSING: "last_two",
    Habit.FOULING: "classic",
    Habit.GIVING: "exchange",
    Habit.DISCARDING: "discarding",
}


def lesson_for(habit: Habit) -> Lesson:
    return next(lesson for lesson in LESSONS if lesson.key == _CURES[habit])
