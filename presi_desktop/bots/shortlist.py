"""The moves that a search looks at: all that are listed or, from a crowded hand, the plain ones.

With two packs or runs of any suits, a hand can have thousands of plays, and the unseen cards taken
together can have millions.
"""

from collections.abc import Iterator
from itertools import chain

from presi_desktop.rules import PASS, Cards, IllegalMove, Kind, Move, View, legal_moves
from presi_desktop.rules.cards import JOKER, JOKER_CARD, TWO, by_rank
from presi_desktop.rules.handfuls import play_of
from presi_desktop.rules.legal import refusal
from presi_desktop.rules.listing import MOST_OWED_IN_FULL, SPARE_CHOICES, distinct_cards
from presi_desktop.rules.plays import FOUR, check_play, every_suit_counts
from presi_desktop.rules.powers import forbidden_by, powers_of

from .payments import least_useful_first
from .runs import RunShape, longest_runs

_MANY_SETS = 300
_MANY_TO_GIVE = 14  # cards
_ALL_RUNS_LISTED = 8  # cards; see `handfuls`


def is_crowded(view: View) -> bool:
    """Whether the seat on turn could have too many moves to look at them all."""
    rules, top = view.rules, view.top
    mixed_runs = rules.runs and rules.run_suits == "any"
    if not (mixed_runs or view.deck[0] > 1) or len(view.hand) <= _ALL_RUNS_LISTED:
        return False
    if view.seat != view.turn or view.asking is not None:
        return False
    if view.debt is not None:
        return view.deck[0] > 1 and len(view.hand) > _MANY_TO_GIVE
    allowing = powers_of(rules).allowing
    if mixed_runs and (top is None or top.is_run or any(each.rank is None for each in allowing)):
        return True
    any_size = top is None or rules.bigger_sets or bool(allowing)
    return view.deck[0] > 1 and any_size and _most_sets(view) > _MANY_SETS


def shortlist(view: View) -> list[Move]:
    """Legal moves, of which there is at least one if the seat is on turn."""
    if not is_crowded(view):
        return legal_moves(view)
    if view.debt is not None:
        spare = least_useful_first(view, view.hand, view.revolution)
        return [view.debt.paid_with(spare[: view.debt.count])]
    moves = list(plain_plays(view))
    may_pass = view.top is not None and not view.rules.must_play
    if not (moves or may_pass):
        return legal_moves(view)
    fours = (Move(Kind.DISCARD, cards[:FOUR]) for cards in by_rank(view.hand).values())
    moves += (four for four in fours if len(four.cards) == FOUR and not refusal(view, four))
    return moves + [PASS] * may_pass


def is_complete(view: View) -> bool:
    """Whether `shortlist` leaves out nothing that the rules can tell from what it has."""
    if view.seat != view.turn:
        return True
    if is_crowded(view):
        return False
    if (debt := view.debt) is not None:
        return debt.count <= MOST_OWED_IN_FULL or len(view.hand) <= debt.count + SPARE_CHOICES
    return not (view.rules.declare_jokers and view.rules.jokers_wild and JOKER_CARD in view.hand)


def plain_plays(view: View) -> Iterator[Move]:
    """For each rank a legal set of each size, with wild cards only to follow; and the runs."""
    for ways in chain(_sets(view), _runs(view)):
        for cards in dict.fromkeys(ways):
            if _is_permitted(view, cards):
                yield play_of(cards)
                break


def _is_permitted(view: View, cards: Cards) -> bool:
    """Unlike the whole check, it doesn't list a leader's plays to see whether all are forbidden."""
    try:
        return not forbidden_by(view, check_play(view, cards))
    except IllegalMove:
        return False


def _most_sets(view: View) -> int:
    rules, by_suit = view.rules, every_suit_counts(view.rules)
    # The ways to take some or none of each rank.
    ways = {
        rank: 2 ** len(cards) if by_suit and rank != JOKER else len(cards) + 1
        for rank, cards in by_rank(view.hand).items()
    }
    wilds = (ways.pop(TWO, 1) if rules.twos_wild else 1) * (
        ways.pop(JOKER, 1) if rules.jokers_wild else 1
    )
    return wilds * (1 + sum(each - 1 for each in ways.values()))


def _sets(view: View) -> Iterator[list[Cards]]:
    """For each rank and size, the few choices of suits to try, the cheapest first."""
    rules, top, groups = view.rules, view.top, by_rank(view.hand)
    wilds = groups.get(TWO, ()) * rules.twos_wild + groups.get(JOKER, ()) * rules.jokers_wild
    by_suit = bool(distinct_cards(view))
    any_size = top is None or rules.bigger_sets or bool(powers_of(rules).allowing)
    for rank, cards in groups.items():
        for size in range(1, len(cards) + 1):
            if any_size or (top and (size == top.size or rank in (3, TWO))):
                ways = [cards[:size], cards[-size:]] if by_suit else [cards[:size]]
                if view.lock:
                    fitting = {card.suit: card for card in cards if card.suit in view.lock}
                    ways.insert(0, tuple(fitting.values())[:size] or cards[:size])
                yield ways
        if top and not top.is_run and rank < TWO and 0 < top.size - len(cards) <= len(wilds):
            yield [cards + wilds[: top.size - len(cards)]]


def _runs(view: View) -> Iterator[list[Cards]]:
    """To lead, each whole run and its shortest beginning. To follow, every part that is as long."""
    shape, top = RunShape.of(view.rules), view.top
    if top is None or top.is_run:
        for run in longest_runs(view.hand, shape):
            if top is None:
                parts = {run: None, run[: shape.shortest]: None}
            else:
                parts = {run[at : at + top.size]: None for at in range(len(run) - top.size + 1)}
            yield from ([tuple(sorted(part))] for part in parts)
