"""The tutorial: a list of lessons, each played at the real table beside a coach."""

from .lesson_list import LessonList

__all__ = ["LessonList"]
