"""The value network: a seat's chance of each place, from its view and the move that Hard makes.

It has the policy's inputs and a few more, one hidden layer, and three outputs. Two are the
log-odds of the best and the worst free place, against any between. The third says how far down
those between the seat will come.
"""

from collections.abc import Sequence
from functools import cache
from math import comb, exp

from presi_desktop.rules import Move, View

from .features import Features, PositionFeatures
from .inputs import START, STEP, VALUE_NAMES
from .model import LayeredNetwork
from .weights import shipped_weights

FILE_NAME = "value.bin"


def value_rows(features: Features, view: View, move: Move, unseen: int) -> list[int]:
    """The inputs for the seat on turn. `unseen` is a `tally`."""
    assert view.seat is not None
    position = PositionFeatures(features, view, unseen)
    rivals = [seat for seat in view.seats_after(view.seat) if view.counts[seat]]
    held, left = [view.counts[seat] for seat in rivals], len(view.hand) - len(move.cards)
    rows = features.constant + position.table() + position.move(move)
    rows.append(START["AHEAD"] + sum(count < left for count in held))
    rows.append(START["RIVALS_HOLD"] + STEP[round(sum(held) / len(held))])
    if places := view.standing.last_places:
        for index, seat in enumerate((view.seat, *rivals[:3])):
            rows.append(START["TITLE"] + 5 * index + title_step(places.index(seat), len(places)))
    return rows


def title_step(place: int, players: int) -> int:
    """From 0 to 4: the top two places, any in the middle, and the bottom two."""
    from_last = players - 1 - place
    if place == from_last or min(place, from_last) > 1:
        return 2
    return place if place < from_last else 4 - from_last


def place_chances(rows: Sequence[int], free: int) -> list[float]:
    """The chance of each of the `free` places, best first."""
    first, last, depth = map(exp, _network().outputs(rows))
    total, depth, steps = first + last + (free > 2), depth / (1 + depth), free - 3
    between = [
        comb(steps, step) * depth**step * (1 - depth) ** (steps - step) / total
        for step in range(steps + 1)
    ]
    return [first / total, *between, last / total]


@cache
def _network() -> LayeredNetwork:
    return LayeredNetwork(shipped_weights(FILE_NAME, VALUE_NAMES), START["OUTPUT"], 3)
