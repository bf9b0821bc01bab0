"""The list of a seat's legal moves: one for each choice that the rules can tell apart.

Where suits mean nothing, two 7s from a hand of three are one choice, listed with the lowest
suits. A property test holds this list to `legal.check`, tried on every handful of cards.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, filterfalse

from .cards import (
    JOKER,
    JOKER_CARD,
    SUITS,
    THREE_OF_SPADES,
    TWO,
    Card,
    Cards,
    by_rank,
    card_named,
    deck,
    without,
)
from .combos import SHORTEST_RUN, ranks_in_play, read, strengths, weakest_first
from .decrees import listed_decrees
from .effects import way_out
from .events import OutCause
from .moves import PASS, Kind, Move
from .options import NONE, Rules, cached_by_rules
from .plays import (
    FOUR,
    card_owed,
    cards_to_complete,
    fewest_to_clear,
    follows_suits,
    may_play,
    suits_break_ties,
)
from .view import IN_PLAY, Debt, View

_ANY_SIZE = 99
_MOST_OWED_IN_FULL = 3

Distinct = frozenset[Card]  # the cards that the rules can tell from others of their rank


@dataclass(frozen=True, slots=True)
class _Method:
    """How moves are listed under one set of rules."""

    distinct: Distinct
    lone_cards: Cards  # those that may follow where their rank could not
    checks_answers: bool  # An answer may need something other than as many cards, high enough.


@cached_by_rules
def _method(rules: Rules) -> _Method:
    supreme = card_named(rules.supreme)
    lone = [supreme] if supreme else []
    if rules.spade_three and (rules.jokers or rules.foul_finish == "power_cards"):
        lone.append(THREE_OF_SPADES)
    every_suit = rules.runs or rules.suit_lock or suits_break_ties(rules)
    checks_answers = (
        suits_break_ties(rules)
        or rules.bigger_not_lower
        or rules.reversed_clears
        or rules.equal_rank == "binds"
        or rules.low_rank != NONE
    )
    return _Method(frozenset(deck(1, 0) if every_suit else lone), tuple(lone), checks_answers)


def distinct_cards(view: View) -> Distinct:
    """The cards that the rules can tell from others of their rank, for this seat's next move."""
    rules, distinct = view.rules, _method(view.rules).distinct
    if view.phase is not IN_PLAY and rules.later_lead == "opener":
        named = card_named(rules.opener)
        return distinct | {named} if named else distinct
    return distinct | {owed} if (owed := card_owed(view)) else distinct


def equivalence_key(cards: Cards, distinct: Distinct) -> tuple[int, ...]:
    """Equal for two handfuls exactly when the rules can't tell them apart."""
    return tuple(sorted(card if card in distinct else -card.rank for card in cards))


def legal_moves(view: View) -> list[Move]:
    """The moves of the seat that has this view, whether or not it is on turn."""
    seat, rules, top = view.seat, view.rules, view.top
    on_turn = seat == view.turn and seat is not None
    if view.phase is IN_PLAY and view.debt is None:
        groups, has_four = _grouped(view.hand)
        method = _method(rules)
        distinct = distinct_cards(view) if view.opening else method.distinct
        moves = _set_plays(view, groups, distinct, method.checks_answers) if on_turn else []
        if on_turn and (rules.runs or method.lone_cards):
            moves += filterfalse(moves.__contains__, _lone_plays(view, method.lone_cards))
            moves += _run_plays(view, groups)
        if rules.complete_four:
            moves += filterfalse(moves.__contains__, _completions(view, groups, distinct))
        passes = on_turn and top is not None and not (rules.must_play and _forced(view, moves))
        if has_four and rules.discard_fours:
            moves += _discards(view.hand, card_owed(view), distinct)
        if passes:
            moves.append(PASS)
        return moves
    if not on_turn:
        return []
    if view.debt is not None:
        return _payments(view, view.debt)
    return listed_decrees(rules)


def may_pass(view: View) -> bool:
    """For a follower on turn."""
    return not view.rules.must_play or PASS in legal_moves(view)


def _forced(view: View, plays: list[Move]) -> bool:
    """Whether `must_play` forbids a pass. It never forces a foul, or playing on."""
    return view.owner != view.seat and any(
        len(play.cards) < len(view.hand)
        or way_out(view, play.cards, read(play.cards, view.rules)) is OutCause.EMPTIED
        for play in plays
    )


def _payments(view: View, debt: Debt) -> list[Move]:
    """Where many cards are owed there are too many choices, so only the weakest are listed."""
    cards = view.hand
    if debt.count > _MOST_OWED_IN_FULL:
        cards = tuple(sorted(weakest_first(cards, view.rules, view.reversed)[: debt.count + 3]))
    return list(map(debt.paid_with, _choices(cards, debt.count, distinct_cards(view))))


