"""The live table, where a match is played."""

from .scene import TableScene, sit_down

__all__ = ["TableScene", "sit_down"]
