"""The list of a seat's legal moves: one for each choice that the rules can tell apart.

Where suits mean nothing, two 7s from a hand of three are one choice, listed with the lowest
suits. A property test holds this list to `legal.check`, tried on every handful of cards.
"""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import combinations

from .cards import (
    JOKER,
    JOKER_CARD,
    SUITS,
    THREE_OF_CLUBS,
    THREE_OF_SPADES,
    TWO,
    Cards,
    by_rank,
    without,
)
from .combos import SHORTEST_RUN, ladder, read, strengths
from .decrees import listed_decrees
from .legal import (
    ANY_SIZE,
    FOUR,
    cards_to_complete,
    fewest_twos,
    follows_suits,
    refusal,
    trumps_joker,
    weakest_answer,
)
from .moves import PASS, Kind, Move
from .options import Rules
from .view import Phase, View


class Telling(IntEnum):
    """Which cards of one rank the rules can tell apart."""

    NONE = 0
    SPADE_THREE = 1
    ALL = 2


def telling(rules: Rules) -> Telling:
    if rules.runs or rules.suit_lock:
        return Telling.ALL
    return Telling.SPADE_THREE if rules.spade_three and rules.jokers else Telling.NONE


def likeness(cards: Cards, tell: Telling) -> tuple[int, ...]:
    """Equal for two sorted handfuls exactly when the rules can't tell them apart."""
    if tell is Telling.ALL:
        return cards
    special = THREE_OF_SPADES if tell is Telling.SPADE_THREE else None
    return tuple(0 if card == special else card.rank for card in cards)


def legal_moves(view: View) -> list[Move]:
    """The moves of the seat that has this view, whether or not it is on turn."""
    on_turn = view.seat == view.turn and view.seat is not None
    if view.phase is Phase.PLAY:
        groups = _groups(view.hand)
        tell = telling(view.rules)
        moves = _plays(view, groups, tell) if on_turn else []
        if view.rules.complete_four:
            moves += [move for move in _completions(view, groups, tell) if move not in moves]
        if view.rules.discard_fours:
            moves += _discards(view.hand, view.opening and on_turn, tell)
        if on_turn and view.top is not None:
            moves.append(PASS)
        return moves
    if not on_turn:
        return []
    if view.debt is not None:
        gifts = _choices(view.hand, view.debt.count, telling(view.rules))
        return [Move(Kind.GIVE, cards) for cards in gifts]
    return listed_decrees(view.rules)


# A hand is asked about again after each pass.
_groups = lru_cache(maxsize=64)(by_rank)


def _choices(cards: Cards, count: int, tell: Telling) -> list[Cards]:
    distinct: dict[tuple[int, ...], Cards] = {}
    for chosen in combinations(cards, count):
        distinct.setdefault(likeness(chosen, tell), chosen)
    return list(distinct.values())


def _plays(view: View, groups: dict[int, Cards], tell: Telling) -> list[Move]:
    rules, top = view.rules, view.top
    moves = [] if top is not None and top.is_run else _set_plays(view, groups, tell)
    if view.lock:
        moves = [move for move in moves if follows_suits(view.lock, move.cards)]
    elif view.opening:
        moves = [move for move in moves if refusal(view, move) is None]
    if rules.runs and (top is None or top.is_run):
        moves += _run_plays(view, len(groups.get(JOKER, ())) if rules.jokers_wild else 0)
    if rules.spade_three and THREE_OF_SPADES in view.hand:
        trump = (THREE_OF_SPADES,)
        if trumps_joker(view, trump):
            moves.append(Move(Kind.PLAY, trump))
    return moves


def _set_plays(view: View, groups: dict[int, Cards], tell: Telling) -> list[Move]:
    rules, top = view.rules, view.top
    twos = groups.get(TWO, ()) if rules.twos_wild else ()
    jokers = groups.get(JOKER, ()) if rules.jokers_wild else ()
    strength = strengths(rules, view.revolution != view.jacks)
    if top is None:
        weakest, size, most = 0, 1, ANY_SIZE
    else:
        weakest, size = weakest_answer(view, top), top.size
        most = ANY_SIZE if rules.bigger_sets else size
    wilds = twos + jokers
    moves: list[Move] = []
    for rank, cards in groups.items():
        if strength[rank] >= weakest:
            least = fewest_twos(view, top) if rank == TWO and top is not None else size
        elif most > size:
            least = size + 1
        else:
            continue
        extra = wilds if rank < TWO else jokers if rank == TWO else ()
        moves += _sets(cards, extra, least, most, tell)
    return moves


@lru_cache(maxsize=16384)
def _sets(naturals: Cards, wilds: Cards, least: int, most: int, tell: Telling) -> tuple[Move, ...]:
    return tuple(
        Move(Kind.PLAY, own + extra)
        for size in range(least, min(most, len(naturals) + len(wilds)) + 1)
        for count in range(min(size, len(naturals)), 0, -1)
        for own in _choices(naturals, count, tell)
        for extra in _choices(wilds, size - count, tell)
    )


def _run_plays(view: View, jokers: int) -> Iterator[Move]:
    for suit in SUITS:
        suited = tuple(card for card in view.hand if card.suit == suit)
        for move in _runs(suited, jokers, view.rules.twos == "low"):
            if view.top is not None and len(move.cards) != view.top.size:
                continue
            combo = read(move.cards, view.rules)
            if combo is not None and combo.is_run and refusal(view, move) is None:
                yield move


@lru_cache(maxsize=2048)
def _runs(suited: Cards, jokers: int, twos_low: bool) -> tuple[Move, ...]:
    held = {card.rank: card for card in suited}
    ranks = ladder(twos_low)
    found: dict[Move, None] = {}
    for start in range(len(ranks)):
        for stop in range(start + SHORTEST_RUN, len(ranks) + 1):
            naturals = [held[rank] for rank in ranks[start:stop] if rank in held]
            size = stop - start
            if size - len(naturals) > jokers:
                break
            # A joker may also stand in for a card that is held, which keeps that card in hand.
            for count in range(max(2, size - jokers), len(naturals) + 1):
                for own in combinations(naturals, count):
                    found[Move(Kind.PLAY, own + (JOKER_CARD,) * (size - count))] = None
    return tuple(found)


def _completions(view: View, groups: dict[int, Cards], tell: Telling) -> tuple[Move, ...]:
    count = cards_to_complete(view)
    if view.top is None or not count:
        return ()
    return _sets(groups.get(view.top.rank, ()), (), count, count, tell)


@lru_cache(maxsize=64)
def _discards(hand: Cards, opening: bool, tell: Telling) -> tuple[Move, ...]:
    groups = _groups(without(hand, [THREE_OF_CLUBS]) if opening else hand)
    return tuple(
        Move(Kind.DISCARD, four)
        for rank, cards in groups.items()
        if len(cards) >= FOUR and rank != JOKER
        for four in _choices(cards, FOUR, tell)
    )
