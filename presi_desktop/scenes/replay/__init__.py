"""Watching a recorded match, on the same stage as the table."""

from .opening import MatchLoader, export_match
from .scene import ReplayScene

__all__ = ["MatchLoader", "ReplayScene", "export_match"]
