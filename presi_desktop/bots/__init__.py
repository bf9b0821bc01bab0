"""The computer's players. A bot is given one seat's view, and nothing else."""

from .levels import BASELINES, LEVELS, Bot, make_bot
from .search.analysis import Appraisal, analyse
from .styles import Style

__all__ = ["BASELINES", "LEVELS", "Appraisal", "Bot", "Style", "analyse", "make_bot"]
