"""The exchange, from round two.

The lowest places pay their best cards, with no choice. Each payment is then answered with as many
cards, from the hand as it now is. Last, the Treasurer and the Secretary may trade one card.
"""

from .cards import TWO, Cards
from .combos import weakest_first
from .events import Payment
from .options import Rules
from .state import Round
from .view import Debt, Transfer


def tribute_order(hand: Cards, rules: Rules) -> Cards:
    """`hand` in the order in which it is taken as tribute."""
    best_first = weakest_first(hand, rules)[::-1]
    if rules.tribute_twos:
        return best_first
    return tuple(sorted(best_first, key=lambda card: card.rank == TWO))


def forced_order(hand: Cards, rules: Rules, cause: Payment) -> Cards | None:
    """`hand` in the order in which such a payment takes it. None if the giver may choose."""
    if cause is Payment.TRIBUTE:
        return tribute_order(hand, rules)
    forced = cause is Payment.RETURN and rules.returns == "worst"
    return weakest_first(hand, rules) if forced else None


def begin_exchange(state: Round) -> None:
    """Make the payments that leave no choice, and ask for the others."""
    rules, places = state.public.rules, state.public.standing.last_places
    debts = []
    for giver, receiver, most in tributes(rules, places):
        if count := min(most, len(state.hands[giver])):
            _pay_if_forced(state, Debt(giver, receiver, count, Payment.TRIBUTE))
            debts.append(Debt(receiver, giver, count, Payment.RETURN))
    debts += [Debt(giver, receiver, 1, Payment.TRADE) for giver, receiver in trades(rules, places)]
    state.public.continue_exchange([debt for debt in debts if not _pay_if_forced(state, debt)])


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


def trades(rules: Rules, places: tuple[int, ...]) -> list[tuple[int, int]]:
    """Each giver and receiver of one card: the Treasurer and the Secretary, both ways."""
    if rules.cabinet != "trade" or len(places) < 6:
        return []
    return [(places[2], places[3]), (places[3], places[2])]


def _pay_if_forced(state: Round, debt: Debt) -> bool:
    order = forced_order(state.hands[debt.giver], state.public.rules, debt.cause)
    if order is None:
        return False
    assert debt.receiver is not None
    cards = tuple(sorted(order[: debt.count]))
    state.move_cards(Transfer(debt.giver, debt.receiver, cards, debt.cause))
    state.public.hand_over(debt)
    return True
