"""The exchange, from round two.

The lowest places pay their best cards, with no choice, or those that they are asked for. Each
payment is answered with as many cards: afterwards or, where all give at once, beforehand. Last,
the Treasurer and the Secretary may trade one card.
"""

from collections.abc import Sequence

from .cards import JOKER, TWO, Cards
from .combos import ranks_in_play, weakest_first
from .events import Payment
from .options import Rules
from .public import is_forced
from .view import Debt, View


def tribute_order(hand: Cards, rules: Rules) -> Cards:
    """`hand` in the order in which it is taken as tribute."""
    best_first = weakest_first(hand, rules)[::-1]
    if rules.tribute_twos:
        return best_first
    return tuple(sorted(best_first, key=lambda card: card.rank == TWO))


def forced_order(hand: Cards, rules: Rules, cause: Payment) -> Cards | None:
    """`hand` in the order in which such a payment takes it. None if somebody chooses."""
    if not is_forced(rules, cause):
        return None
    return tribute_order(hand, rules) if cause is Payment.TRIBUTE else weakest_first(hand, rules)


def tributes(rules: Rules, places: tuple[int, ...]) -> list[tuple[int, int, int]]:
    """Each giver, receiver and number of cards."""
    if rules.tribute_by_seats:
        pairs = min(len(places) // 2, 3)
        return [(places[-1 - pair], places[pair], pairs - pair) for pair in range(pairs)]
    paid = [(places[-1], places[0], rules.tribute)]
    if len(places) >= 4:
        receiver = places[0] if rules.vice_pays == "president" else places[1]
        paid.append((places[-2], receiver, rules.vice_tribute))
    return paid


def exchange_debts(rules: Rules, places: tuple[int, ...], counts: Sequence[int]) -> list[Debt]:
    """Every payment, in order. `counts` are the sizes of the hands as dealt."""
    at_once, left = rules.exchange == "at_once", list(counts)
    payments, returns = [], []
    for giver, receiver, most in tributes(rules, places):
        if count := min(most, counts[giver], left[receiver] if at_once else most):
            left[receiver] -= count
            payments.append(Debt(giver, receiver, count, Payment.TRIBUTE))
            returns.append(Debt(receiver, giver, count, Payment.RETURN))
    debts = returns + payments if at_once else payments + returns
    return debts + [Debt(*pair, 1, Payment.TRADE) for pair in trades(rules, places)]


def trades(rules: Rules, places: tuple[int, ...]) -> list[tuple[int, int]]:
    """Each giver and receiver of one card: the Treasurer and the Secretary, both ways."""
    if rules.cabinet != "trade" or len(places) < 6:
        return []
    return [(places[2], places[3]), (places[3], places[2])]


def ranks_of_the_pack(view: View) -> tuple[int, ...]:
    """Low to high, with the joker if any was dealt."""
    return ranks_in_play(view.rules) + ((JOKER,) if view.deck[1] else ())


def ranks_to_ask_for(view: View) -> list[int]:
    """From low to high. Where 2s are not paid, they can be asked for only when all else missed."""
    missed = view.asking.missed if view.asking else ()
    ranks = [rank for rank in ranks_of_the_pack(view) if rank not in missed]
    return ranks if view.rules.tribute_twos else [rank for rank in ranks if rank != TWO] or ranks
