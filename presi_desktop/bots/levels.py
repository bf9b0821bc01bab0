"""The levels by name. A new level is a policy, a line in `_POLICIES` and a name in `LEVELS`."""

from collections.abc import Callable
from dataclasses import dataclass

from ..rules import Move, View, legal_moves
from ..rules.errors import N_, Problem, quote, suggesting
from .strategies.baselines import greedy, uniform
from .strategies.easy import easy
from .strategies.expert import expert
from .strategies.hard import hard
from .strategies.normal import normal
from .strategies.rng import DecisionRng

# Given a view and its legal moves, of which there is at least one. None only out of turn.
Policy = Callable[[View, list[Move], DecisionRng], Move | None]

LEVELS = ("easy", "normal", "hard", "expert")  # offered to players, weakest first
BASELINES = ("random", "greedy")
_POLICIES: dict[str, Policy] = {
    "easy": easy,
    "normal": normal,
    "hard": hard,
    "expert": expert,
    "random": uniform,
    "greedy": greedy,
}


@dataclass(frozen=True, slots=True)
class Bot:
    """A bot remembers nothing, so the same view and seed always give the same move."""

    level: str
    seed: int = 0

    def choose(self, view: View) -> Move | None:
        """A legal move. Out of turn, None if the bot has none or would rather wait."""
        moves = legal_moves(view)
        return _POLICIES[self.level](view, moves, DecisionRng(self.seed, view)) if moves else None


def make_bot(level: str, seed: int = 0) -> Bot:
    """Raises ValueError, naming the levels, if there is no such level."""
    known = LEVELS + BASELINES
    if level not in known:
        unknown = Problem(
            N_("There is no bot {level}. The bots are {allowed}."),
            level=quote(level),
            allowed=", ".join(known),
        )
        raise suggesting(unknown, level, known)
    return Bot(level, seed)
