"""The live table, where a match is played."""

from .opening import deal_to, lay_table, open_saved, practise, show, start_match
from .scene import TableScene

__all__ = ["TableScene", "deal_to", "lay_table", "open_saved", "practise", "show", "start_match"]
