"""Hard: the move that the learned network scores highest."""

from presi_desktop.rules import Move, Phase, View

from ..names import Style
from ..network.features import tally
from ..network.policy import Choice, policy_for
from ..styles import Rating
from .decrees import choose_decree
from .rng import DecisionRng

# For styles, in log-odds. Set with tests/bench/styles.py.
TOLERANCES = {
    Style.HOARDER: 3.3,
    Style.SPENDER: 4.0,
    Style.TRICKSTER: 3.0,
    Style.BIG_SETS: 6.5,
    Style.SINGLES: 4.5,
    Style.PATIENT: 2.7,
}


def hard(view: View, moves: list[Move], rng: DecisionRng) -> Choice:
    if view.phase is Phase.DECREE:
        return choose_decree(view.rules, rng)
    return policy_for(view).best(view, moves, tally(view.unseen))


def rate_hard(view: View, moves: list[Move], rng: DecisionRng) -> Rating:
    ranked = policy_for(view).ranked(view, moves, tally(view.unseen))
    return Rating(ranked[0][1], ranked, TOLERANCES)
