"""The live table, where a match is played."""

from .opening import resume, start_match
from .practice import practise
from .scene import TableScene

__all__ = ["TableScene", "practise", "resume", "start_match"]
