"""A quick guess at the cards that a play will let its player be rid of."""

from presi_desktop.rules import Cards, Outcome, View
from presi_desktop.rules.combos import weakest_first
from presi_desktop.rules.ranks import facts_for


def least_useful_first(view: View, cards: Cards, reverse: bool) -> Cards:
    """The weakest first, but for cards that the table's own sentences make better or worse."""
    cards = weakest_first(cards, view.rules, reverse)
    if not view.rules.sentences:
        return cards
    facts = facts_for(view, view.seat, reverse)
    return tuple(sorted(cards, key=lambda card: facts.worth[facts.as_ranked((card,))[0].rank]))


def likely_payment(result: Outcome, rest: Cards) -> Cards:
    """The least useful cards of `rest`, as many as are owed after the play."""
    owed = sum(debt.count for debt in (result.debt, *result.later_debts) if debt is not None)
    return least_useful_first(result.before, rest, result.revolution)[:owed]
