"""A game in progress, with no window: modes, who sees what, pace and party calls."""

from .actions import Act, Obstacle, Reply
from .modes import Interlude, MatchMode, Mode, Status
from .session import Session
from .state import TableState
from .table import Table

__all__ = [
    "Act",
    "Interlude",
    "MatchMode",
    "Mode",
    "Obstacle",
    "Reply",
    "Session",
    "Status",
    "Table",
    "TableState",
]
