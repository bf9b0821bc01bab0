"""How a round begins: with the 3 of clubs in the first, and with the exchange after that."""

from .cards import THREE_OF_CLUBS, Cards
from .events import Dealt
from .exchange import begin_exchange
from .options import Rules
from .public import PublicState
from .scoring import Standing
from .state import Round
from .view import Phase


def before_any_deal(rules: Rules, standing: Standing) -> Round:
    players = len(standing.scores)
    return Round(PublicState.as_dealt(rules, standing, [0] * players), [()] * players)


def begin(rules: Rules, standing: Standing, hands: tuple[Cards, ...], absent: Cards = ()) -> Round:
    public = PublicState.as_dealt(rules, standing, list(map(len, hands)), absent)
    state, played = Round(public, hands), len(standing.results)
    public.emit(Dealt(played + 1, played % len(hands), public.counts))
    if played:
        begin_exchange(state)
    else:
        holders = [seat for seat, hand in enumerate(hands) if THREE_OF_CLUBS in hand]
        public.phase = Phase.PLAY
        public.opening = bool(holders) and rules.opening != "leads"
        public.lead(holders[0] if holders else 0)
    return state
