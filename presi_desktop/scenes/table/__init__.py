"""The live table, where a match is played."""

from .scene import TableScene

__all__ = ["TableScene"]
