"""Grading one seat's decisions in a round, by what that seat could know at the time."""

from collections.abc import Sequence
from dataclasses import dataclass

from presi_desktop.rules import Kind, Match, Move, Seat, View, legal_moves
from presi_desktop.rules.plays import cards_to_complete
from presi_desktop.rules.record import parse_line

from ..bots.search.analysis import NEAR_TIE, Analysis, is_searched
from .contrast import contrast_appraised
from .reasons import WAIT, Advice, as_choice

# A loss is a mistake from this many places. tests/bench/coach.py shows what that makes of each
# level's play, and how often other guesses at the hidden hands agree.
_LEAST_MISTAKE = 0.15


@dataclass(frozen=True)
class Decision:
    round: int  # from 1
    index: int  # moves made in the round before it
    view: View
    move: Move  # `WAIT` for a chance to jump in that was not taken


@dataclass(frozen=True)
class Grade:
    expected: float  # the place to expect after the move, from 1
    better: Advice | None = None  # only if the move was clearly a mistake
    loss: float = 0.0  # in places; 0 for the best move and its equals
    advice: Advice | None = None  # the best move, wherever there is a loss


def seats_to_review(seats: Sequence[Seat]) -> list[int]:
    """The people's seats, or every seat at a table of bots."""
    return [seat for seat, who in enumerate(seats) if who.is_human] or list(range(len(seats)))


def decisions_in(played: Match, number: int, seat: int) -> list[Decision]:
    """What `seat` chose in round `number`: plays, passes, gifts, discards and jump-ins let go."""
    found, lines = [], played.record().rounds[number - 1].moves
    for index, (line, match) in enumerate(zip(lines, played.positions(number), strict=False)):
        view = match.view(seat)
        if (move := chosen_move(view, *parse_line(line))) is not None:
            found.append(Decision(number, index, view, move))
    return found


def chosen_move(view: View, mover: int, move: Move) -> Move | None:
    """What this view's seat chose when `mover` moved, or None if it had no choice to grade."""
    if not is_searched(view):
        return None
    if mover == view.seat:
        return move if mover != view.turn or len(legal_moves(view)) > 1 else None
    # The seat on turn is asked last, so its move shows that the others let their chance go.
    if mover == view.turn and cards_to_complete(view):
        return WAIT if any(each.kind is Kind.PLAY for each in legal_moves(view)) else None
    return None


def grade(view: View, move: Move, seed: int = 0) -> Grade:
    """The best move is Expert's. Whether `move` is a mistake is looked into for longer."""
    analysis = Analysis(view, seed)
    # Any risk is a mistake where there was a sure win.
    limit = NEAR_TIE if analysis.appraise(analysis.best).sure else _LEAST_MISTAKE
    made = analysis.settle(as_choice(move), limit)
    if made.equal:
        return Grade(made.place)
    advice = contrast_appraised(view, analysis.appraise(analysis.best), made)
    return Grade(made.place, advice if made.loss >= limit else None, made.loss, advice)
