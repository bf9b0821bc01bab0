"""Guesses at the hidden hands that fit all that one seat knows."""

from collections.abc import Iterator
from random import Random

from presi_desktop.rules import Cards, View
from presi_desktop.rules.cards import JOKER, without

from .evidence import gather

# Swaps tried for each hidden card: before the first guess, and between guesses.
_SETTLING, _MIXING = 40, 3


def possible_hands(view: View, rng: Random) -> Iterator[list[Cards]]:
    """Endless guesses at every seat's hand, drawn in proportion to the evidence.

    It is a Metropolis walk: two hidden cards swap owners, with the odds that the evidence gives.
    """
    assert view.seat is not None
    evidence, draw = gather(view), rng.random
    known = [card for cards in evidence.known for card in cards]
    cards = sorted(without(view.unseen, known), key=lambda _: draw())
    owners = [
        seat
        for seat, count in enumerate(view.counts)
        if seat != view.seat
        for _ in range(count - len(evidence.known[seat]))
    ]
    # The rest left the round unseen with a fallen President. They go to a seat that isn't there.
    owners += [view.players] * (len(cards) - len(owners))
    factors = [*evidence.factors, {card.rank: [1.0] * 9 for card in cards}]
    held = [[0] * (JOKER + 1) for _ in factors]
    pinned = [(seat, card) for seat, some in enumerate(evidence.known) for card in some]
    for seat, card in [*zip(owners, cards, strict=True), *pinned]:
        held[seat][card.rank] += 1
    count, swaps = len(cards), _SETTLING
    while True:
        for _ in range(swaps * count):
            i, j = int(draw() * count), int(draw() * count)
            a, b, x, y = owners[i], owners[j], cards[i].rank, cards[j].rank
            if a == b:
                continue
            if x != y:
                ax, ay, bx, by = held[a][x], held[a][y], held[b][x], held[b][y]
                fax, fay, fbx, fby = factors[a][x], factors[a][y], factors[b][x], factors[b][y]
                before = fax[ax] * fay[ay] * fbx[bx] * fby[by]
                if draw() * before >= fax[ax - 1] * fay[ay + 1] * fbx[bx + 1] * fby[by - 1]:
                    continue
                held[a][x], held[a][y], held[b][x], held[b][y] = ax - 1, ay + 1, bx + 1, by - 1
            cards[i], cards[j] = cards[j], cards[i]
        swaps = _MIXING
        hands = [list(some) for some in (*evidence.known, ())]
        hands[view.seat] = list(view.hand)
        for seat, card in zip(owners, cards, strict=True):
            hands[seat].append(card)
        yield [tuple(sorted(hand)) for hand in hands[:-1]]
