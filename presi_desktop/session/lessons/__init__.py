"""The tutorial's lessons, as data, and the session that plays one."""

from .basics import BASICS
from .lesson import Lesson, LessonSession, Step
from .tactics import TACTICS

LESSONS = (*BASICS, *TACTICS)

__all__ = ["BASICS", "LESSONS", "TACTICS", "Lesson", "LessonSession", "Step"]