@lru_cache(maxsize=64)  # A hand is asked about again after each pass.
def _grouped(hand: Cards) -> tuple[dict[int, Cards], bool]:
    """The cards of each rank, and whether any rank has four or more."""
    groups = by_rank(hand)
    # Four of a kind make at least three more cards than ranks, which is quicker to rule out.
    spare = len(hand) - len(groups)
    return groups, spare >= FOUR - 1 and max(map(len, groups.values())) >= FOUR


@lru_cache(maxsize=1024)
def _choices(cards: Cards, count: int, distinct: Distinct) -> tuple[Cards, ...]:
    found: dict[tuple[int, ...], Cards] = {}
    for chosen in combinations(cards, count):
        found.setdefault(equivalence_key(chosen, distinct), chosen)
    return tuple(found.values())


def _lone_plays(view: View, cards: Cards) -> list[Move]:
    if view.top is None:
        return []
    return [_play_of((card,)) for card in cards if card in view.hand and may_play(view, (card,))]


def _set_plays(
    view: View, groups: dict[int, Cards], distinct: Distinct, checks_answers: bool
) -> list[Move]:
    """Under the usual conditions this lists only legal sets, and needs no check of each."""
    rules, top = view.rules, view.top
    if top is not None and top.is_run:
        return []
    twos = groups.get(TWO, ()) if rules.twos_wild else ()
    jokers = groups.get(JOKER, ()) if rules.jokers_wild else ()
    strength = strengths(rules, view.revolution != view.jacks)
    if top is None:
        weakest, size, most = 0, 1, _ANY_SIZE
    else:
        size = top.size
        weakest = 0 if checks_answers else strength[top.rank] + (rules.equal_rank == "no")
        most = _ANY_SIZE if rules.bigger_sets else size
    wilds = twos + jokers
    usual = _sets(wilds, size, most, distinct)
    moves: list[Move] = []
    bigger = most > size
    for rank, cards in groups.items():
        if strength[rank] < weakest:
            if bigger:
                extra = wilds if rank < TWO else jokers if rank == TWO else ()
                moves += _sets(extra, size + 1, most, distinct)[cards]
        elif rank < TWO and not checks_answers:
            moves += usual[cards]
        else:
            least = size if top is None or size == 1 else fewest_to_clear(view, top, rank)
            extra = wilds if rank < TWO else jokers if rank == TWO else ()
            moves += _sets(extra, least, most, distinct)[cards]
    if view.opening or (checks_answers and top is not None):
        return [move for move in moves if may_play(view, move.cards)]
    return [move for move in moves if follows_suits(view.lock, move.cards)] if view.lock else moves


@lru_cache(maxsize=8192)
def _play_of(cards: Cards) -> Move:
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
            _play_of(own + extra)
            for size in range(self.least, min(self.most, len(naturals) + len(wilds)) + 1)
            for count in range(min(size, len(naturals)), max(0, size - len(wilds) - 1), -1)
            for own in _choices(naturals, count, distinct)
            for extra in _choices(wilds, size - count, distinct)
        )
        return moves


_sets = lru_cache(maxsize=1024)(_Sets)


def _run_plays(view: View, groups: dict[int, Cards]) -> Iterator[Move]:
    rules, top = view.rules, view.top
    if not rules.runs or (top is not None and not top.is_run):
        return
    jokers = len(groups.get(JOKER, ())) if rules.jokers_wild else 0
    for suit in SUITS:
        suited = tuple(card for card in view.hand if card.suit == suit)
        for move in _runs(suited, jokers, ranks_in_play(rules)):
            if top is not None and len(move.cards) != top.size:
                continue
            combo = read(move.cards, rules)
            if combo is not None and combo.is_run and may_play(view, move.cards):
                yield move


@lru_cache(maxsize=2048)
def _runs(suited: Cards, jokers: int, ranks: tuple[int, ...]) -> tuple[Move, ...]:
    held = {card.rank: card for card in suited}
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


def _completions(view: View, groups: dict[int, Cards], distinct: Distinct) -> tuple[Move, ...]:
    count = cards_to_complete(view)
    if view.top is None or not count:
        return ()
    return _sets((), count, count, distinct)[groups.get(view.top.rank, ())]


@lru_cache(maxsize=64)
def _discards(hand: Cards, owed: Card | None, distinct: Distinct) -> tuple[Move, ...]:
    groups = by_rank(without(hand, [owed]) if owed else hand)
    return tuple(
        Move(Kind.DISCARD, four)
        for rank, cards in groups.items()
        if len(cards) >= FOUR and rank != JOKER
        for four in _choices(cards, FOUR, distinct)
    )
