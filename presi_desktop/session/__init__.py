"""The live match: who sits where, whose cards the screen may show, and when the bots move."""

from .live import Session
from .sofa import Sofa

__all__ = ["Session", "Sofa"]
