"""The exchange, from round two.

The lowest places pay their best cards, with no choice. Each payment is then answered with as many
cards, from the hand as it now is. Last, the Treasurer and the Secretary may trade one card.
"""

from .cards import TWO, Cards, without
from .combos import weakest_first
from .events import Gave, Payment
from .options import Rules
from .state import Round
from .view import Debt, Phase, Transfer


def tribute_order(hand: Cards, rules: Rules) -> Cards:
    """`hand` in the order in which it is taken as tribute."""
    best_first = weakest_first(hand, rules)[::-1]
    if rules.tribute_twos:
        return best_first
    return tuple(sorted(best_first, key=lambda card: card.rank == TWO))


def begin_exchange(state: Round) -> None:
    rules, places = state.rules, state.standing.results[-1].places
    tributes = [(places[-1], places[0], rules.tribute)]
    if len(places) >= 4:
        receiver = places[0] if rules.vice_pays == "president" else places[1]
        tributes.append((places[-2], receiver, rules.vice_tribute))
    for giver, receiver, count in tributes:
        if cards := tribute_order(state.hands[giver], rules)[:count]:
            _transfer(state, Debt(giver, receiver, len(cards), Payment.TRIBUTE), cards)
            state.debts.append(Debt(receiver, giver, len(cards), Payment.RETURN))
    if rules.cabinet == "trade" and len(places) >= 6:
        treasurer, secretary = places[2:4]
        state.debts.append(Debt(treasurer, secretary, 1, Payment.TRADE))
        state.debts.append(Debt(secretary, treasurer, 1, Payment.TRADE))
    _go_on(state)


def give(state: Round, cards: Cards) -> None:
    """Pay the debt that is due with `cards`."""
    _transfer(state, state.debts.pop(0), cards)
    _go_on(state)


def _go_on(state: Round) -> None:
    rules = state.rules
    if not state.debts:
        state.phase = Phase.PLAY
        state.lead(state.standing.results[-1].places[0 if rules.later_lead == "president" else -1])
        return
    debt = state.debts[0]
    if debt.cause is Payment.RETURN and rules.returns == "worst":
        give(state, weakest_first(state.hands[debt.giver], rules)[: debt.count])
    else:
        state.phase = Phase.EXCHANGE
        state.turn = debt.giver


def _transfer(state: Round, debt: Debt, cards: Cards) -> None:
    giver, receiver = debt.giver, debt.receiver
    state.set_hand(giver, without(state.hands[giver], cards))
    state.set_hand(receiver, tuple(sorted(state.hands[receiver] + cards)))
    transfer = Transfer(giver, receiver, tuple(sorted(cards)), debt.cause)
    state.transfers[giver] += (transfer,)
    state.transfers[receiver] += (transfer,)
    state.emit(Gave(giver, receiver, len(cards), debt.cause))
