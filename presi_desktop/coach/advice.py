"""Hints: the best moves of the analysis, and why the first is better than the next."""

from dataclasses import dataclass

from presi_desktop.rules import View

from ..bots.levels import make_bot
from ..bots.search.analysis import Appraisal, analyse
from .contrast import contrast_appraised
from .reasons import Advice, as_move, justify

_MOST_MOVES = 3


@dataclass(frozen=True)
class Hint:
    advice: Advice
    options: tuple[Appraisal, ...] = ()  # best first


def full_hint(view: View, level: str = "expert") -> Hint:
    """For a seat that has a move. It depends on the view alone. Only Expert's has options."""
    options = tuple(analyse(view)[:_MOST_MOVES]) if level == "expert" else ()
    if not options:
        return Hint(justify(view, as_move(make_bot(level).choose(view))))
    best, *others = options
    if not others:
        return Hint(justify(view, as_move(best.move)), options)
    worse = next((other for other in others if not other.equal), others[0])
    return Hint(contrast_appraised(view, best, worse), options)
