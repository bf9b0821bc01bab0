"""The habits network: what a rival's moves suggest about the cards that they still hold.

For one rival and one rank, its inputs say where that rank stood at each of the rival's moves, such
as "they passed on a pair that this rank could beat". Its outputs are the log-odds that they hold
one, two, three or more cards of the rank, against none.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import cache

from presi_desktop.rules import Kind, Outcome, View
from presi_desktop.rules.combos import strengths
from presi_desktop.rules.events import Gave, Payment
from presi_desktop.rules.past import past_outcomes
from presi_desktop.rules.ranks import facts_for

from . import inputs
from .inputs import RULES, STEP
from .model import LayeredNetwork
from .policy import policy_for
from .weights import shipped_weights

FILE_NAME = "habits.bin"
MOST_HELD = 4

_PASS, _FOLLOW, _LEAD = range(3)
_PLAIN, _WILD, _CLEARS, _RESTRICTED = range(4)
# Where a rank stood: against the pile, and then against the play that was made instead.
_TOO_LOW, _MATCHING, _FAR_BELOW, _JUST_BELOW, _PLAYED, _JUST_ABOVE, _FAR_ABOVE = range(7)
_HAND_SIZES = (1, 2, 4, 7)
_CAUSES = list(Payment)

_SHAPES: dict[str, tuple[int, ...]] = {
    "RULE": (len(RULES),),
    "PLAYERS": (11,),
    # The rival
    "HOLDS": (11,),
    "MOVES_MADE": (11,),
    "GIFTS": (2, len(_CAUSES), 3),  # given or received, by cause and number of cards
    # The rank
    "STRENGTH": (14,),
    "ABOVE": (7,),  # unseen ranks that are stronger
    "BELOW": (7,),
    "UNSEEN": (5,),
    "SHOWN": (3,),  # cards of it that the rival has played
    "POWER": (3,),  # it is wild, it clears, it is a foul to finish on
    # The rival's moves, each by its kind and by where the rank stood
    "MOVE": (3, 7, 4, 3, 2),  # its manner, its size, and whether they played the rank later
    "MOVE_HOLDING": (3, 7, 5, 2),  # their hand then, and whether it took several cards
    "MOVE_AGAINST": (3, 7, 3),  # the smallest other hand then
    "LAST_MOVE": (3, 7, 2),
    "OUTPUT": (MOST_HELD,),
}
NAMES, START = inputs.row_names(_SHAPES), inputs.first_rows(_SHAPES)


def habit_rows(view: View) -> Iterator[tuple[int, int, set[int]]]:
    """Each rival with cards, each unseen rank, and the inputs for the two."""
    unseen = Counter(card.rank for card in view.unseen)
    table = policy_for(view).features.constant  # Both networks begin with the same two groups.
    past = [(each.before, each.move, _Move.of(each)) for _index, each in past_outcomes(view)]
    for seat, held in enumerate(view.counts):
        if not held or seat == view.seat:
            continue
        own = [(move, made) for before, move, made in past if before.seat == seat]
        rival = [START["HOLDS"] + STEP[held], START["MOVES_MADE"] + STEP[len(own)]]
        rival += (*table, *_gift_rows(view, seat))
        for rank, rank_rows in _rank_rows(view, seat, unseen):
            rows, later, latest = {*rank_rows, *rival}, 0, True
            for move, made in reversed(own):
                if made is not None:
                    rows.update(made.rows(rank, later > 0, latest))
                    latest = False
                later += sum(card.rank == rank for card in move.cards)
            yield seat, rank, rows | {START["SHOWN"] + min(later, 2)}


def log_odds(rows: set[int]) -> list[float]:
    """Of holding each number of cards, from none to `MOST_HELD`."""
    return [0.0, *_network().outputs(rows)]


def _rank_rows(view: View, seat: int, unseen: Counter[int]) -> Iterator[tuple[int, list[int]]]:
    strength = strengths(view.rules, view.revolution)
    facts = facts_for(view, seat, view.revolution)
    for index, rank in enumerate(sorted(unseen, key=strength.__getitem__)):
        powers = (rank in facts.wild, facts.clears(rank, 1), rank in facts.fouls)
        rows = [
            START["STRENGTH"] + strength[rank],
            START["BELOW"] + min(index, 6),
            START["ABOVE"] + min(len(unseen) - 1 - index, 6),
            START["UNSEEN"] + min(unseen[rank], 5) - 1,
            *(START["POWER"] + power for power, on in enumerate(powers) if on),
        ]
        yield rank, rows


def _gift_rows(view: View, seat: int) -> Iterator[int]:
    """A payment that was asked for card by card counts as one gift."""
    gifts: Counter[tuple[int, int, Payment, int]] = Counter()
    for gift in view.log:
        if isinstance(gift, Gave) and seat in (gift.giver, gift.receiver):
            which = 0 if gift.cause is Payment.TRIBUTE else gift.earlier
            gifts[gift.giver, gift.receiver, gift.cause, which] += gift.count
    for (_giver, receiver, cause, _which), count in gifts.items():
        kind = (seat == receiver) * len(_CAUSES) + _CAUSES.index(cause)
        yield START["GIFTS"] + 3 * kind + min(count, 3) - 1


class _Move:
    """A play or a pass that was made on turn."""

    def __init__(self, result: Outcome) -> None:
        before, play, top = result.before, result.play, result.before.top
        assert before.seat is not None
        self._kind = _PASS if play is None else _FOLLOW if top else _LEAD
        self._strength = strengths(before.rules, before.reversed)
        self._top = top.rank if top else None
        self._played = play.rank if play else None
        self._followers = None
        if top is not None:
            facts = facts_for(before, before.seat, before.reversed)
            # A run is taken for a set of its first rank.
            lower = before.lower or (top.is_run and top.rank in facts.go_lower)
            self._followers = facts.answers(top.rank, 1, lower)
        shown = top or play
        assert shown is not None
        self._size = min(shown.size, 3) - 1
        self._manner = _PLAIN
        if before.lock or before.bound is not None or before.opening or shown.is_run:
            self._manner = _RESTRICTED
        elif result.clear_cause is not None:
            self._manner = _CLEARS
        elif play and play.cards[-1].rank != play.rank:
            self._manner = _WILD
        others = (held for seat, held in enumerate(before.counts) if held and seat != before.seat)
        self._hand = bisect_left(_HAND_SIZES, before.counts[before.seat])
        self._fewest = min(2, (min(others) - 1) // 2)

    @classmethod
    def of(cls, result: Outcome) -> "_Move | None":
        before, kind = result.before, result.move.kind
        chosen = before.seat == before.turn != before.owner and kind in (Kind.PLAY, Kind.PASS)
        return cls(result) if chosen else None

    def rows(self, rank: int, played_later: bool, latest: bool) -> list[int]:
        case, several = self._kind * 7 + self._standing(rank), self._size > 0
        rows = [START["MOVE"] + ((case * 4 + self._manner) * 3 + self._size) * 2 + played_later]
        if not played_later and self._manner != _RESTRICTED:
            rows.append(START["MOVE_HOLDING"] + (case * 5 + self._hand) * 2 + several)
            rows.append(START["MOVE_AGAINST"] + case * 3 + self._fewest)
            rows += [START["LAST_MOVE"] + case * 2 + several] * latest
        return rows

    def _standing(self, rank: int) -> int:
        if rank == self._played:
            return _PLAYED
        if self._followers is not None and self._followers.get(rank) != 1:
            return _TOO_LOW
        if rank == self._top:
            return _MATCHING
        gap = self._strength[rank] - self._strength[self._played or self._top or rank]
        if gap < 0:
            return _FAR_BELOW if gap < -2 else _JUST_BELOW
        return _FAR_ABOVE if gap > 2 else _JUST_ABOVE


@cache
def _network() -> LayeredNetwork:
    return LayeredNetwork(shipped_weights(FILE_NAME, NAMES), START["OUTPUT"], MOST_HELD)
