"""A quick guess at the cards that a play will let its player be rid of."""

from presi_desktop.rules import Cards, Outcome
from presi_desktop.rules.combos import weakest_first


def likely_payment(result: Outcome, rest: Cards) -> Cards:
    """The weakest cards of `rest`, as many as are owed after the play."""
    owed = sum(debt.count for debt in (result.debt, *result.later_debts) if debt is not None)
    return weakest_first(rest, result.rules, result.revolution)[:owed]
