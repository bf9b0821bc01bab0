"""The live table, where a match is played."""

from .scene import TableScene, resume, sit_down

__all__ = ["TableScene", "resume", "sit_down"]
