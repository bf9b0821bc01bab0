"""The runs that a hand holds with no joker's help."""

from itertools import groupby, zip_longest
from typing import NamedTuple

from presi_desktop.rules import Card, Cards, Rules
from presi_desktop.rules.cards import SUITS, by_rank
from presi_desktop.rules.combos import run_ladder


class RunShape(NamedTuple):
    """What makes a run. It is far quicker to hash than the rules are."""

    ladder: tuple[int, ...]  # empty where there are no runs
    shortest: int
    one_suit: bool

    @classmethod
    def of(cls, rules: Rules) -> "RunShape":
        return cls(run_ladder(rules), rules.run_length, rules.run_suits == "one")


def longest_runs(hand: Cards, shape: RunShape) -> list[Cards]:
    """No two share a card. Runs of any suits take the first card of each rank, then the second."""
    if not shape.ladder:
        return []
    layers: list[dict[int, Card]]
    if shape.one_suit:
        layers = [{card.rank: card for card in hand if card.suit == suit} for suit in SUITS]
    else:
        rows = zip_longest(*by_rank(hand).values())
        layers = [{card.rank: card for card in row if card} for row in rows]
    stretches = (
        tuple(layer[rank] for rank in ranks)
        for layer in layers
        if len(layer) >= shape.shortest
        for held, ranks in groupby(shape.ladder, layer.__contains__)
        if held
    )
    return [stretch for stretch in stretches if len(stretch) >= shape.shortest]
