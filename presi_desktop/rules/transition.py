"""How a round begins: the cards left out, the turn order, and the exchange or first lead."""

from dataclasses import replace
from itertools import chain

from .cards import Cards, deck, without
from .combos import cards_in_play
from .events import Dealt, SetAside
from .exchange import exchange_debts
from .options import Rules
from .public import PublicState
from .scoring import Standing, titles_lapse
from .state import Round
from .view import Phase


def before_any_deal(rules: Rules, standing: Standing) -> Round:
    players = len(standing.scores)
    return Round(PublicState.as_dealt(rules, standing, [0] * players), [()] * players)


def begin(rules: Rules, standing: Standing, hands: tuple[Cards, ...]) -> Round:
    if titles_lapse(rules, standing):
        standing = replace(standing, order=())
    public = PublicState.as_dealt(rules, standing, list(map(len, hands)))
    state, played = Round(public, hands), len(standing.results)
    if rules.reseat:
        public.order = standing.last_places
    public.emit(Dealt(played + 1, played % len(hands), public.counts, public.order))
    _leave_out(public, hands)
    if standing.last_places:
        debts = exchange_debts(rules, standing.last_places, public.counts)
        state.go_on_exchanging(public.continue_exchange(debts))
    else:
        public.phase = Phase.PLAY
        state.find_opener()
    return state


def _leave_out(public: PublicState, hands: tuple[Cards, ...]) -> None:
    """Note the cards of a full deck that are in no hand, as far as the table may know them."""
    rules, full = public.rules, deck(*public.deck)
    if sum(public.counts) == len(full):
        return
    used = cards_in_play(rules, len(hands))
    left = without(used, chain(*hands))
    shown = () if rules.leftovers == "hidden" else left
    public.absent = tuple(sorted(without(full, used) + shown))
    if left and rules.leftovers != "dealt":
        public.emit(SetAside(len(left), shown))
