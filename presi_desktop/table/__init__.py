"""The live match: who sits where, whose cards the screen may show, and when the bots move."""

from .hot_seat import HotSeat
from .live import Session

__all__ = ["HotSeat", "Session"]
