"""How a profile has done, as charts."""

from .scene import Statistics

__all__ = ["Statistics"]
