"""The sets and runs that some cards can make, one for each that the rules can tell apart."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, islice, product
from math import comb, prod

from .cards import JOKER, JOKER_CARD, SUITS, Card, Cards, by_rank
from .combos import ranks_in_play
from .moves import Kind, Move
from .options import Rules
from .plays import follows_suits

Distinct = frozenset[Card]  # the cards that the rules can tell from others of their rank
# A run of any suits can be made in millions of ways. Over one stretch of ranks, all are listed if
# there are no more than eight cards could make, and otherwise a few that spend the fewest jokers.
_MOST_WAYS, _FEW_WAYS, _MOST_TRIED = 32, 2, 512


def equivalence_key(cards: Cards, distinct: Distinct) -> tuple[int, ...]:
    """Equal for two handfuls exactly when the rules can't tell them apart."""
    return tuple(sorted(card if card in distinct else -card.rank for card in cards))


@lru_cache(maxsize=1024)
def choices(cards: Cards, count: int, distinct: Distinct) -> tuple[Cards, ...]:
    found: dict[tuple[int, ...], Cards] = {}
    for chosen in combinations(cards, count):
        found.setdefault(equivalence_key(chosen, distinct), chosen)
    return tuple(found.values())


@lru_cache(maxsize=8192)
def play_of(cards: Cards) -> Move:
    return Move(Kind.PLAY, cards)


class _Sets(dict[Cards, tuple[Move, ...]]):
    """The sets of `least` to `most` cards that some cards of one rank make with `wilds`.

    It is a table that fills as it is read, so that a listing costs one look-up for each rank.
    """

    def __init__(self, wilds: Cards, least: int, most: int, distinct: Distinct) -> None:
        self.wilds, self.least, self.most, self.distinct = wilds, least, most, distinct

    def __missing__(self, naturals: Cards) -> tuple[Move, ...]:
        wilds, distinct = self.wilds, self.distinct
        moves = self[naturals] = tuple(
            play_of(own + extra)
            for size in range(self.least, min(self.most, len(naturals) + len(wilds)) + 1)
            for count in range(min(size, len(naturals)), max(0, size - len(wilds) - 1), -1)
            for own in choices(naturals, count, distinct)
            for extra in choices(wilds, size - count, distinct)
        )
        return moves


sets = lru_cache(maxsize=1024)(_Sets)


def runs(
    hand: Cards, rules: Rules, distinct: Distinct, size: int = 0, lock: str = ""
) -> Iterator[Move]:
    """Those of one `size`, if it is given. Some may be sets as well, which are then read as sets.

    Where not all are listed, those that are keep to the suits of a `lock`.
    """
    jokers = hand.count(JOKER_CARD) if rules.jokers_wild else 0
    ranks = ranks_in_play(rules)
    if rules.run_suits == "any":
        yield from _mixed_runs(hand, jokers, ranks, rules.run_length, distinct, size, lock)
        return
    for suit in SUITS:
        suited = tuple(card for card in hand if card.suit == suit)
        for move in _suited_runs(suited, jokers, ranks, rules.run_length):
            if size in (0, len(move.cards)):
                yield move


@lru_cache(maxsize=2048)
def _suited_runs(
    suited: Cards, jokers: int, ranks: tuple[int, ...], shortest: int
) -> tuple[Move, ...]:
    held = {card.rank: card for card in suited}
    found: dict[Move, None] = {}
    for start in range(len(ranks)):
        for stop in range(start + shortest, len(ranks) + 1):
            naturals = [held[rank] for rank in ranks[start:stop] if rank in held]
            size = stop - start
            if size - len(naturals) > jokers:
                break
            # A joker may also stand in for a card that is held, which keeps that card in hand.
            for count in range(max(2, size - jokers), len(naturals) + 1):
                for own in combinations(naturals, count):
                    found[Move(Kind.PLAY, own + (JOKER_CARD,) * (size - count))] = None
    return tuple(found)


@lru_cache(maxsize=256)
def _mixed_runs(
    hand: Cards,
    jokers: int,
    ranks: tuple[int, ...],
    shortest: int,
    distinct: Distinct,
    size: int,
    lock: str,
) -> tuple[Move, ...]:
    usable = (card for card in hand if card.rank != JOKER and (not lock or card.suit in lock))
    held = {
        rank: [one for (one,) in choices(cards, 1, distinct)]
        for rank, cards in by_rank(usable).items()
    }
    found: dict[Cards, None] = {}
    for length in [size] if size else range(shortest, len(ranks) + 1):
        for start in range(len(ranks) - length + 1):
            steps = [held[rank] for rank in ranks[start : start + length] if rank in held]
            for own in _ways(steps, max(2, length - jokers), lock):
                found[tuple(sorted(own)) + (JOKER_CARD,) * (length - len(own))] = None
    return tuple(map(play_of, found))


def _ways(steps: list[list[Card]], fewest: int, lock: str) -> Iterator[Cards]:
    """Ways to take one card from each of at least `fewest` steps, the longest first."""
    counts = range(len(steps), fewest - 1, -1)
    kept = (some for count in counts for some in combinations(steps, count))
    ways = (own for some in kept for own in product(*some))
    if sum(comb(len(steps), count) for count in counts) <= _MOST_WAYS:
        total = sum(prod(map(len, some)) for count in counts for some in combinations(steps, count))
        if total <= _MOST_WAYS:
            return ways
    fitting = (own for own in islice(ways, _MOST_TRIED) if not lock or follows_suits(lock, own))
    return islice(fitting, _FEW_WAYS)
