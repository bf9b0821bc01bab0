"""How long a bot waits before it moves.

The wait is settled before the bot decides, from what the whole table knows, so it says nothing
about anybody's hand.
"""

from collections.abc import Callable, Sequence
from random import Random

from presi_desktop.bots.strategies.expert import may_search
from presi_desktop.rules import Phase, Seat, View
from presi_desktop.rules.plays import cards_to_complete

# How much longer or shorter than normal everything at the table takes.
SPEEDS = {"slow": 1.7, "normal": 1.0, "fast": 0.45, "instant": 0.0}
# With the card's flight, this makes about one play a second at normal speed.
BOT_PAUSE = (0.5, 0.8)
# Seconds in which a person can see a chance to jump in and take it, whatever the speed.
JUMP_IN_PAUSE = 2.2
# How long Expert's search is taken to last, and at most once this computer has proved slower.
SEARCH_SECONDS = (0.7, 2.0)
_SHORT_SEARCH = 0.25  # earlier in the round, as a share of that


class Pacing:
    def __init__(self) -> None:
        self._rng = Random()
        self._pause = self._least_pause = self._idle = self._elapsed = 0.0
        self._share_to_hide = 0.0  # of the longest search

    def restart(self, seats: Sequence[Seat], view_of: Callable[[int | None], View]) -> None:
        """Begin the wait that follows a move."""
        public, humans = view_of(None), [seat for seat, who in enumerate(seats) if who.is_human]
        self._idle = self._elapsed = 0.0
        self._pause = self._rng.uniform(*BOT_PAUSE)
        self._least_pause = JUMP_IN_PAUSE if _human_might_jump_in(public, humans, view_of) else 0.0
        # A quick answer where an Expert might search would show that it had no choice.
        expert = public.turn is not None and seats[public.turn].role == "expert"
        watched = any(public.counts[seat] for seat in humans)
        self._share_to_hide = (expert and watched) * (1 if may_search(public) else _SHORT_SEARCH)

    def pass_time(self, seconds: float, idle: bool) -> None:
        self._elapsed += seconds
        self._idle += seconds if idle else 0

    def is_over(self, pace: float, longest_thought: float) -> bool:
        search = max(SEARCH_SECONDS[0], min(longest_thought, SEARCH_SECONDS[1]))
        searching = self._elapsed < self._share_to_hide * search
        return not searching and self._idle >= max(self._pause * pace, self._least_pause)


def _human_might_jump_in(
    public: View, humans: Sequence[int], view_of: Callable[[int | None], View]
) -> bool:
    needed, top = cards_to_complete(public), public.top
    if public.phase is not Phase.PLAY or top is None or not needed:
        return False
    # Friends would notice a pause that came only when one of them held the cards. Bots don't.
    cards = view_of(humans[0]).hand if len(humans) == 1 else public.unseen
    enough = sum(card.rank == top.rank for card in cards) >= needed
    return enough and any(public.counts[seat] >= needed for seat in humans)
