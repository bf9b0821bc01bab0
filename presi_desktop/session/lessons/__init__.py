"""The tutorial's lessons, as data, and the session that plays one."""

from .basics import BASICS
from .lesson import Lesson, LessonSession, Step
from .optional import OPTIONAL
from .tactics import TACTICS

COURSE = (*BASICS, *TACTICS)  # the lessons that lead on to each other, and are counted
LESSONS = (*COURSE, *OPTIONAL)

__all__ = ["BASICS", "COURSE", "LESSONS", "OPTIONAL", "TACTICS", "Lesson", "LessonSession", "Step"]
