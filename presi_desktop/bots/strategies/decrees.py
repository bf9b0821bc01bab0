"""What a bot decrees: now and then, one change that a table would notice and enjoy."""

from presi_desktop.rules import Move, Rules
from presi_desktop.rules.decrees import DECLINE, Change, decree_move
from presi_desktop.rules.powers import option_in_force

from .rng import DecisionRng

# A matter of taste: a President who always decreed would bury the rules that the table chose.
_HOW_OFTEN = 0.5

# Each takes effect whatever the other options are, and none hurts the President.
_FAVOURITES = (
    Change("later_lead", "president"),
    Change("tribute", 3),
    Change("passing", "locks"),
    Change("equal_rank", "skips"),
    Change("eight_clears", True),
    Change("four_clears", True),
    Change("jack_reverses", True),
    Change("revolution", True),
    Change("runs", True),
)


def choose_decree(rules: Rules, rng: DecisionRng) -> Move:
    news = [each for each in _FAVOURITES if option_in_force(rules, each.option) != each.value]
    return decree_move(rng.pick(news)) if news and rng.chance(_HOW_OFTEN) else DECLINE
