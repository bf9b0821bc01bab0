"""A hand as the plays that it would take to empty it."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from presi_desktop.rules import Cards
from presi_desktop.rules.cards import by_rank, without

from ..runs import RunShape, longest_runs


class PlannedPlay(NamedTuple):
    """Cards that would be played together."""

    cards: Cards
    rank: int
    size: int
    is_run: bool = False


@lru_cache(maxsize=4096)
def planned_plays(hand: Cards, shape: RunShape) -> tuple[PlannedPlay, ...]:
    """Whole sets, except that a run is taken out wherever that saves a play."""
    found: list[PlannedPlay] = []
    for run in longest_runs(hand, shape):
        held = Counter(card.rank for card in hand)
        if sum(held[card.rank] == 1 for card in run) > 1:
            found.append(PlannedPlay(tuple(sorted(run)), run[0].rank, len(run), is_run=True))
            hand = without(hand, run)
    sets = by_rank(hand).items()
    return (*found, *(PlannedPlay(cards, rank, len(cards)) for rank, cards in sets))
