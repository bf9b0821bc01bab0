"""Which rank to ask for in the exchange. A miss costs nothing, so the most useful comes first."""

from collections import Counter

from presi_desktop.rules import Move, View
from presi_desktop.rules.exchange import ranks_to_ask_for
from presi_desktop.rules.moves import ask_for
from presi_desktop.rules.ranks import facts_for

# In steps of strength.
_CLEARS, _SHEDS, _WILD, _JOINS_A_SET, _FOULS = 5.0, 3.0, 3.0, 1.5, -0.9


def ranks_worth_asking_for(view: View) -> list[int]:
    """From low to high, those that the payer could have."""
    ranks, unseen = ranks_to_ask_for(view), {card.rank for card in view.unseen}
    return [rank for rank in ranks if rank in unseen] or ranks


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
