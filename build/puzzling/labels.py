"""What is worked out about a puzzle when it is mined: its idea, its twists and its difficulty."""

from contextlib import suppress
from dataclasses import replace

from presi_desktop.coach.puzzles.collection import TWISTS, Puzzle
from presi_desktop.coach.puzzles.lines import moves_after
from presi_desktop.coach.puzzles.needs import needed_facts
from presi_desktop.coach.puzzles.solver import Ending, Solver, TooDeep
from presi_desktop.rules import Match, Move, Rules, View, legal_moves

# The difficulties from which a puzzle has the second and the third grade. They make three grades
# of about the same size.
_GRADES_FROM = (7.4, 9.6)
_STEPS = 20_000


def view_of(puzzle: Puzzle) -> View:
    return Match.from_record(puzzle.record).view(puzzle.seat)


def labelled(puzzle: Puzzle) -> Puzzle | None:
    """None if no idea explains it."""
    view, solution = view_of(puzzle), puzzle.solution
    if not (facts := needed_facts(view, solution)):
        return None
    grade = 1 + sum(difficulty(view, solution) >= least for least in _GRADES_FROM)
    twists = tuple(o for o in TWISTS.get(puzzle.preset, ()) if _decides(view, solution, o))
    return replace(puzzle, grade=grade, idea=facts[0].idea, twists=twists)


def difficulty(view: View, solution: Move) -> float:
    """How much there is to think through: the plays of the proof, the choices and the unknowns.

    The weights are a judgement. They have not been fitted to how people do.
    """
    plays = sum(bool(move.cards) for _seat, move in moves_after(view, solution))
    rivals = sum(map(bool, view.counts)) - 1
    return plays + 0.4 * len(legal_moves(view)) + 0.3 * len(view.unseen) + rivals - 1


def _decides(view: View, solution: Move, option: str) -> bool:
    """Whether the answer would be another with El Presi's value of `option`."""
    if option == "deck":
        return False
    plain = view._replace(rules=view.rules.changed({option: getattr(Rules(), option)}))
    with suppress(TooDeep):
        return Solver(view.places.index(None), _STEPS).sure_moves(Ending.of(plain)) != [solution]
    return False
