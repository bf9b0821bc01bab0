"""Cards and plays as people say them."""

from presi_desktop.i18n import N_, _, ngettext
from presi_desktop.rules import Card, Cards, Combo
from presi_desktop.rules.cards import JOKER, RANK_SIGNS, RANKS, by_rank

from .language import join_words

_NAMES = (
    (N_("a 3"), N_("3s")),
    (N_("a 4"), N_("4s")),
    (N_("a 5"), N_("5s")),
    (N_("a 6"), N_("6s")),
    (N_("a 7"), N_("7s")),
    (N_("an 8"), N_("8s")),
    (N_("a 9"), N_("9s")),
    (N_("a 10"), N_("10s")),
    (N_("a jack"), N_("jacks")),
    (N_("a queen"), N_("queens")),
    (N_("a king"), N_("kings")),
    (N_("an ace"), N_("aces")),
    (N_("a 2"), N_("2s")),
    (N_("a joker"), N_("jokers")),
)
_RANK_NAMES = dict(zip(RANKS, _NAMES, strict=True))
_SETS = {2: N_("two {ranks}"), 3: N_("three {ranks}"), 4: N_("four {ranks}")}
_SUITS = {"C": N_("clubs"), "D": N_("diamonds"), "H": N_("hearts"), "S": N_("spades")}


def ranks_name(rank: int) -> str:
    """As in "kings"."""
    return _(_RANK_NAMES[rank][1])


def set_name(rank: int, size: int) -> str:
    """As in "a king" and "three kings"."""
    if size == 1:
        return _(_RANK_NAMES[rank][0])
    template = _SETS.get(size, N_("a set of {count} {ranks}"))
    return _(template).format(count=size, ranks=ranks_name(rank))


def combo_name(combo: Combo) -> str:
    if combo.is_run:
        low, high = RANK_SIGNS[combo.ranks[0]], RANK_SIGNS[combo.ranks[-1]]
        return _("a run from {low} to {high}").format(low=low, high=high)
    return set_name(combo.rank, combo.size)


def cards_name(cards: Cards) -> str:
    """As in "a 4 and two kings"."""
    return join_words([set_name(rank, len(held)) for rank, held in by_rank(cards).items()])


def suits_name(suits: str) -> str:
    return join_words([_(_SUITS[suit]) for suit in dict.fromkeys(suits)])


def card_name(card: Card) -> str:
    if card.rank == JOKER:
        return set_name(JOKER, 1)
    return _("the {rank} of {suit}").format(rank=RANK_SIGNS[card.rank], suit=suits_name(card.suit))


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)
