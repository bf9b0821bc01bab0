"""Styles of play. A style likes one kind of move, and makes it when the level hardly minds.

A level hands over a `Rating`, in any unit, and `lean` does the rest. A new style is a name, a row
in `_TASTES`, a tolerance at each level and its words in `text/styles.py`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from ..rules import Kind, Move, Outcome, Phase, View
from ..rules.combos import ranks_in_play, strengths
from ..rules.ranks import facts_for
from ..rules.sentences import Effect
from .names import Style
from .search.proofs import proven


@dataclass(frozen=True, slots=True)
class Rating:
    """A level's own choice, and its scores for the moves that a style may make instead.

    Higher is better, and `scored` includes `choice` unless it is empty. A style gives up no more
    than its tolerance.
    """

    choice: Move | None
    scored: Sequence[tuple[float, Move | None]] = ()
    tolerances: Mapping[Style, float] = field(default_factory=dict)


def _spends_top(view: View, move: Move) -> bool:
    """Whether it takes a joker, or one of the two strongest ranks in the order in force."""
    strength = strengths(view.rules, view.reversed)
    least = sorted(strength[rank] for rank in ranks_in_play(view.rules))[-2]
    cards = facts_for(view, view.seat, view.reversed).as_ranked(move.cards)
    return any(strength[card.rank] >= least for card in cards)


def _has_effect(view: View, move: Move) -> bool:
    """Clearing counts only where there was something to clear."""
    if move.kind is not Kind.PLAY:
        return False
    result = Outcome(view, move)
    return bool(
        result.to_skip
        or result.binds
        or Effect.TRANSPARENT in result.effects
        or (result.clear_cause is not None and view.top is not None)
        or result.debt is not None
        or result.lock not in ("", view.lock)
        or result.order != view.order
        or result.revolution != view.revolution
        or (result.jacks != view.jacks and not result.clears)
    )


def _holds(view: View, share: float) -> bool:
    """Whether more than `share` of the hand is left. Later, a wasted card or turn costs more."""
    return len(view.hand) > share * len(view.dealt)


def _grabs_lead(view: View, move: Move) -> bool:
    return view.top is not None and _holds(view, 2 / 3) and _spends_top(view, move)


_TASTES: dict[Style, Callable[[View, Move], bool]] = {
    Style.HOARDER: lambda view, move: _holds(view, 1 / 2) and not _spends_top(view, move),
    Style.SPENDER: _grabs_lead,
    Style.TRICKSTER: _has_effect,
    Style.BIG_SETS: lambda view, move: view.top is None and len(move.cards) > 1,
    Style.SINGLES: lambda view, move: view.top is None and len(move.cards) == 1,
    Style.PATIENT: lambda view, move: _holds(view, 2 / 3) and move.kind is Kind.PASS,
}


def likes(style: Style, view: View, move: Move) -> bool:
    """Whether a play or a pass is in character."""
    return _TASTES[style](view, move)


def may_lean(view: View, moves: Sequence[Move]) -> bool:
    """Styles leave gifts, decrees and moves out of turn to the level."""
    on_turn = view.phase is Phase.PLAY and view.debt is None and view.seat == view.turn
    return on_turn and len(moves) > 1


def is_play_or_pass(move: Move) -> bool:
    return move.kind in (Kind.PLAY, Kind.PASS)


def lean(style: Style, view: View, rating: Rating) -> Move | None:
    """The best move that the style likes, if it is nearly as good as the level's own choice."""
    own = rating.choice
    if own is None or not rating.scored or not is_play_or_pass(own) or likes(style, view, own):
        return own
    floor = next(score for score, move in rating.scored if move == own)
    floor -= rating.tolerances[style]
    for score, move in sorted(rating.scored, key=lambda pair: -pair[0]):
        if score >= floor and move and is_play_or_pass(move) and likes(style, view, move):
            return proven(view, [own]) or move
    return own
