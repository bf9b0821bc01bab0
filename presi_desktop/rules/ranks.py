"""What each rank can do for a seat under some rules, found by asking the check and `Outcome`.

Bots plan with cards that they are not yet playing. They look those up here, and read no option.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from .cards import JOKER, JOKER_CARD, RANKS, Card, Cards, card_named
from .combos import Combo, read, strengths
from .effects import effects_of
from .legal import refusal
from .moves import Kind, Move
from .options import Rules, cached_by_rules
from .outcomes import Outcome
from .plays import FOUR, may_match
from .powers import powers_of
from .public import PublicState
from .scoring import Standing
from .sentences import SEATS, TITLES, Effect
from .view import Phase, View

# The questions are asked at a table with three more seats than a sentence can name.
_UNNAMED, _RIVAL, _BYSTANDER = range(len(SEATS), len(SEATS) + 3)
# The strength that a rank plays like if it goes on any rank: at least, and if it is transparent.
_ANYWHERE, _TRANSPARENT = 9, 11


class Role(NamedTuple):
    """As much of who a player is as the sentences in force ask about."""

    seat: int = _UNNAMED
    title: str = ""


ANYBODY = Role()


@cached_by_rules
def named_players(rules: Rules) -> frozenset[str]:
    """The seats and titles that have sentences of their own."""
    conditions = (each for sentence in rules.sentences for each in sentence.conditions)
    return frozenset(conditions).intersection((*SEATS, *TITLES))


def role_of(view: View, seat: int | None) -> Role:
    named = named_players(view.rules)
    if not named or seat is None:
        return ANYBODY
    places = view.standing.last_places
    holders = zip(TITLES, places[:1] + places[-1:], strict=False)
    title = next((title for title, holder in holders if holder == seat and title in named), "")
    return Role(seat if SEATS[seat] in named else _UNNAMED, title)


def plain_card(rank: int) -> Card:
    """A card to stand for its rank where the rules tell no two cards of a rank apart."""
    return Card(rank, "" if rank == JOKER else "H")  # No supreme or trump card is a heart.


class RankFacts:
    """For one role under one set of rules, with the order of ranks reversed or not."""

    def __init__(self, rules: Rules, reverse: bool, role: Role) -> None:
        self._lead, self._seat = _lead_of(rules, reverse, role), role.seat
        named = frozenset(filter(None, (each.card for each in rules.sentences)))
        self._plain = {rank: _unnamed_card(rank, named) for rank in RANKS}
        self.answers, self.clears_with = cache(self._answers), cache(self._clears_with)
        self.is_foul = cache(self._is_foul)
        strength = strengths(rules, reverse)
        self._weakest, *_, self.strongest, _joker = sorted(RANKS, key=strength.__getitem__)
        self.supreme = card_named(rules.supreme)
        led = {rank: self._led(self._set_of(rank, 1)) for rank in RANKS}
        self.go_lower = tuple(rank for rank in RANKS if Effect.LOWER in led[rank].effects)
        self.sheds = tuple(rank for rank in RANKS if led[rank].debt is not None)
        self.skips = tuple(rank for rank in RANKS if led[rank].to_skip)
        low = self._plain[RANKS[0]]
        self.wild = tuple(r for r in RANKS[1:] if read((low, self._plain[r]), rules) is not None)
        self.fouls = tuple(rank for rank in RANKS if self.is_foul(rank, 1))
        # Those that may neither lead nor follow.
        self.stuck = tuple(rank for rank in RANKS if self._is_stuck(self._plain[rank]))
        self.may_match = may_match(rules)
        skipping = sum(bool(self._on(rank, self._set_of(rank, 1)).to_skip) for rank in RANKS)
        self.matching_skips = self.may_match and skipping > len(RANKS) / 2
        four = Move(Kind.DISCARD, self._set_of(self._weakest, FOUR))
        self.discards_fours = refusal(self._lead._replace(hand=four.cards), four) is None
        # By rank, the strength that it plays like. Only a table's own sentences change that.
        self.worth = tuple(
            self._worth(self._plain[rank], step) if rank in RANKS else step
            for rank, step in enumerate(strength)
        )
        # Single cards that do more than the rest of their rank.
        trumps = (card for card in named if self._worth(card, 0) == strength[JOKER])
        self._like_jokers = frozenset(filter(None, (self.supreme, *trumps)))
        self.clearing_cards = frozenset(
            card
            for card in named - self._like_jokers
            if self.clears_with((card,)) and not self.clears(card.rank, 1)
        )

    def as_ranked(self, cards: Cards) -> Cards:
        """`cards` for planning by rank, with a joker in place of any that is like the supreme."""
        if not self._like_jokers or self._like_jokers.isdisjoint(cards):
            return cards
        return tuple(sorted(JOKER_CARD if card in self._like_jokers else card for card in cards))

    def beats_joker(self, card: Card) -> bool:
        return _is_legal(self._facing(JOKER, 1), (card,))

    def clears(self, rank: int, size: int) -> bool:
        """Whether leading such a set clears the table."""
        return self.clears_with(self._set_of(rank, size))

    def fewest_to_follow(self, rank: int, size: int) -> int:
        """How few cards of `rank` follow a set of `size` that they outrank."""
        return self.answers(self._weakest, size, False).get(rank, size)

    def _answers(self, rank: int, size: int, lower: bool) -> dict[int, int]:
        """The ranks that may follow a rival's set, each with the fewest cards that will do."""
        facing, allowing = self._facing(rank, size, lower), powers_of(self._lead.rules).allowing
        bombs = (each.sizes.start for each in allowing if each.on_anything)
        sizes = sorted({*range(1, size + 1), *bombs})
        found = {}
        for other in RANKS:
            legal = (count for count in sizes if _is_legal(facing, self._set_of(other, count)))
            if fewest := next(legal, 0):
                found[other] = fewest
        return found

    def _clears_with(self, cards: Cards) -> bool:
        return self._led(cards).clear_cause is not None

    def _is_foul(self, rank: int, size: int) -> bool:
        """Whether there is no fair finish on such a set, whole or card by card."""
        last = self._lead._replace(counts=(size,) * self._lead.players)
        foul = Outcome(last, Move(Kind.PLAY, self._set_of(rank, size))).foul
        return foul and (size == 1 or self.is_foul(rank, 1))

    def _worth(self, card: Card, strength: int) -> int:
        alone, outranked = (card,), card.rank not in (self.strongest, JOKER)
        if outranked and _is_legal(self._facing(self.strongest, 1), alone):
            result = self._on(self.strongest, alone)
            if result.clear_cause is not None:
                return strengths(self._lead.rules)[JOKER]
            transparent = Effect.TRANSPARENT in result.effects
            return max(strength, _TRANSPARENT if transparent else _ANYWHERE)
        return 0 if self._is_stuck(card) else strength

    def _is_stuck(self, card: Card) -> bool:
        never_led = Effect.NEVER in self._led((card,)).effects
        return never_led and not _is_legal(self._facing(self._weakest, 1), (card,))

    def _led(self, cards: Cards) -> Outcome:
        return Outcome(self._lead, Move(Kind.PLAY, cards))

    def _on(self, rank: int, cards: Cards) -> Outcome:
        facing = self._facing(rank, len(cards))._replace(streak=len(cards))
        return Outcome(facing, Move(Kind.PLAY, cards))

    def _facing(self, rank: int, size: int, lower: bool = False) -> View:
        """A rival has led such a set. Nobody can complete four of its rank."""
        lead, top = self._lead, Combo(self._set_of(rank, size), (rank,) * size)
        allowing = effects_of(lead._replace(seat=_RIVAL, turn=_RIVAL), top).allowing
        spent = tuple((sentence, size) for sentence in allowing)
        return lead._replace(
            top=top, owner=_RIVAL, streak=FOUR, lower=lower, spent=spent, waiting=(self._seat,)
        )

    def _set_of(self, rank: int, size: int) -> Cards:
        return (self._plain[rank],) * size


rank_facts = lru_cache(maxsize=64)(RankFacts)


def facts_for(view: View, seat: int | None, reverse: bool) -> RankFacts:
    return rank_facts(view.rules, reverse, role_of(view, seat))


def _lead_of(rules: Rules, reverse: bool, role: Role) -> View:
    president, scumbag = (role.seat if role.title == each else _BYSTANDER for each in TITLES)
    players = _BYSTANDER + 1
    standing = Standing((0,) * players, order=(president, scumbag))
    state = PublicState.as_dealt(rules, standing, [99] * players)
    state.phase, state.turn, state.revolution = Phase.PLAY, role.seat, reverse
    return state.view(role.seat)


def _unnamed_card(rank: int, named: frozenset[Card]) -> Card:
    usual = plain_card(rank)
    if usual not in named:
        return usual
    others = (Card(rank, suit) for suit in "SDC")
    return next((card for card in others if card not in named), usual)


def _is_legal(view: View, cards: Cards) -> bool:
    return refusal(view._replace(hand=cards), Move(Kind.PLAY, cards)) is None
