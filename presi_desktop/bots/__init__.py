"""The computer's players. A bot is given one seat's view, and nothing else."""

from importlib import import_module
from typing import TYPE_CHECKING

from .names import BASELINES, LEVELS, Style

__all__ = ["BASELINES", "LEVELS", "Appraisal", "Bot", "Style", "analyse", "make_bot"]

if TYPE_CHECKING:
    from .levels import Bot, make_bot
    from .search.analysis import Appraisal, analyse
else:
    _MODULES = {
        "Bot": ".levels",
        "make_bot": ".levels",
        "Appraisal": ".search.analysis",
        "analyse": ".search.analysis",
    }

    def __getattr__(name):
        """The bots are loaded on first use, since the menu needs only their names."""
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_MODULES[name], __name__), name)
