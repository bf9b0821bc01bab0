"""A few enjoyable decrees to offer a President."""

from random import Random

from presi_desktop.rules import View
from presi_desktop.rules.decrees import Change, Decree, Saying
from presi_desktop.rules.idle import idle_reason

from . import N_, _

_CHANGES = (
    Change("revolution", True),
    Change("eight_clears", True),
    Change("jack_reverses", True),
    Change("complete_four", True),
    Change("pass_rank", "7"),
    Change("turn_rank", "9"),
    Change("skip_rank", "5"),
    Change("equal_rank", "skips"),
    Change("runs", True),
    Change("last_two_loses", True),
    Change("tribute", 3),
)
_SAYINGS = (
    N_("Nobody may say a first name."),
    N_("Everybody must call me Your Excellency."),
    N_("Whoever passes must apologise to the table."),
    N_("No pointing!"),
    N_("Every play must be announced like a royal guest."),
    N_("Whoever wins a trick must make a short speech."),
)
_LEAST_SAYINGS = 2


def decree_ideas(view: View, count: int) -> list[Decree]:
    """Each would change something. They differ from round to round."""
    rules, rng = view.rules, Random(len(view.standing.results))
    changes = [
        change
        for change in rng.sample(_CHANGES, len(_CHANGES))
        if getattr(rules, change.option) != change.value
        and not idle_reason(rules.changed({change.option: change.value}), change.option)
    ]
    sayings = [Saying(_(words)) for words in rng.sample(_SAYINGS, len(_SAYINGS))]
    new = [saying for saying in sayings if saying not in view.standing.decrees]
    ideas: list[Decree] = [*changes[: count - _LEAST_SAYINGS], *new]
    return ideas[:count]
