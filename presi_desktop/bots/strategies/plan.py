"""A hand as the plays that it would take to empty it."""

from collections import Counter
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from presi_desktop.rules import Cards
from presi_desktop.rules.cards import SUITS, without
from presi_desktop.rules.combos import SHORTEST_RUN


class PlannedPlay(NamedTuple):
    """Cards that would be played together."""

    rank: int
    size: int
    is_run: bool = False


@lru_cache(maxsize=4096)
def planned_plays(hand: Cards, run_ladder: tuple[int, ...]) -> tuple[PlannedPlay, ...]:
    """Whole sets, except that a run is taken out wherever that saves a play."""
    found: list[PlannedPlay] = []
    for run in longest_runs(hand, run_ladder) if run_ladder else ():
        held = Counter(card.rank for card in hand)
        if sum(held[card.rank] == 1 for card in run) > 1:
            found.append(PlannedPlay(run[0].rank, len(run), is_run=True))
            hand = without(hand, run)
    sets = Counter(card.rank for card in hand)
    return (*found, *(PlannedPlay(rank, size) for rank, size in sets.items()))


def longest_runs(hand: Cards, run_ladder: tuple[int, ...]) -> list[Cards]:
    stretches: list[Cards] = []
    for suit in SUITS:
        suited = {card.rank: card for card in hand if card.suit == suit}
        if len(suited) >= SHORTEST_RUN:
            stretches += (
                tuple(suited[rank] for rank in ranks)
                for held, ranks in groupby(run_ladder, suited.__contains__)
                if held
            )
    return [stretch for stretch in stretches if len(stretch) >= SHORTEST_RUN]
