"""The live match: who sits where, whose cards the screen may show, and when the bots move."""

import sys

from presi_desktop.aliases import add_old_names

from .hot_seat import HotSeat
from .live import Session

__all__ = ["HotSeat", "Session"]

add_old_names(sys.modules[__name__])
