"""How likely a play is to stand, judged from the cards that one seat has not seen."""

from collections import Counter
from functools import lru_cache
from math import comb

from presi_desktop.rules import View
from presi_desktop.rules.cards import TWO
from presi_desktop.rules.combos import strengths
from presi_desktop.rules.ranks import rank_facts

# A rough figure: few hands hold a run of the right length, and fewer a higher one.
_RUN_ANSWERED = 0.3


class Odds:
    """Treats every unseen card as equally likely to be in any hand, and ranks as independent."""

    def __init__(self, view: View) -> None:
        self._rules = view.rules
        self.facts = [rank_facts(view.rules, reverse) for reverse in (False, True)]
        self._unseen = Counter(card.rank for card in self.facts[0].as_ranked(view.unseen))
        self._total = self._unseen.total()
        self.rivals = tuple(n for seat, n in enumerate(view.counts) if n and seat != view.seat)
        self._known: dict[tuple[int, int, bool, tuple[int, ...]], float] = {}

    def set_wins(self, rank: int, size: int, reverse: bool) -> float:
        """The chance that a set takes a trick, by clearing it or by going unanswered."""
        if self.facts[reverse].clears(rank, size):
            return 1.0
        return self.set_stands(rank, size, reverse, self.rivals)

    def set_stands(self, rank: int, size: int, reverse: bool, hands: tuple[int, ...]) -> float:
        """The chance that no hand, of those with these numbers of cards, can answer a set."""
        key = (rank, size, reverse, hands)
        if key not in self._known:
            self._known[key] = self._set_stands(*key)
        return self._known[key]

    def run_stands(self, rank: int, size: int, reverse: bool, hands: tuple[int, ...]) -> float:
        room = 1 - strengths(self._rules, reverse)[rank] / 13
        return (1 - _RUN_ANSWERED * room) ** sum(held >= size for held in hands)

    def _set_stands(self, rank: int, size: int, reverse: bool, hands: tuple[int, ...]) -> float:
        facts, unseen = self.facts[reverse], self._unseen
        wilds = sum(unseen[wild] for wild in facts.wild)
        chance = 1.0
        for other, count in unseen.items():
            if other not in facts.followers[rank]:
                continue
            needed = facts.fewest_to_follow(other, size)
            # Wild cards are shared by every rank, and players are slow to spend them.
            spare = min(wilds, 1) if other < TWO and needed > 1 else 0
            for held in hands:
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
