"""Watching a recorded match, on the same stage as the table."""

from .opening import export_match, offer_valid_prefix, open_match_file, open_stored, replay_then
from .scene import ReplayScene

__all__ = [
    "ReplayScene",
    "export_match",
    "offer_valid_prefix",
    "open_match_file",
    "open_stored",
    "replay_then",
]
