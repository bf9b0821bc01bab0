"""The packs of cards, and the sentences that change with them."""

from enum import StrEnum

from presi_desktop.i18n import N_
from presi_desktop.rules import Rules
from presi_desktop.rules.cards import MISSING_RANKS
from presi_desktop.rules.combos import missing_ranks


class Pack(StrEnum):
    """How cards are drawn and named. The rules don't know the difference."""

    USUAL = "usual"
    SPANISH = "spanish"


# Each text that names a card of the usual pack, and what takes its place.
SPANISH_SENTENCES = {
    "3 of spades beats a joker": N_("3 of swords beats a joker"),
    "The 3 of spades may be played on a single joker, and clears the table.": N_(
        "The 3 of swords may be played on a single joker, and clears the table."
    ),
    "The 3 of spades beats the joker!": N_("The 3 of swords beats the joker!"),
    "Jacks": N_("Sotas"),
    "Jacks reverse": N_("Sotas reverse"),
    "Jacks reverse!": N_("Sotas reverse!"),
    "Jacks turn the order upside down until the table clears.": N_(
        "Sotas turn the order upside down until the table clears."
    ),
    "The jack comes straight after the 7.": N_("The sota comes straight after the 7."),
    "These cards have no {rank}.": N_("These cards go from the 7 straight to the sota."),
    "Pick that rank. T is the 10, and X the joker.": N_(
        "Pick that rank. J is the sota, Q the caballo, K the rey and X the joker."
    ),
}


def pack_for(rules: Rules | None, spanish_suits: bool) -> Pack:
    """The pack to show for `rules`, given the player's preference."""
    if not (rules and rules.deck == "forty" and spanish_suits):
        return Pack.USUAL
    return Pack.SPANISH if set(MISSING_RANKS["forty"]) <= set(missing_ranks(rules)) else Pack.USUAL


def for_pack(text: str, pack: Pack) -> str:
    """An untranslated text that may name cards, as it is put for `pack`."""
    return SPANISH_SENTENCES.get(text, text) if pack is Pack.SPANISH else text
