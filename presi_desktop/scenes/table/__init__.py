"""The live table, where a match is played."""

from .scene import TableScene, practise, resume, sit_down

__all__ = ["TableScene", "practise", "resume", "sit_down"]
