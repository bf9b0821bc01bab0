"""Guesses at the hidden hands that fit all that one seat knows."""

from collections.abc import Callable, Iterator
from math import comb
from random import Random

from presi_desktop.rules import Card, Cards, View
from presi_desktop.rules.cards import RANKS, without

from .evidence import gather

_SETTLING = 4  # sweeps before the first guess

# By rank, and then by how many of its unknown cards a seat holds.
_Factors = dict[int, list[float]]


def possible_hands(view: View, rng: Random) -> Iterator[list[Cards]]:
    """Endless guesses at every seat's hand, drawn in proportion to the evidence.

    It is Gibbs sampling: two seats at a time pool their unknown cards, which are dealt out again.
    Swapping single cards would seldom get from one likely pair in a hand to another.
    """
    assert view.seat is not None
    evidence, draw = gather(view), rng.random
    known = [card for cards in evidence.known for card in cards]
    cards = sorted(without(view.unseen, known), key=lambda _: draw())
    unknown: list[list[Card]] = []
    factors: list[_Factors] = []
    for seat, held in enumerate(view.counts):
        count = 0 if seat == view.seat else held - len(evidence.known[seat])
        unknown.append([cards.pop() for _ in range(count)])
        pinned = [card.rank for card in evidence.known[seat]]
        factors.append({r: each[pinned.count(r) :] for r, each in evidence.factors[seat].items()})
    # The rest left the round unseen, as with a fallen President. They go to an extra seat.
    unknown.append(cards)
    factors.append({rank: [1.0] * len(factors[0][rank]) for rank in RANKS})
    holders = [seat for seat, hand in enumerate(unknown) if hand]
    pairs = len(holders) if len(holders) > 2 else len(holders) - 1
    sweeps = _SETTLING
    while True:
        for _ in range(sweeps):
            holders.sort(key=lambda _: draw())
            for index in range(pairs):
                a, b = holders[index], holders[index - 1]
                unknown[a], unknown[b] = _redeal(
                    unknown[a], unknown[b], factors[a], factors[b], draw
                )
        sweeps = 1
        hands = [
            tuple(sorted((*sure, *rest)))
            for sure, rest in zip(evidence.known, unknown, strict=False)
        ]
        hands[view.seat] = view.hand
        yield hands


def _redeal(
    one: list[Card], other: list[Card], ones: _Factors, others: _Factors, draw: Callable[[], float]
) -> tuple[list[Card], list[Card]]:
    """Two hands of the same sizes, drawn exactly by their factors."""
    groups: dict[int, list[Card]] = {}
    for card in sorted(one + other, key=lambda _: draw()):
        groups.setdefault(card.rank, []).append(card)
    # For each rank: the weight of each split of it, and that of the ranks before it, by how many
    # cards the first hand gets.
    size, tables, before = len(one), [], [1.0] + [0.0] * len(one)
    for rank, cards in groups.items():
        total, own, their = len(cards), ones[rank], others[rank]
        splits = [comb(total, k) * own[k] * their[total - k] for k in range(min(total, size) + 1)]
        tables.append((cards, splits, before))
        after = [splits[0] * weight for weight in before]
        for taken, split in enumerate(splits[1:], 1):
            after[taken:] = [a + split * b for a, b in zip(after[taken:], before, strict=False)]
        before = after
    if not before[size]:  # Floats can't tell such unlikely hands apart.
        return one, other
    one, other = [], []
    for cards, splits, before in reversed(tables):
        weights = [split * before[size - k] for k, split in enumerate(splits[: size + 1])]
        taken = _pick(weights, draw())
        one += cards[:taken]
        other += cards[taken:]
        size -= taken
    return one, other


def _pick(weights: list[float], share: float) -> int:
    left = share * sum(weights)
    for index, weight in enumerate(weights):
        if (left := left - weight) < 0:
            return index
    return weights.index(max(weights))  # after an error in rounding
