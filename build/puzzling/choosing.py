"""Which of the mined puzzles fill the packs, and in what order."""

from collections.abc import Hashable, Sequence
from functools import cache

from presi_desktop.coach.puzzles.collection import COURSE, EL_PRESI, TWISTS, Puzzle
from presi_desktop.coach.puzzles.explaining import explain
from presi_desktop.coach.puzzles.lines import moves_after
from presi_desktop.coach.puzzles.needs import needed_facts
from presi_desktop.rules.cards import TWO, by_rank

from .labels import difficulty, view_of

PACK_SIZE = 20  # of an idea
_EXAMPLES_AMONG = 8  # the easiest of a pack
_FEWEST_IN_AN_EXAMPLE = 3  # cards in the hand


def filled(kept: Sequence[Puzzle], found: Sequence[Puzzle]) -> list[Puzzle]:
    """All of `kept`, with as many of `found` as the ideas' packs lack. A round gives only one."""
    chosen = list(kept)
    for idea in sorted(COURSE, key=lambda idea: sum(each.idea is idea for each in found)):
        pack = [each for each in chosen if each.pack_key == idea]
        rounds, shapes, fresh = {each.deal for each in chosen}, set(map(_shape, pack)), []
        for each in (each for each in found if each.idea is idea):
            if each.deal not in rounds and _shape(each) not in shapes:
                fresh.append(each)
                rounds.add(each.deal)
                shapes.add(_shape(each))
        chosen += _spread(sorted(fresh, key=_difficulty), PACK_SIZE - len(pack))
    return [
        puzzle
        for key in (*COURSE, *TWISTS)
        for puzzle in _in_order([each for each in chosen if each.pack_key == key])
    ]


def _spread(ranked: Sequence[Puzzle], count: int) -> list[Puzzle]:
    """From the easiest to the hardest, and closer together at the easy end."""
    count = min(count, len(ranked))
    spare = len(ranked) - count
    return [ranked[n + int(spare * (n / max(1, count - 1)) ** 1.5)] for n in range(count)]


def _in_order(pack: Sequence[Puzzle]) -> list[Puzzle]:
    ranked = sorted(pack, key=lambda each: (_difficulty(each), each.id))
    if ranked and ranked[0].preset == EL_PRESI:
        example = min(ranked[:_EXAMPLES_AMONG], key=_unclearness)
        ranked.sort(key=lambda each: each != example)
    return ranked


def _unclearness(puzzle: Puzzle) -> tuple[int, ...]:
    """An example is explained by its own idea, and has no later wild card and few cards."""
    view = view_of(puzzle)
    why = explain(view, puzzle.solution, puzzle.idea)
    by_its_idea = why is not None and why.fact is not None and why.fact.idea is puzzle.idea
    ideas = {fact.idea for fact in needed_facts(view, puzzle.solution)}
    wilds = any(len(by_rank(move.cards)) > 1 for _, move in moves_after(view, puzzle.solution)[1:])
    is_bare = len(view.hand) < _FEWEST_IN_AN_EXAMPLE
    return not by_its_idea, puzzle.grade, is_bare, wilds, sum(view.counts) + len(ideas)


@cache
def _difficulty(puzzle: Puzzle) -> float:
    return difficulty(view_of(puzzle), puzzle.solution)


def _shape(puzzle: Puzzle) -> Hashable:
    """Equal for two puzzles that would feel the same: the sets in the hand, and what is played."""
    view = view_of(puzzle)
    played = by_rank(puzzle.solution.cards)
    sets = by_rank(view.hand).items()
    hand = tuple((rank == TWO, len(cards), len(played.get(rank, ()))) for rank, cards in sets)
    return hand, view.top and view.top.size, sum(map(bool, view.counts))
