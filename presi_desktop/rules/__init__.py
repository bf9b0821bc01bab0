"""The rules of President: standard library only, with no I/O, clock or global random."""

from .cards import Card, Cards, parse_cards
from .combos import Combo
from .errors import Problem
from .events import Event
from .listing import legal_moves
from .match import Match
from .moves import PASS, Kind, Move
from .options import OPTIONS, PRESETS, Rules
from .outcomes import Outcome, outcome
from .record import HUMAN, Record, RecordError, Seat
from .refusals import IllegalMove, Reason
from .scoring import Title
from .view import Phase, View

__all__ = [
    "HUMAN",
    "OPTIONS",
    "PASS",
    "PRESETS",
    "Card",
    "Cards",
    "Combo",
    "Event",
    "IllegalMove",
    "Kind",
    "Match",
    "Move",
    "Outcome",
    "Phase",
    "Problem",
    "Reason",
    "Record",
    "RecordError",
    "Rules",
    "Seat",
    "Title",
    "View",
    "legal_moves",
    "outcome",
    "parse_cards",
]
