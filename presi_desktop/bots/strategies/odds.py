"""How likely a play is to stand, judged from the cards that one seat has not seen."""

from collections import Counter
from functools import lru_cache
from math import comb

from presi_desktop.rules import Outcome, View
from presi_desktop.rules.cards import TWO
from presi_desktop.rules.combos import strengths
from presi_desktop.rules.ranks import facts_for

# A rough figure: few hands hold a run of the right length, and fewer a higher one.
_RUN_ANSWERED = 0.3


class Odds:
    """Treats every unseen card as equally likely to be in any hand, and ranks as independent."""

    def __init__(self, view: View) -> None:
        self._rules, self._counts = view.rules, view.counts
        self.rivals = tuple(seat for seat, n in enumerate(view.counts) if n and seat != view.seat)
        self.facts = [facts_for(view, view.seat, reverse) for reverse in (False, True)]
        self._theirs = {
            seat: [facts_for(view, seat, reverse) for reverse in (False, True)]
            for seat in self.rivals
        }
        unseen = view.unseen
        for facts, _reversed in self._theirs.values():
            unseen = facts.as_ranked(unseen)
        self._unseen = Counter(card.rank for card in unseen)
        self._total = self._unseen.total()
        self._known: dict[tuple[int, int, bool, bool, tuple[int, ...]], float] = {}

    def set_wins(self, rank: int, size: int, reverse: bool) -> float:
        """The chance that this seat's lead takes a trick, by clearing it or by going unanswered."""
        facts = self.facts[reverse]
        if facts.clears(rank, size):
            return 1.0
        return self.set_stands(rank, size, reverse, rank in facts.go_lower, self.rivals)

    def stands(self, result: Outcome, seats: tuple[int, ...]) -> float:
        """The chance that none of `seats` can answer what a play leaves them to beat."""
        top, lower = result.to_beat
        if top.is_run:
            return self.run_stands(top.rank, top.size, result.reversed, seats)
        return self.set_stands(top.rank, top.size, result.reversed, lower, seats)

    def set_stands(
        self, rank: int, size: int, reverse: bool, lower: bool, seats: tuple[int, ...]
    ) -> float:
        key = (rank, size, reverse, lower, seats)
        if key not in self._known:
            self._known[key] = self._set_stands(*key)
        return self._known[key]

    def run_stands(self, rank: int, size: int, reverse: bool, seats: tuple[int, ...]) -> float:
        room = 1 - strengths(self._rules, reverse)[rank] / 13
        return (1 - _RUN_ANSWERED * room) ** sum(self._counts[seat] >= size for seat in seats)

    def _set_stands(
        self, rank: int, size: int, reverse: bool, lower: bool, seats: tuple[int, ...]
    ) -> float:
        wilds = sum(self._unseen[wild] for wild in self.facts[reverse].wild)
        rivals = [
            (self._counts[seat], self._theirs[seat][reverse].answers(rank, size, lower))
            for seat in seats
        ]
        chance = 1.0
        for other, count in self._unseen.items():
            for held, answers in rivals:
                if needed := answers.get(other):
                    # Wild cards are shared by every rank, and players are slow to spend them.
                    spare = min(wilds, 1) if other < TWO and needed > 1 else 0
                    chance *= _holds_fewer(needed, count + spare, held, self._total)
        return chance


@lru_cache(maxsize=65536)
def _holds_fewer(needed: int, wanted: int, held: int, total: int) -> float:
    """The chance that `held` of `total` cards include fewer than `needed` of the `wanted`."""
    ways = sum(
        comb(wanted, some) * comb(total - wanted, held - some)
        for some in range(min(needed, held + 1))
    )
    return ways / comb(total, held)
