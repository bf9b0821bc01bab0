"""The live table, where a match is played."""

from .opening import practise, resume, start_match
from .scene import TableScene

__all__ = ["TableScene", "practise", "resume", "start_match"]
