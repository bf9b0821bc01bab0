"""Watching a recorded match, on the same stage as the table."""

from .opening import export_match, open_match_file, open_stored
from .scene import ReplayScene

__all__ = ["ReplayScene", "export_match", "open_match_file", "open_stored"]
