"""The computer's players. A bot is given one seat's view, and nothing else."""

from .levels import BASELINES, LEVELS, Bot, make_bot
from .styles import Style

__all__ = ["BASELINES", "LEVELS", "Bot", "Style", "make_bot"]
