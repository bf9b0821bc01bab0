"""The live table, where a match is played."""

from .table_screen import TableScene

__all__ = ["TableScene"]
