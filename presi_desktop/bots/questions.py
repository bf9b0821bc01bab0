"""Which rank to ask for in the exchange. A miss costs nothing, so the most useful comes first."""

from collections import Counter

from presi_desktop.rules import Move, View
from presi_desktop.rules.cards import deck
from presi_desktop.rules.exchange import ranks_to_ask_for
from presi_desktop.rules.moves import ask_for
from presi_desktop.rules.ranks import facts_for

# In steps of strength. They are guesses, which do as well as asking for the strongest rank.
_CLEARS, _SHEDS, _WILD, _JOINS_A_SET, _FOULS = 5.0, 3.0, 3.0, 1.5, -1.0


def ranks_worth_asking_for(view: View) -> list[int]:
    """From low to high, those that the payer could have."""
    # Counted by rank, because in a playout all the cards of a rank may have one suit.
    unseen = Counter(card.rank for card in deck(*view.deck))
    unseen.subtract(card.rank for card in view.hand + view.absent)
    ranks = ranks_to_ask_for(view)
    return [rank for rank in ranks if unseen[rank]] or ranks


def best_question(view: View) -> Move:
    facts, held = facts_for(view, view.seat, False), Counter(card.rank for card in view.hand)

    def use(rank: int) -> float:
        return (
            facts.worth[rank]
            + _CLEARS * facts.clears(rank, 1)
            + _SHEDS * (rank in facts.sheds)
            + _WILD * (rank in facts.wild)
            + _JOINS_A_SET * (rank in held)
            + _FOULS * (rank in facts.fouls)
        )

    return ask_for(max(reversed(ranks_worth_asking_for(view)), key=use))
