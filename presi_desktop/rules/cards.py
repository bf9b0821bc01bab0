"""Cards, their notation and the deck.

A card is rank then suit: ``3C``, ``10H``, ``QS``. A joker is ``JK``. Ranks are numbers in the
usual order of the game: 3 to 10, then jack, queen, king, ace, the 2 and the joker.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache

from .errors import N_, Problem, quote

JACK, QUEEN, KING, ACE, TWO, JOKER = range(11, 17)
RANKS = range(3, JOKER + 1)
RANK_SIGNS = dict(zip(RANKS, [*map(str, range(3, 11)), *"JQKA2", "JK"], strict=True))
SUITS = "CDHS"


class Card(int):
    """One card. Being a number, it sorts by rank and then suit, and hashes at C speed.

    A joker's suit is the empty string. With two decks, twins are equal.
    """

    rank: int
    suit: str

    def __new__(cls, rank: int, suit: str = "") -> Card:
        if rank not in RANKS or suit not in ([""] if rank == JOKER else list(SUITS)):
            raise ValueError(f"no card has rank {rank!r} and suit {suit!r}")
        card = super().__new__(cls, rank * 4 + SUITS.index(suit))
        card.__dict__.update(rank=rank, suit=suit)
        return card

    @staticmethod
    def parse(text: str) -> Card:
        """Read a card in either letter case, with ``T`` for ten and suit signs too."""
        name = text if text in _BY_NAME else standard_spelling(text)
        if name not in _BY_NAME:
            raise Problem(
                N_("{text} is not a card. Write cards like 3C, 10H, QS or JK."), text=quote(text)
            )
        return _BY_NAME[name]

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a card can't be changed")

    def __repr__(self) -> str:
        return RANK_SIGNS[self.rank] + self.suit

    def __reduce__(self) -> tuple[Callable[[str], Card], tuple[str]]:
        return Card.parse, (str(self),)


Cards = tuple[Card, ...]

_PACK = tuple(Card(rank, suit) for rank in range(3, JOKER) for suit in SUITS)
JOKER_CARD = Card(JOKER)
_BY_NAME = {str(card): card for card in (*_PACK, JOKER_CARD)}
# U+FE0F follows a suit sign that was typed as an emoji.
_OTHER_SPELLINGS = str.maketrans(
    {"T": "10", "♣": "C", "♦": "D", "♥": "H", "♠": "S", "\ufe0f": None}
)
THREE_OF_SPADES = _BY_NAME["3S"]
RANK_NAMED = {sign: rank for rank, sign in RANK_SIGNS.items()}
# For each value of the `deck` option, the ranks that it lacks.
MISSING_RANKS = {"full": (), "forty": (8, 9, 10), "thirty_two": (TWO, 3, 4, 5, 6)}


def standard_spelling(text: str) -> str:
    """A card or a rank in upper case, with ``10`` for ``T`` and letters for suit signs."""
    return text.strip().upper().translate(_OTHER_SPELLINGS)


def card_named(value: str) -> Card | None:
    """The card that an option's value names, if it names one."""
    return _BY_NAME.get(value)


def parse_cards(text: str) -> Cards:
    """Read cards separated by spaces, and sort them."""
    return tuple(sorted(map(Card.parse, text.split())))


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


@lru_cache
def deck(packs: int, jokers: int, missing: tuple[int, ...] = ()) -> Cards:
    """All the cards of `packs` packs with `jokers` jokers each and no `missing` ranks, sorted."""
    pack = tuple(card for card in _PACK if card.rank not in missing)
    return tuple(sorted((pack + (JOKER_CARD,) * jokers) * packs))


def without(cards: Iterable[Card], taken: Iterable[Card]) -> Cards:
    """What is left of `cards`. Raises ValueError unless all of `taken` are among them."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


def by_rank(cards: Iterable[Card]) -> dict[int, Cards]:
    """The cards of each rank, in the order given."""
    groups: dict[int, Cards] = {}
    for card in cards:
        rank = card.rank
        if rank in groups:
            groups[rank] += (card,)
        else:
            groups[rank] = (card,)
    return groups
