"""Why a sure move wins and another does not."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from presi_desktop.bots import make_bot
from presi_desktop.rules import Move, View, legal_moves

from ..lines import Basis, Line, Point
from ..playing_out import highlighted
from .ideas import Fact, Idea, facts_of
from .lines import moves_after
from .needs import could_play, needed_facts
from .solver import Ending, Solver


class Explanation(NamedTuple):
    """With neither a `fact` nor a `reply`, there is only the proof to go by."""

    view: View
    right: Move
    wrong: Move
    fact: Fact | None = None  # true of `right`, needed by its proof, and false of `wrong`
    reply: tuple[int, Move] | None = None  # It beats `wrong`, and can't be played on `right`.


def explain(
    view: View, move: Move, idea: Idea, instead_of: Move | None = None
) -> Explanation | None:
    """Set `move` against a sure one if it fails, or else against one that fails, if any does.

    That is `instead_of`, or the most tempting one that lacks `idea`, which is used if it fits.
    """
    assert view.seat is not None
    solver, ending = Solver(view.places.index(None)), Ending.of(view)
    sure = solver.sure_moves(ending)
    failing = [each for each in legal_moves(view) if each not in sure]
    if not (sure and failing):
        return None
    wins = solver.is_sure(ending.after(view.seat, move))  # The list has one of equal suits.
    right = move if wins else max(sure, key=lambda each: len(each.cards))
    needed = sorted(needed_facts(view, right), key=lambda fact: fact.idea is not idea)
    cheapest = make_bot("greedy").choose(view)

    def temptation(each: Move) -> tuple[bool, ...]:
        lacks_it = bool(needed) and needed[0] not in facts_of(view, each)
        return each == instead_of, lacks_it, each == cheapest, bool(each.cards)

    wrong = max(failing, key=temptation) if wins else move
    others = facts_of(view, wrong)
    fact = next((fact for fact in needed if fact not in others), None)
    if fact and fact.idea is not Idea.PASS:  # Of a pass, how the play is beaten says more.
        return Explanation(view, right, wrong, fact)
    line = moves_after(view, wrong)
    seat, reply = next((step for step in line[1:] if step[1].cards), line[0])
    on_right, on_wrong = (
        could_play(ending.after(view.seat, each), seat) for each in (right, wrong)
    )
    is_shut_out = seat != view.seat and reply in on_wrong and reply not in on_right
    if is_shut_out:
        return Explanation(view, right, wrong, reply=(seat, reply))
    return Explanation(view, right, wrong, fact)


def played_out(why: Explanation, with_the_answer: bool) -> Sequence[Line]:
    """For Show me: the proof of the right move, if it may be shown, and how the other is beaten."""
    bases = (why.right, Basis.PROOF), (why.wrong, Basis.REFUTATION)
    proof, refutation = (
        Line.of(why.view, moves_after(why.view, move), basis) for move, basis in bases
    )
    proof, refutation = highlighted((proof, refutation))
    # In so short an ending, which cards are left over says nothing about why.
    points = tuple(each for each in refutation.highlights if each.point is not Point.LEFT_HOLDING)
    refutation = replace(refutation, highlights=points)
    return (proof, refutation) if with_the_answer else (refutation,)
