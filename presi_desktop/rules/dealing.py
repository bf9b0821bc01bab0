"""Shuffled deals and set deals."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from random import Random

from .cards import JOKER, Card, Cards, format_cards, parse_cards
from .errors import N_, Problem

SetHand = str | Iterable[Card]


def shuffled_hands(
    cards: Cards, players: int, seed: int, index: int, evenly: bool = False
) -> tuple[Cards, ...]:
    """Deal round `index` (from 0) of the match `seed`. The first card moves on each round.

    To deal `evenly`, the last cards that are not jokers are left out.
    """
    # Python promises the same random() on every version, but not the same shuffle().
    draw = Random(f"{seed}/{index}").random
    order = sorted(cards, key=partial(next, iter(draw, None)))  # one draw for each card
    if evenly and (spare := len(order) % players):
        for place in [at for at, card in enumerate(order) if card.rank != JOKER][: -spare - 1 : -1]:
            del order[place]
    return tuple(
        tuple(sorted(order[(seat - index) % players :: players])) for seat in range(players)
    )


def set_hands(cards: Cards, players: int, hands: Sequence[SetHand]) -> tuple[Cards, ...]:
    """Check `hands` against the deck, and sort them."""
    if isinstance(hands, str) or len(hands) != players:
        raise Problem(N_("A deal needs one hand for each of the {count} seats."), count=players)
    dealt = tuple(
        parse_cards(hand if isinstance(hand, str) else format_cards(hand)) for hand in hands
    )
    if not all(dealt):
        raise Problem(N_("Every seat needs at least one card."))
    used = [card for hand in dealt for card in hand]
    if extra := Counter(used) - Counter(cards):
        raise Problem(
            N_("The deal has more of {cards} than the deck does."), cards=format_cards(extra)
        )
    return dealt
