"""What a handful of cards amounts to, and the order of ranks.

A set is one or more cards of one rank; wild 2s and wild jokers count as more of that rank. A run
is three or more consecutive cards, usually of one suit. A wild joker in a run fills a gap first,
then extends it upward, and downward only where there is no room above. Cards that can be read as a
set are a set. A joker that is declared is read as the card that its player names.
"""

from dataclasses import dataclass, field
from functools import cache, lru_cache

from .cards import JOKER, JOKER_CARD, MISSING_RANKS, SUITS, TWO, Card, Cards, card_named, deck
from .lists import USUAL, parse_ranks
from .options import NONE, Rules, cached_by_rules


@dataclass(frozen=True, slots=True)
class Combo:
    """A set or a run. `cards` are in the order to lay them down; `ranks` is what each counts as."""

    cards: Cards
    ranks: tuple[int, ...]
    is_run: bool = False
    faces: Cards = ()  # `cards`, with each declared joker as the card that it stands for
    rank: int = field(init=False, repr=False, compare=False)  # a set's, or where a run starts
    size: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        # Stored, because a combo is made once and these are read many times in every move.
        object.__setattr__(self, "faces", self.faces or self.cards)
        object.__setattr__(self, "rank", self.ranks[0])
        object.__setattr__(self, "size", len(self.cards))

    @property
    def declared(self) -> Cards:
        """The cards that its jokers were said to be."""
        return tuple(
            face for card, face in zip(self.cards, self.faces, strict=True) if card != face
        )

    @property
    def wilds(self) -> Cards:
        """The cards that stand for another rank."""
        pairs = zip(self.cards, self.ranks, strict=True)
        return tuple(card for card, rank in pairs if card.rank != rank)


@cache
def ladder(twos_low: bool, kind: str = "full") -> tuple[int, ...]:
    ranks = (TWO, *range(3, TWO)) if twos_low else range(3, JOKER)
    return tuple(rank for rank in ranks if rank not in MISSING_RANKS[kind])


def ranks_in_play(rules: Rules) -> tuple[int, ...]:
    """The pack's ranks, low to high in the normal order, without the joker."""
    return parse_ranks(rules.ranks) or ladder(rules.twos == "low", rules.deck)


@cached_by_rules
def missing_ranks(rules: Rules) -> tuple[int, ...]:
    return tuple(rank for rank in range(3, JOKER) if rank not in ranks_in_play(rules))


def cards_in_play(rules: Rules, players: int) -> Cards:
    return deck(rules.packs(players), rules.jokers, missing_ranks(rules))


def top_rank(rules: Rules, reverse: bool) -> int:
    """The pack's strongest rank below the jokers."""
    return ranks_in_play(rules)[0 if reverse else -1]


def is_supreme(rules: Rules, cards: Cards) -> bool:
    return len(cards) == 1 and cards[0] == card_named(rules.supreme)


def run_ladder(rules: Rules) -> tuple[int, ...]:
    """The ranks along which runs are made. There are none where the rules have no runs."""
    return ranks_in_play(rules) if rules.runs else ()


@lru_cache(maxsize=64)
def _strengths(order: tuple[int, ...], reverse: bool) -> tuple[int, ...]:
    """Ranks that `order` lacks go at the bottom, so that the top rank always has 12."""
    lacking = (rank for rank in range(3, JOKER) if rank not in order)
    ranks = (*lacking, *order[:: -1 if reverse else 1], JOKER)
    return tuple(ranks.index(rank) if rank in ranks else -1 for rank in range(JOKER + 1))


# Indexed by whether 2s are low, and then by whether the order is reversed.
_STRENGTHS = [[_strengths(ladder(low), back) for back in (False, True)] for low in (False, True)]


def strengths(rules: Rules, reverse: bool = False) -> tuple[int, ...]:
    """Each rank's strength from 0 to 13, indexed by rank. Jokers stay on top in either order."""
    if rules.ranks == USUAL:
        return _STRENGTHS[rules.twos == "low"][reverse]
    return _strengths(parse_ranks(rules.ranks), reverse)


def weakest_first(cards: Cards, rules: Rules, reverse: bool = False) -> Cards:
    """By rank and then suit, with the supreme card last of all."""
    return tuple(sorted(cards, key=_places(rules)[reverse].__getitem__))


@cached_by_rules
def _places(rules: Rules) -> tuple[dict[Card, int], dict[Card, int]]:
    """Each card's place from the weakest, in the usual order and in the reversed one."""
    supreme, suits = card_named(rules.supreme), suits_low_to_high(rules)

    def places(strength: tuple[int, ...]) -> dict[Card, int]:
        cards = sorted(
            deck(1, 1), key=lambda c: (c == supreme, strength[c.rank], suits.index(c.suit))
        )
        return {card: place for place, card in enumerate(cards)}

    return places(strengths(rules)), places(strengths(rules, True))


def suits_low_to_high(rules: Rules) -> str:
    return SUITS if rules.suit_order == NONE else rules.suit_order.upper()


def read(cards: Cards, rules: Rules, declared: Cards = ()) -> Combo | None:
    """The set or run that the sorted `cards` make, if any. Jokers may be `declared` as cards."""
    if declared:
        return _read_declared(cards, rules, declared)
    combo = _read_set(cards, rules.twos_wild, rules.jokers_wild)
    if combo is None and rules.runs and len(cards) >= rules.run_length:
        return _read_run(cards, rules.jokers_wild, ranks_in_play(rules), rules.run_suits == "one")
    return combo


def _read_declared(cards: Cards, rules: Rules, declared: Cards) -> Combo | None:
    """None, too, if a joker would be a wild card as the card that it is declared to be."""
    combo = read(tuple(sorted(cards[: -len(declared)] + declared)), rules)  # Jokers sort last.
    if combo is None or not set(combo.wilds).isdisjoint(declared):
        return None
    laid = list(combo.cards)
    for card in declared:
        laid[laid.index(card)] = JOKER_CARD
    return Combo(tuple(laid), combo.ranks, combo.is_run, combo.cards)


@lru_cache(maxsize=8192)
def _read_set(cards: Cards, twos_wild: bool, jokers_wild: bool) -> Combo | None:
    if not cards:
        return None
    rank = cards[0].rank  # 2s and jokers sort last, so the first card names the set.
    allowed = {rank, TWO if twos_wild else rank, JOKER if jokers_wild else rank}
    if any(card.rank not in allowed for card in cards):
        return None
    return Combo(cards, (rank,) * len(cards))


@lru_cache(maxsize=4096)
def _read_run(
    cards: Cards, jokers_wild: bool, ranks: tuple[int, ...], one_suit: bool
) -> Combo | None:
    naturals = [card for card in cards if card.rank != JOKER]
    if any(card.rank not in ranks for card in naturals):
        return None
    steps: dict[int, Card] = {ranks.index(card.rank): card for card in naturals}
    if (
        not naturals
        or len(cards) > len(ranks)
        or (len(naturals) < len(cards) and not jokers_wild)
        or (one_suit and len({card.suit for card in naturals}) > 1)
        or len(steps) < len(naturals)
        or max(steps) - min(steps) >= len(cards)
    ):
        return None
    start = min(min(steps), len(ranks) - len(cards))
    span = range(start, start + len(cards))
    laid = tuple(steps.get(step, JOKER_CARD) for step in span)
    return Combo(laid, ranks[span.start : span.stop], is_run=True)
