"""What each rank can do under some rules, found by asking the check and `Outcome`.

Bots plan with cards that they are not yet playing. They look those up here, and read no option.
"""

from functools import cache, lru_cache

from .cards import JOKER, RANKS, Card, Cards
from .combos import read
from .legal import FOUR, refusal
from .moves import Kind, Move
from .options import Rules
from .outcomes import Outcome
from .public import PublicState
from .scoring import Standing
from .view import Phase, View

_MIDDLE_RANK = 9
_SEATS = 3


def plain_card(rank: int) -> Card:
    """A card to stand for its rank where suits mean nothing."""
    return Card(rank, "" if rank == JOKER else "D")


def can_follow(view: View, rank: int, size: int) -> bool:
    """Whether the seat on turn could play such a set, if it held one and suits were free."""
    cards = _set_of(rank, size)
    return (
        refusal(view._replace(seat=view.turn, hand=cards, lock=""), Move(Kind.PLAY, cards)) is None
    )


class RankFacts:
    """For one set of rules, with the order of ranks reversed or not."""

    def __init__(self, rules: Rules, reverse: bool) -> None:
        state = PublicState.as_dealt(rules, Standing((0,) * _SEATS), [99] * _SEATS)
        state.phase, state.turn, state.revolution = Phase.PLAY, 0, reverse
        self._lead = state.view(0)
        self.clears = cache(self._clears)
        self.fewest_to_follow = cache(self._fewest_to_follow)
        low = plain_card(RANKS[0])
        self.wild = tuple(r for r in RANKS[1:] if read((low, plain_card(r)), rules) is not None)
        self.fouls = tuple(rank for rank in RANKS if self._is_foul(rank))
        self.may_match = can_follow(self._facing(_MIDDLE_RANK, 1), _MIDDLE_RANK, 1)
        four = Move(Kind.DISCARD, _set_of(_MIDDLE_RANK, FOUR))
        self.discards_fours = refusal(self._lead._replace(hand=four.cards), four) is None

    def beats_joker(self, card: Card) -> bool:
        facing = self._facing(JOKER, 1)._replace(hand=(card,))
        return refusal(facing, Move(Kind.PLAY, (card,))) is None

    def _clears(self, rank: int, size: int) -> bool:
        """Whether leading such a set clears the table."""
        return Outcome(self._lead, Move(Kind.PLAY, _set_of(rank, size))).clear_cause is not None

    def _fewest_to_follow(self, rank: int, size: int) -> int:
        """How few cards of `rank` follow a set of `size` that they outrank."""
        facing = self._facing(_MIDDLE_RANK, size)._replace(streak=FOUR)  # nothing to complete
        return next((fewer for fewer in range(1, size) if can_follow(facing, rank, fewer)), size)

    def _is_foul(self, rank: int) -> bool:
        last_card = self._lead._replace(counts=(1, *self._lead.counts[1:]))
        return Outcome(last_card, Move(Kind.PLAY, _set_of(rank, 1))).foul

    def _facing(self, rank: int, size: int) -> View:
        top = read(_set_of(rank, size), self._lead.rules)
        return self._lead._replace(top=top, owner=1, streak=size, waiting=(0,))


rank_facts = lru_cache(maxsize=16)(RankFacts)


@cache
def _set_of(rank: int, size: int) -> Cards:
    return (plain_card(rank),) * size
