"""Every match and profile, kept in one SQLite database that docs/dev/database.md describes."""

from .matches import Entry
from .profiles import Profile
from .saver import Saver
from .store import History, Resumed, stored_entries

__all__ = ["Entry", "History", "Profile", "Resumed", "Saver", "stored_entries"]
