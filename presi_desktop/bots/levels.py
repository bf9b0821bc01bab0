"""The levels by name. A new level is a policy, a line in `_POLICIES` and a name in `LEVELS`."""

from collections.abc import Callable
from dataclasses import dataclass

from ..rules import Move, View, legal_moves
from ..rules.errors import N_, Problem, quote, suggesting
from .names import BASELINES, LEVELS, Style
from .strategies.baselines import greedy, uniform
from .strategies.easy import easy, rate_easy
from .strategies.expert import expert, rate_expert
from .strategies.hard import hard, rate_hard
from .strategies.normal import normal, rate_normal
from .strategies.rng import DecisionRng
from .styles import Rating, lean, may_lean

# Given a view and its legal moves, of which there is at least one. None only out of turn.
Policy = Callable[[View, list[Move], DecisionRng], Move | None]

_POLICIES: dict[str, Policy] = {
    "easy": easy,
    "normal": normal,
    "hard": hard,
    "expert": expert,
    "random": uniform,
    "greedy": greedy,
}
# The same choices with their scores, wherever `may_lean`. A level that isn't here takes no style.
RATERS: dict[str, Callable[[View, list[Move], DecisionRng], Rating]] = {
    "easy": rate_easy,
    "normal": rate_normal,
    "hard": rate_hard,
    "expert": rate_expert,
}


@dataclass(frozen=True, slots=True)
class Bot:
    """A bot remembers nothing, so the same view and seed always give the same move."""

    level: str
    seed: int = 0
    style: Style | None = None

    def choose(self, view: View) -> Move | None:
        """A legal move. Out of turn, None if the bot has none or would rather wait."""
        moves, rng = legal_moves(view), DecisionRng(self.seed, view)
        if self.style is not None and self.level in RATERS and may_lean(view, moves):
            return lean(self.style, view, RATERS[self.level](view, moves, rng))
        return _POLICIES[self.level](view, moves, rng) if moves else None


def make_bot(level: str, seed: int = 0, style: Style | None = None) -> Bot:
    """Raises ValueError, naming the levels, if there is no such level. Baselines ignore `style`."""
    known = LEVELS + BASELINES
    if level not in known:
        unknown = Problem(
            N_("There is no bot {level}. The bots are {allowed}."),
            level=quote(level),
            allowed=", ".join(known),
        )
        raise suggesting(unknown, level, known)
    return Bot(level, seed, None if style is None else Style(style))
