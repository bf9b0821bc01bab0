"""The list of a seat's legal moves: one for each choice that the rules can tell apart.

Where suits mean nothing, two 7s from a hand of three are one choice, listed with the lowest
suits. Only some are listed of the ways to pay many cards, to make a long run of any suits, and to
declare jokers. A property test holds this list to `legal.check`, tried on every handful of cards.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import filterfalse

from .cards import (
    JOKER,
    THREE_OF_SPADES,
    TWO,
    Card,
    Cards,
    by_rank,
    card_named,
    deck,
    without,
)
from .combos import Combo, read, strengths, weakest_first
from .declaring import declared_plays
from .decrees import listed_decrees
from .effects import way_out
from .events import OutCause
from .exchange import ranks_to_ask_for
from .handfuls import Distinct, choices, play_of, runs, sets
from .moves import PASS, Kind, Move, ask_for
from .options import Rules, cached_by_rules
from .plays import (
    FOUR,
    card_owed,
    cards_to_complete,
    every_suit_counts,
    fewest_to_clear,
    follows_suits,
    may_play,
    suits_break_ties,
)
from .powers import Power, forbidden_by, has_effect, helps, powers_of
from .sentences import Effect
from .view import IN_PLAY, Debt, View

_ANY_SIZE = 99
MOST_OWED_IN_FULL = 3
SPARE_CHOICES = 3  # where more are owed: how many further cards they may be chosen from


_Candidate = tuple[Power, Move, Combo]


@dataclass(frozen=True, slots=True, eq=False)
class _Method:
    """How moves are listed under one set of rules."""

    rules: Rules
    distinct: Distinct
    lone_cards: Cards  # those that may follow where their rank could not
    checks_answers: bool  # An answer may need something other than as many cards, high enough.
    allowing: tuple[Power, ...]
    forbids: bool
    forbids_only_last: bool
    declares: bool
    unusual: bool  # There may be plays other than the sets that `_set_plays` finds.


@cached_by_rules
def _method(rules: Rules) -> _Method:
    supreme = card_named(rules.supreme)
    lone = [supreme] if supreme else []
    if rules.spade_three and (rules.jokers or rules.foul_finish == "power_cards"):
        lone.append(THREE_OF_SPADES)
    named = (each.card for each in rules.sentences if each.card)
    powers, declares = powers_of(rules), rules.declare_jokers and rules.jokers_wild
    # Checking every answer puts a lone card in its rank's place, and bots break ties by that order.
    in_place = bool(lone) and (rules.equal_rank == "binds" or has_effect(rules, Effect.LOWER))
    checks = suits_break_ties(rules) or rules.bigger_not_lower or rules.reversed_clears
    return _Method(
        rules,
        distinct=frozenset(deck(1, 0) if every_suit_counts(rules) else (*lone, *named)),
        lone_cards=tuple(lone),
        checks_answers=checks or in_place,
        allowing=powers.allowing,
        forbids=bool(powers.forbidding),
        forbids_only_last=all("last" in each.sentence.conditions for each in powers.forbidding),
        declares=declares,
        unusual=bool(rules.runs or lone or powers.allowing),
    )


def distinct_cards(view: View) -> Distinct:
    """The cards that the rules can tell from others of their rank, for this seat's next move."""
    rules, distinct = view.rules, _method(view.rules).distinct
    if view.phase is not IN_PLAY and rules.later_lead == "opener":
        named = card_named(rules.opener)
        return distinct | {named} if named else distinct
    return distinct | {owed} if (owed := card_owed(view)) else distinct


def legal_moves(view: View) -> list[Move]:
    """The moves of the seat that has this view, whether or not it is on turn."""
    seat, rules, top = view.seat, view.rules, view.top
    on_turn = seat == view.turn and seat is not None
    if view.phase is IN_PLAY and view.debt is None:
        groups, has_four = _grouped(view.hand)
        method = _method(rules)
        distinct = distinct_cards(view) if view.opening else method.distinct
        if not on_turn:
            moves = []
        elif method.unusual:
            moves = _plays(view, groups, distinct, method)
        else:
            moves = _set_plays(view, groups, distinct, method.checks_answers)
        if rules.complete_four:
            moves += filterfalse(moves.__contains__, _completions(view, groups, distinct))
        # A set has at most three printed ranks, so a hand with more can't go out on one.
        if method.forbids and (len(groups) <= 3 or rules.runs or not method.forbids_only_last):
            moves = _permitted(view, moves, method) or (moves if top is None else [])
        passes = on_turn and top is not None and not (rules.must_play and _forced(view, moves))
        if method.declares and on_turn and JOKER in groups:
            moves += declared_plays(view, groups, distinct)
        if has_four and rules.discard_fours:
            moves += _discards(view.hand, card_owed(view), distinct)
        if passes:
            moves.append(PASS)
        return moves
    if not on_turn:
        return []
    if view.debt is not None:
        return _payments(view, view.debt)
    if view.asking is not None:
        return list(map(ask_for, ranks_to_ask_for(view)))
    return listed_decrees(rules)


def has_only_forbidden_leads(view: View) -> bool:
    """Whether this seat leads, and sentences forbid every play that it has without declaring."""
    if view.top is not None:
        return False
    method, (groups, _has_four) = _method(view.rules), _grouped(view.hand)
    return not _permitted(view, _plays(view, groups, distinct_cards(view), method), method)


