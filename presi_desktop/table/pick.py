"""The cards that somebody has picked from their hand, and what each click or key does to them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from presi_desktop.rules import Card, Cards

from .picking import Picking

_T = TypeVar("_T")
# A card, and which copy of it this is when two decks are in play.
Slot = tuple[Card, int]


def slots_of(cards: Iterable[_T]) -> list[tuple[_T, int]]:
    copies: Counter[_T] = Counter()
    slots = []
    for card in cards:
        slots.append((card, copies[card]))
        copies[card] += 1
    return slots


def _cards(slots: Iterable[Slot]) -> Cards:
    return tuple(sorted(card for card, _copy in slots))


class Pick(NamedTuple):
    """A method's `hand` is the slots in the order in which they are shown."""

    raised: frozenset[Slot] = frozenset()
    clicked: tuple[Slot, ...] = ()  # those of them that were chosen; the rest came with these
    cursor: Slot | None = None  # the keyboard's

    @property
    def cards(self) -> Cards:
        return _cards(self.raised)

    def of(self, cards: Cards) -> "Pick":
        """Exactly `cards`. Of two copies, one that is raised already stays."""
        wanted, slots = Counter(cards), set[Slot]()
        for card, count in wanted.items():
            raised = sorted(slot for slot in self.raised if slot[0] == card)
            copies = dict.fromkeys([*raised, *((card, copy) for copy in range(count))])
            slots.update(list(copies)[:count])
        return self._only(sorted(slots))

    def within(self, hand: Sequence[Slot]) -> "Pick":
        """Without the cards that have left the hand."""
        return self if self.raised <= set(hand) else self._only([*filter(self._has, hand)])

    def toggle(self, slot: Slot) -> "Pick":
        return self._only(sorted(self.raised ^ {slot}))

    def click(self, slot: Slot, picking: Picking) -> "Pick":
        """A click picks the play that it most likely means. A wild card joins what is raised."""
        if slot in self.clicked:
            return self._click_again(slot, picking)
        clicked, joined = (*self.clicked, slot), self.raised | {slot}
        if self.raised and picking.is_wild_in(slot[0], _cards(joined)):
            return Pick(joined, clicked, self.cursor)
        if not picking.belong_together(_cards(clicked)):
            clicked = clicked[-picking.owed :] if picking.owed else (slot,)
        return self._only(clicked).of(picking.completed(_cards(clicked)))._replace(clicked=clicked)

    def press_rank(self, rank: int, hand: Sequence[Slot], picking: Picking) -> "Pick":
        """The first press picks the rank's set, and each further press drops one card."""

        def misfit(slot: Slot) -> tuple[bool, bool]:
            fits = picking.belong_together(_cards([*self.clicked, slot]))
            return not fits, slot[0] in picking.dimmed

        slots = [slot for slot in hand if slot[0].rank == rank]
        raised, free = [*filter(self._has, slots)], [s for s in slots if not self._has(s)]
        if free and (not raised or len(self.raised) < picking.owed):
            return self.click(min(free, key=misfit), picking)
        return self.toggle(raised[-1]) if raised else self

    def move_cursor(self, step: int, hand: Sequence[Slot]) -> "Pick":
        here = self.cursor or max(self.raised, key=hand.index, default=None)
        index = hand.index(here) + step if here in hand else min(step, 0)
        return self._replace(cursor=hand[index % len(hand)])

    def next_set(self, step: int, hand: Sequence[Slot], picking: Picking) -> "Pick":
        sets = picking.sets([card for card, _copy in hand if card not in picking.dimmed])
        ranks, picked = [cards[0].rank for cards in sets], self.cards
        if picked in sets:
            index = sets.index(picked) + step
        elif picked and picked[0].rank in ranks:
            index = ranks.index(picked[0].rank) + step
        else:
            index = min(step, 0)
        return (self.of(sets[index % len(sets)]) if sets else self)._replace(cursor=None)

    def next_run(self, picking: Picking) -> "Pick":
        runs = picking.pickable_runs
        index = runs.index(self.cards) + 1 if self.cards in runs else 0
        return self.of(runs[index % len(runs)]) if runs else self

    def _click_again(self, slot: Slot, picking: Picking) -> "Pick":
        """It drops the cards that came with it or, if none did or it is a wild card, itself."""
        others = tuple(each for each in self.clicked if each != slot)
        if others and picking.is_wild_in(slot[0], self.cards):
            return Pick(self.raised - {slot}, others, self.cursor)
        alone = len(self.raised) > len(self.clicked) and picking.is_play(_cards(self.clicked))
        return self._only(self.clicked if alone else others)

    def _has(self, slot: Slot) -> bool:
        return slot in self.raised

    def _only(self, slots: Sequence[Slot]) -> "Pick":
        return Pick(frozenset(slots), tuple(slots), self.cursor)


NO_PICK = Pick()
