"""The names of the levels and styles, which can be read without loading any bot."""

from enum import StrEnum

LEVELS = ("easy", "normal", "hard", "expert")  # offered to players, weakest first
BASELINES = ("random", "greedy")


class Style(StrEnum):
    HOARDER = "hoarder"
    SPENDER = "spender"
    TRICKSTER = "trickster"
    BIG_SETS = "big_sets"
    SINGLES = "singles"
    PATIENT = "patient"
