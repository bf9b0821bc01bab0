"""Rows for the table of effects that no option has yet, to show that a row is all it takes."""

from contextlib import contextmanager
from unittest.mock import ANY, patch

from presi_desktop.bots.network import policy
from presi_desktop.rules import effects, ranks
from presi_desktop.rules.effects import (
    Clear,
    DiscardCards,
    Effect,
    GiveCards,
    ReverseTurns,
    Skip,
    set_of,
)

TRIALS = tuple(
    Effect("decrees", set_of(rank), result, value=ANY)  # on, whatever the option's value
    for rank, result in [
        (5, Skip(for_each_card=True)),
        (6, Clear()),
        (7, GiveCards()),
        (9, ReverseTurns()),
        (10, DiscardCards()),
        (12, GiveCards()),
        (12, DiscardCards()),
        (12, ReverseTurns()),
        (12, Skip()),
    ]
)


@contextmanager
def trial_effects():
    """5s skip, 6s clear, 7s give, 9s turn play round, 10s discard, and queens do most of that."""
    with patch.object(effects, "EFFECTS", effects.EFFECTS + TRIALS):
        _forget()
        yield
    _forget()


def _forget():
    effects._latest = None, ()
    for cached in (effects._in_force, ranks.rank_facts, policy._policy):
        cached.cache_clear()
