"""The list of a seat's legal moves: one for each choice that the rules can tell apart.

Where suits mean nothing, two 7s from a hand of three are one choice, listed with the lowest
suits. A property test holds this list to `legal.check`, tried on every handful of cards.
"""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import combinations, filterfalse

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
from .combos import SHORTEST_RUN, ladder, read, strengths, weakest_first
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
from .view import IN_PLAY, Debt, View

_MOST_OWED_IN_FULL = 3


class SuitRelevance(IntEnum):
    """Which cards of one rank the rules can tell apart."""

    NONE = 0
    SPADE_THREE = 1
    ALL = 2


_NO_SUITS, _ONLY_SPADE_THREE, _ALL_SUITS = SuitRelevance  # for the same reason as `view.IN_PLAY`


def suit_relevance(rules: Rules) -> SuitRelevance:
    if rules.runs or rules.suit_lock:
        return _ALL_SUITS
    return _ONLY_SPADE_THREE if rules.spade_three and rules.jokers else _NO_SUITS


def equivalence_key(cards: Cards, relevance: SuitRelevance) -> tuple[int, ...]:
    """Equal for two sorted handfuls exactly when the rules can't tell them apart."""
    if relevance is _ALL_SUITS:
        return cards
    special = THREE_OF_SPADES if relevance is _ONLY_SPADE_THREE else None
    return tuple(0 if card == special else card.rank for card in cards)


def legal_moves(view: View) -> list[Move]:
    """The moves of the seat that has this view, whether or not it is on turn."""
    seat, rules, top = view.seat, view.rules, view.top
    on_turn = seat == view.turn and seat is not None
    if view.phase is IN_PLAY and view.debt is None:
        groups, has_four = _grouped(view.hand)
        relevance = suit_relevance(rules)
        moves = _set_plays(view, groups, relevance) if on_turn else []
        if on_turn and (rules.runs or rules.spade_three):
            moves += _other_plays(view, groups)
        if rules.complete_four:
            moves += filterfalse(moves.__contains__, _completions(view, groups, relevance))
        if has_four and rules.discard_fours:
            moves += _discards(view.hand, view.opening and on_turn, relevance)
        if on_turn and top is not None:
            moves.append(PASS)
        return moves
    if not on_turn:
        return []
    if view.debt is not None:
        return _payments(view, view.debt)
    return listed_decrees(rules)


def _payments(view: View, debt: Debt) -> list[Move]:
    """Where many cards are owed there are too many choices, so only the weakest are listed."""
    cards = view.hand
    if debt.count > _MOST_OWED_IN_FULL:
        cards = tuple(sorted(weakest_first(cards, view.rules, view.reversed)[: debt.count + 3]))
    return list(map(debt.paid_with, _choices(cards, debt.count, suit_relevance(view.rules))))


@lru_cache(maxsize=64)  # A hand is asked about again after each pass.
def _grouped(hand: Cards) -> tuple[dict[int, Cards], bool]:
    """The cards of each rank, and whether any rank has four or more."""
    groups = by_rank(hand)
    # Four of a kind make at least three more cards than ranks, which is quicker to rule out.
    spare = len(hand) - len(groups)
    return groups, spare >= FOUR - 1 and max(map(len, groups.values())) >= FOUR


@lru_cache(maxsize=1024)
def _choices(cards: Cards, count: int, relevance: SuitRelevance) -> tuple[Cards, ...]:
    distinct: dict[tuple[int, ...], Cards] = {}
    for chosen in combinations(cards, count):
        distinct.setdefault(equivalence_key(chosen, relevance), chosen)
    return tuple(distinct.values())


def _other_plays(view: View, groups: dict[int, Cards]) -> list[Move]:
    """The runs, and the 3 of spades on a joker."""
    rules, top = view.rules, view.top
    moves: list[Move] = []
    if rules.runs and (top is None or top.is_run):
        moves += _run_plays(view, len(groups.get(JOKER, ())) if rules.jokers_wild else 0)
    if rules.spade_three and THREE_OF_SPADES in view.hand:
        trump = (THREE_OF_SPADES,)
        if trumps_joker(view, trump):
            moves.append(Move(Kind.PLAY, trump))
    return moves


def _set_plays(view: View, groups: dict[int, Cards], relevance: SuitRelevance) -> list[Move]:
    rules, top = view.rules, view.top
    if top is not None and top.is_run:
        return []
    twos = groups.get(TWO, ()) if rules.twos_wild else ()
    jokers = groups.get(JOKER, ()) if rules.jokers_wild else ()
    strength = strengths(rules, view.revolution != view.jacks)
    if top is None:
        weakest, size, most = 0, 1, ANY_SIZE
    else:
        weakest, size = weakest_answer(rules, strength[top.rank]), top.size
        most = ANY_SIZE if rules.bigger_sets else size
    wilds = twos + jokers
    usual = _sets(wilds, size, most, relevance)
    moves: list[Move] = []
    for rank, cards in groups.items():
        if strength[rank] < weakest:
            if most > size:
                extra = wilds if rank < TWO else jokers if rank == TWO else ()
                moves += _sets(extra, size + 1, most, relevance)[cards]
        elif rank < TWO:
            moves += usual[cards]
        elif rank == TWO:
            least = size if top is None else fewest_twos(view, top)
            moves += _sets(jokers, least, most, relevance)[cards]
        else:
            moves += _sets((), size, most, relevance)[cards]
    return _allowed(view, moves) if view.lock or view.opening else moves


def _allowed(view: View, sets: list[Move]) -> list[Move]:
    """Those of `sets` that keep to the locked suits, or to the rule for opening."""
    if view.lock:
        return [move for move in sets if follows_suits(view.lock, move.cards)]
    return [move for move in sets if refusal(view, move) is None]


@lru_cache(maxsize=8192)
def _play_of(cards: Cards) -> Move:
    return Move(Kind.PLAY, cards)


class _Sets(dict[Cards, tuple[Move, ...]]):
    """The sets of `least` to `most` cards that some cards of one rank make with `wilds`.

    It is a table that fills as it is read, so that a listing costs one look-up for each rank.
    """

    def __init__(self, wilds: Cards, least: int, most: int, relevance: SuitRelevance) -> None:
        self.wilds, self.least, self.most, self.relevance = wilds, least, most, relevance

    def __missing__(self, naturals: Cards) -> tuple[Move, ...]:
        wilds, relevance = self.wilds, self.relevance
        moves = self[naturals] = tuple(
            _play_of(own + extra)
            for size in range(self.least, min(self.most, len(naturals) + len(wilds)) + 1)
            for count in range(min(size, len(naturals)), max(0, size - len(wilds) - 1), -1)
            for own in _choices(naturals, count, relevance)
            for extra in _choices(wilds, size - count, relevance)
        )
        return moves


_sets = lru_cache(maxsize=1024)(_Sets)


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


def _completions(
    view: View, groups: dict[int, Cards], relevance: SuitRelevance
) -> tuple[Move, ...]:
    count = cards_to_complete(view)
    if view.top is None or not count:
        return ()
    return _sets((), count, count, relevance)[groups.get(view.top.rank, ())]


@lru_cache(maxsize=64)
def _discards(hand: Cards, opening: bool, relevance: SuitRelevance) -> tuple[Move, ...]:
    groups = by_rank(without(hand, [THREE_OF_CLUBS]) if opening else hand)
    return tuple(
        Move(Kind.DISCARD, four)
        for rank, cards in groups.items()
        if len(cards) >= FOUR and rank != JOKER
        for four in _choices(cards, FOUR, relevance)
    )
