"""Hard: the move that the learned network scores highest."""

from presi_desktop.rules import Move, Phase, View

from ..network.features import tally
from ..network.policy import Choice, policy_for
from .decrees import choose_decree
from .rng import DecisionRng


def hard(view: View, moves: list[Move], rng: DecisionRng) -> Choice:
    if view.phase is Phase.DECREE:
        return choose_decree(view.rules, rng)
    return policy_for(view).best(view, moves, tally(view.unseen))
