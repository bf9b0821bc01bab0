"""A puzzle's ideas and its difficulty."""

from presi_desktop.bots import make_bot
from presi_desktop.bots.search.proofs import is_unbeatable
from presi_desktop.coach.puzzles.collection import GRADES, Idea
from presi_desktop.rules import Kind, Move, Outcome, View, legal_moves
from presi_desktop.rules.cards import without
from presi_desktop.rules.outcomes import can_finish_fairly

_MANY_MOVES = 6


def ideas_of(view: View, solution: Move) -> tuple[Idea, ...]:
    if solution.kind is Kind.PASS:
        return (Idea.PASS,)
    result = Outcome(view, solution)
    play, left = result.play, without(view.hand, solution.cards)
    assert play is not None
    rivals = [count for seat, count in enumerate(view.counts) if count and seat != view.seat]
    keeps_lead = is_unbeatable(result, view.unseen)
    naturals = without(play.cards, play.wilds)
    found = {
        Idea.REVOLUTION: result.revolution != view.revolution,
        Idea.SKIP: bool(result.skipped) or result.binds,
        Idea.FOUL: not can_finish_fairly(view._replace(hand=solution.cards)),
        Idea.WILD: bool(play.wilds),
        Idea.RUN: play.is_run,
        Idea.SPLIT: any(card.rank == kept.rank for card in naturals for kept in left),
        Idea.BLOCK: view.top is None and play.size > min(rivals),
        Idea.SACRIFICE: not keeps_lead,
        Idea.CONTROL: keeps_lead,
    }
    return tuple(idea for idea, holds in found.items() if holds)


def fools(level: str, view: View, solution: Move) -> bool:
    return make_bot(level).choose(view) != solution


def grade_of(view: View, solution: Move, ideas: tuple[Idea, ...]) -> int:
    """A point for each bot that it fools, for letting the lead go, and for a wide choice."""
    points = sum(fools(level, view, solution) for level in ("normal", "hard"))
    points += (Idea.CONTROL not in ideas) + (len(legal_moves(view)) >= _MANY_MOVES)
    return min(GRADES[-1], 1 + points)
