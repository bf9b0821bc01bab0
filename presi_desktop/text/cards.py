"""Cards and plays as people say them, in either pack."""

from presi_desktop.i18n import N_, _, ngettext, pgettext
from presi_desktop.rules import Card, Cards, Combo
from presi_desktop.rules.cards import ACE, JACK, JOKER, KING, QUEEN, RANK_SIGNS, RANKS, by_rank

from .language import capitalised, join_words, with_note
from .packs import Pack

_NAMES = (
    (N_("a 3"), N_("3s")),
    (N_("a 4"), N_("4s")),
    (N_("a 5"), N_("5s")),
    (N_("a 6"), N_("6s")),
    (N_("a 7"), N_("7s")),
    (N_("an 8"), N_("8s")),
    (N_("a 9"), N_("9s")),
    (N_("a 10"), N_("10s")),
    (N_("a jack"), N_("jacks"), N_("the jack of {suit}")),
    (N_("a queen"), N_("queens"), N_("the queen of {suit}")),
    (N_("a king"), N_("kings"), N_("the king of {suit}")),
    (N_("an ace"), N_("aces")),
    (N_("a 2"), N_("2s")),
    (N_("a joker"), N_("jokers")),
)
_RANK_NAMES = dict(zip(RANKS, _NAMES, strict=True))
_SETS = {2: N_("two {ranks}"), 3: N_("three {ranks}"), 4: N_("four {ranks}")}
_SUITS = {"C": N_("clubs"), "D": N_("diamonds"), "H": N_("hearts"), "S": N_("spades")}

_SPANISH_COURTS = {
    JACK: (N_("a sota"), N_("sotas"), N_("the sota of {suit}")),
    QUEEN: (N_("a caballo"), N_("caballos"), N_("the caballo of {suit}")),
    KING: (N_("a rey"), N_("reyes"), N_("the rey of {suit}")),
}
# The Spanish pack numbers its courts, which shows their order to those who don't know it.
_SIGNS = {Pack.USUAL: RANK_SIGNS, Pack.SPANISH: RANK_SIGNS | {JACK: "10", QUEEN: "11", KING: "12"}}


def rank_sign(rank: int, pack: Pack) -> str:
    """The index in the corner of a card of `pack`."""
    if pack is Pack.USUAL and JACK <= rank <= KING:
        # Translators: the indices of jack, queen and king. Each is one of B, D, J, K, Q, R and V.
        return pgettext("card indices", "J Q K").split()[rank - JACK]
    return _SIGNS[pack][rank]


def rank_label(rank: int, pack: Pack) -> str:
    """A rank as one of a list to choose from."""
    if _is_spanish_court(rank, pack):
        return with_note(capitalised(ranks_name(rank, pack)), rank_sign(rank, pack))
    return rank_sign(rank, pack)


def _is_spanish_court(rank: int, pack: Pack) -> bool:
    return pack is Pack.SPANISH and rank in _SPANISH_COURTS


def _names(rank: int, pack: Pack) -> tuple[str, ...]:
    return _SPANISH_COURTS[rank] if _is_spanish_court(rank, pack) else _RANK_NAMES[rank]


def _suit_name(suit: str, pack: Pack) -> str:
    if pack is Pack.USUAL:
        return _(_SUITS[suit])
    clubs = pgettext("the Spanish pack's suit", "clubs")
    return {"C": clubs, "D": _("coins"), "H": _("cups"), "S": _("swords")}[suit]


def ranks_name(rank: int, pack: Pack) -> str:
    """As in "kings"."""
    return _(_names(rank, pack)[1])


def set_name(rank: int, size: int, pack: Pack) -> str:
    """As in "a king" and "three kings"."""
    if size == 1:
        return _(_names(rank, pack)[0])
    template = _SETS.get(size, N_("a set of {count} {ranks}"))
    return _(template).format(count=size, ranks=ranks_name(rank, pack))


def combo_name(combo: Combo, pack: Pack) -> str:
    if combo.is_run:
        low, high = rank_sign(combo.ranks[0], pack), rank_sign(combo.ranks[-1], pack)
        return _("a run from {low} to {high}").format(low=low, high=high)
    return set_name(combo.rank, combo.size, pack)


def wilds_name(wilds: Cards) -> str:
    """As in "wild 2" and "2 wild jokers"."""
    jokers = sum(card.rank == JOKER for card in wilds)
    twos = len(wilds) - jokers
    names = [
        ngettext("wild 2", "{count} wild 2s", twos).format(count=twos) * bool(twos),
        ngettext("wild joker", "{count} wild jokers", jokers).format(count=jokers) * bool(jokers),
    ]
    return " + ".join(filter(None, names))


def as_picked(combo: Combo, pack: Pack) -> str:
    """As `combo_name`, but with any wild cards apart: "9 + wild 2"."""
    naturals = combo.size - len(combo.wilds)
    if not combo.wilds:
        return combo_name(combo, pack)
    if combo.is_run or not naturals:
        return with_note(combo_name(combo, pack), wilds_name(combo.wilds))
    own = rank_sign(combo.rank, pack) if naturals == 1 else set_name(combo.rank, naturals, pack)
    return f"{own} + {wilds_name(combo.wilds)}"


def as_played(combo: Combo, pack: Pack) -> str:
    """What it counts as, and then any wild cards: "two 9s (9 + wild 2)"."""
    if 0 < len(combo.wilds) < combo.size and not combo.is_run:
        return with_note(combo_name(combo, pack), as_picked(combo, pack))
    return as_picked(combo, pack)


def cards_name(cards: Cards, pack: Pack) -> str:
    """As in "a 4 and two kings"."""
    return join_words([set_name(rank, len(held), pack) for rank, held in by_rank(cards).items()])


def suits_name(suits: str, pack: Pack) -> str:
    return join_words([_suit_name(suit, pack) for suit in dict.fromkeys(suits)])


def card_name(card: Card, pack: Pack) -> str:
    if card.rank == JOKER:
        return set_name(JOKER, 1, pack)
    if card.rank == ACE:
        template = _("the ace of {suit}")
    elif JACK <= card.rank <= KING:
        template = _(_names(card.rank, pack)[2])
    elif pack is Pack.USUAL:
        template = _("the {rank} of {suit}")
    else:
        template = pgettext("a number card of the Spanish pack", "the {rank} of {suit}")
    return template.format(rank=rank_sign(card.rank, pack), suit=suits_name(card.suit, pack))


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)
