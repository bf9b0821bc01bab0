"""What each rank can do under some rules, found by asking the check and `Outcome`.

Bots plan with cards that they are not yet playing. They look those up here, and read no option.
"""

from functools import cache, lru_cache

from .cards import JOKER, JOKER_CARD, RANKS, Card, Cards, card_named
from .combos import read, strengths
from .effects import effects_of
from .legal import refusal
from .moves import Kind, Move
from .options import Rules
from .outcomes import Outcome
from .plays import FOUR
from .public import PublicState
from .scoring import Standing
from .sentences import Effect
from .view import Phase, View

_SEATS = 3


def plain_card(rank: int) -> Card:
    """A card to stand for its rank where suits mean nothing."""
    return Card(rank, "" if rank == JOKER else "H")  # No supreme or trump card is a heart.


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
        strength = strengths(rules, reverse)
        self.strongest = max(RANKS[:-1], key=strength.__getitem__)  # below the jokers
        self.supreme = card_named(rules.supreme)
        self.followers = {rank: self._followers(rank) for rank in RANKS}
        self.go_lower = tuple(
            rank for rank, ranks in self.followers.items() if rank != JOKER and JOKER not in ranks
        )
        self._ordinary = 6 if 9 in self.go_lower else 9
        self.sheds = tuple(rank for rank in RANKS if self._led(rank, 1).debt is not None)
        self.skips = tuple(rank for rank in RANKS if self._led(rank, 1).to_skip)
        self.clears = cache(self._clears)
        self.fewest_to_follow = cache(self._fewest_to_follow)
        low = plain_card(RANKS[0])
        self.wild = tuple(r for r in RANKS[1:] if read((low, plain_card(r)), rules) is not None)
        self.fouls = tuple(rank for rank in RANKS if self._is_foul(rank))
        self.may_match = self._ordinary in self.followers[self._ordinary]
        match = Outcome(self._facing(JOKER, 1), Move(Kind.PLAY, _set_of(JOKER, 1)))
        self.matching_skips = self.may_match and bool(match.to_skip)
        four = Move(Kind.DISCARD, _set_of(self._ordinary, FOUR))
        self.discards_fours = refusal(self._lead._replace(hand=four.cards), four) is None

    def as_ranked(self, cards: Cards) -> Cards:
        """`cards` for planning by rank, with a joker in place of the supreme card."""
        if self.supreme is None or self.supreme not in cards:
            return cards
        return tuple(sorted(JOKER_CARD if card == self.supreme else card for card in cards))

    def beats_joker(self, card: Card) -> bool:
        facing = self._facing(JOKER, 1)._replace(hand=(card,))
        return refusal(facing, Move(Kind.PLAY, (card,))) is None

    def _clears(self, rank: int, size: int) -> bool:
        """Whether leading such a set clears the table."""
        return self._led(rank, size).clear_cause is not None

    def _led(self, rank: int, size: int) -> Outcome:
        return Outcome(self._lead, Move(Kind.PLAY, _set_of(rank, size)))

    def _followers(self, rank: int) -> tuple[int, ...]:
        """The ranks that may follow `rank`, with as many cards."""
        facing = self._facing(rank, 1)
        return tuple(other for other in RANKS if can_follow(facing, other, 1))

    def _fewest_to_follow(self, rank: int, size: int) -> int:
        """How few cards of `rank` follow a set of `size` that they outrank."""
        facing = self._facing(self._ordinary, size)._replace(streak=FOUR)  # nothing to complete
        return next((fewer for fewer in range(1, size) if can_follow(facing, rank, fewer)), size)

    def _is_foul(self, rank: int) -> bool:
        last_card = self._lead._replace(counts=(1, *self._lead.counts[1:]))
        return Outcome(last_card, Move(Kind.PLAY, _set_of(rank, 1))).foul

    def _facing(self, rank: int, size: int) -> View:
        top = read(_set_of(rank, size), self._lead.rules)
        assert top is not None
        lower = Effect.LOWER in effects_of(self._lead._replace(seat=1, turn=1), top).every
        return self._lead._replace(top=top, owner=1, streak=size, waiting=(0,), lower=lower)


rank_facts = lru_cache(maxsize=16)(RankFacts)


@cache
def _set_of(rank: int, size: int) -> Cards:
    return (plain_card(rank),) * size
