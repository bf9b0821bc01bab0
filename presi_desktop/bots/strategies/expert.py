"""Expert: the best move of the analysis."""

from presi_desktop.rules import Move, Phase, View

from ..names import Style
from ..network.policy import Choice
from ..search.analysis import Analysis, is_ending, is_searched
from ..styles import Rating
from .hard import hard
from .rng import DecisionRng

# For styles, in places. It is well under what the review calls a mistake.
_TOLERANCES = dict.fromkeys(Style, 0.04)


def may_search(view: View) -> bool:
    """Whether the seat on turn would think for long. The hand sizes alone decide it."""
    return view.phase is Phase.PLAY and view.turn is not None and is_ending(view, view.turn)


def expert(view: View, moves: list[Move], rng: DecisionRng) -> Choice:
    if not is_searched(view) or (len(moves) == 1 and view.seat == view.turn):
        return hard(view, moves, rng)
    return Analysis(view).best


def rate_expert(view: View, moves: list[Move], rng: DecisionRng) -> Rating:
    appraisals = Analysis(view).appraisals()
    return Rating(appraisals[0].move, [(-each.loss, each.move) for each in appraisals], _TOLERANCES)
