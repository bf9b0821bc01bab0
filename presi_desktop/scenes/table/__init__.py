"""The live table, where a match is played."""

from .opening import deal_to, open_saved, resume, start_match
from .practice import practise
from .scene import TableScene

__all__ = ["TableScene", "deal_to", "open_saved", "practise", "resume", "start_match"]