def _plays(view: View, groups: dict[int, Cards], distinct: Distinct, method: _Method) -> list[Move]:
    """Those of the seat on turn, forbidden ones included."""
    moves = _set_plays(view, groups, distinct, method.checks_answers)
    if view.top is None and not view.rules.runs:
        return moves
    others = list(_run_plays(view, distinct)) if view.rules.runs else []
    if view.top is not None:
        if method.lone_cards:
            others[:0] = _lone_plays(view, method.lone_cards)
        if method.allowing and (candidates := _might_be_allowed(view.hand, method)):
            others += _allowed_plays(view, candidates)
    if others:
        listed = {move.cards for move in moves}
        moves += {move.cards: move for move in others if move.cards not in listed}.values()
    return moves


def _permitted(view: View, plays: list[Move], method: _Method) -> list[Move]:
    fewest = len(view.hand) if method.forbids_only_last else 0
    return [
        move
        for move in plays
        if len(move.cards) < fewest
        or not ((play := read(move.cards, view.rules)) and forbidden_by(view, play))
    ]


def _allowed_plays(view: View, candidates: tuple[_Candidate, ...]) -> list[Move]:
    """The answers that sentences let go on anything, or on any rank."""
    return [
        move
        for power, move, play in candidates
        if helps(power, view, play)
        and ((power.on_anything and view.bound is None) or may_play(view, move.cards))
    ]


@lru_cache(maxsize=256)
def _might_be_allowed(hand: Cards, method: _Method) -> tuple[_Candidate, ...]:
    """The hand's plays that have the rank and size for such a sentence."""
    rules, distinct, (groups, _has_four) = method.rules, method.distinct, _grouped(hand)
    twos = groups.get(TWO, ()) if rules.twos_wild else ()
    jokers = groups.get(JOKER, ()) if rules.jokers_wild else ()
    found = []
    for power in method.allowing:
        sizes = power.sizes
        moves: list[Move] = []
        fewest = sizes.start - len(twos) - len(jokers)  # natural cards
        for rank, cards in (
            groups.items() if power.rank is None else [(power.rank, groups.get(power.rank, ()))]
        ):
            if cards and len(cards) >= fewest:
                wilds = twos + jokers if rank < TWO else jokers if rank == TWO else ()
                moves += sets(wilds, sizes.start, sizes.stop - 1, distinct)[cards]
        if rules.runs and power.rank is None and "set" not in power.sentence.conditions:
            moves += (move for move in runs(hand, rules, distinct) if len(move.cards) in sizes)
        for move in moves:
            if play := read(move.cards, rules):
                found.append((power, move, play))
    return tuple(found)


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
    if debt.count > MOST_OWED_IN_FULL:
        weakest = weakest_first(cards, view.rules, view.reversed)
        cards = tuple(sorted(weakest[: debt.count + SPARE_CHOICES]))
    return list(map(debt.paid_with, choices(cards, debt.count, distinct_cards(view))))


@lru_cache(maxsize=64)  # A hand is asked about again after each pass.
def _grouped(hand: Cards) -> tuple[dict[int, Cards], bool]:
    """The cards of each rank, and whether any rank has four or more."""
    groups = by_rank(hand)
    # Four of a kind make at least three more cards than ranks, which is quicker to rule out.
    spare = len(hand) - len(groups)
    return groups, spare >= FOUR - 1 and max(map(len, groups.values())) >= FOUR


def _lone_plays(view: View, cards: Cards) -> list[Move]:
    return [play_of((card,)) for card in cards if card in view.hand and may_play(view, (card,))]


@cache
def _downward(strength: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(max(strength) - each for each in strength)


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
        size, checks_answers = top.size, checks_answers or view.bound is not None
        if view.lower:  # Bigger sets may still be of any rank.
            checks_answers = checks_answers or rules.bigger_sets
            strength = _downward(strength)
        weakest = 0 if checks_answers else strength[top.rank] + (rules.equal_rank == "no")
        most = _ANY_SIZE if rules.bigger_sets else size
    wilds = twos + jokers
    usual = sets(wilds, size, most, distinct)
    moves: list[Move] = []
    bigger = most > size
    for rank, cards in groups.items():
        if strength[rank] < weakest:
            if bigger:
                extra = wilds if rank < TWO else jokers if rank == TWO else ()
                moves += sets(extra, size + 1, most, distinct)[cards]
        elif rank < TWO and not checks_answers:
            moves += usual[cards]
        else:
            least = size if top is None or size == 1 else fewest_to_clear(view, top, rank)
            extra = wilds if rank < TWO else jokers if rank == TWO else ()
            moves += sets(extra, least, most, distinct)[cards]
    if view.opening or (checks_answers and top is not None):
        return [move for move in moves if may_play(view, move.cards)]
    return [move for move in moves if follows_suits(view.lock, move.cards)] if view.lock else moves


def _run_plays(view: View, distinct: Distinct) -> Iterator[Move]:
    rules, top = view.rules, view.top
    if top is not None and not top.is_run:
        return
    for move in runs(view.hand, rules, distinct, top.size if top else 0, view.lock):
        combo = read(move.cards, rules)
        is_run = combo is not None and combo.is_run
        if is_run and ((top is None and not view.opening) or may_play(view, move.cards)):
            yield move


def _completions(view: View, groups: dict[int, Cards], distinct: Distinct) -> tuple[Move, ...]:
    count = cards_to_complete(view)
    if view.top is None or not count:
        return ()
    return sets((), count, count, distinct)[groups.get(view.top.rank, ())]


@lru_cache(maxsize=64)
def _discards(hand: Cards, owed: Card | None, distinct: Distinct) -> tuple[Move, ...]:
    groups = by_rank(without(hand, [owed]) if owed else hand)
    return tuple(
        Move(Kind.DISCARD, four)
        for rank, cards in groups.items()
        if len(cards) >= FOUR and rank != JOKER
        for four in choices(cards, FOUR, distinct)
    )
